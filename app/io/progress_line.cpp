#include "io/progress_line.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <chrono>
#include <utility>

#include "io/output.hpp"

namespace connect4::app {

ProgressLine::ProgressLine(std::function<std::string()> describe) : describe_(std::move(describe)) {
    if (isatty(STDERR_FILENO) == 1) {
        thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
    }
}

ProgressLine::~ProgressLine() {
    thread_ = {};
    erase();
}

void ProgressLine::interrupt(const std::function<void()>& output) {
    const std::scoped_lock lock(mutex_);
    erase();
    output();
}

void ProgressLine::run(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    const auto stopped = [&] { return stop.stop_requested(); };
    for (int seconds = 1; !timer_.wait_for(lock, stop, std::chrono::seconds(1), stopped);
         ++seconds) {
        const std::string line = fmt::format("{} ({} s)", describe_(), seconds);
        erase();
        printToError(line);
        shownLength_ = line.size();
    }
}

void ProgressLine::erase() {
    if (shownLength_ > 0) {
        printToError(fmt::format("\r{:{}}\r", "", std::exchange(shownLength_, 0)));
    }
}

}  // namespace connect4::app
