#include "bots/bot.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <stdexcept>
#include <utility>

#include "bots/process.hpp"
#include "io/output.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"

namespace connect4::app {
namespace {

constexpr std::string_view kagglePrefix = "kaggle:";
constexpr const char* kaggleAdapter =
#include "kaggle.inc"
    ;

constexpr std::chrono::seconds timeToStart(2);
constexpr std::size_t longestAnswer = 4096;

std::string lastLinesOf(std::string_view errors) {
    constexpr std::size_t linesShown = 5;
    std::vector<std::string_view> lines = splitLines(errors);
    std::erase_if(lines, [](std::string_view line) { return trim(line).empty(); });
    std::string text;
    for (std::size_t line = lines.size() - std::min(lines.size(), linesShown); line < lines.size();
         ++line) {
        text += (text.empty() ? "" : "\n") + excerpt(trim(lines[line]), 160);
    }
    return text;
}

std::string howItEnded(int status) {
    if (WIFEXITED(status)) {
        return fmt::format("ended without a move, with status {}", WEXITSTATUS(status));
    }
    return WTERMSIG(status) == SIGKILL ? "closed its output, or was killed"
                                       : fmt::format("crashed with signal {}", WTERMSIG(status));
}

/// Each is printed once, at the end, where it can't spoil a screen or a line of progress.
class Warnings {
public:
    Warnings() = default;
    Warnings(const Warnings&) = delete;
    Warnings& operator=(const Warnings&) = delete;
    ~Warnings() { std::ranges::for_each(texts_, warn); }

    void add(std::string text) {
        const std::scoped_lock lock(mutex_);
        texts_.insert(std::move(text));
    }

private:
    std::mutex mutex_;
    std::set<std::string> texts_;
};

class Bot {
public:
    /// With `ofAgent` it is a Kaggle agent, which counts columns from 0.
    Bot(std::vector<std::string> command, std::chrono::milliseconds moveTime,
        std::shared_ptr<Warnings> ofAgent)
        : command_(std::move(command)), moveTime_(moveTime), ofAgent_(std::move(ofAgent)) {}

    play::Choice choose(const Game& game, const std::stop_token& stop) {
        std::chrono::milliseconds allowed = moveTime_;
        if (!process_ || size_ != game.size()) {
            size_ = game.size();
            process_.emplace(command_, "CONNECT4_SIZE=" + size_.toString());
            allowed += timeToStart;
        } else if (const std::string unasked = process_->read({}); !trim(unasked).empty()) {
            return forfeit(
                fmt::format("wrote '{}' when no move was asked for", excerpt(trim(unasked), 40)));
        }
        const Process::Moment deadline = Process::Moment::clock::now() + allowed;
        process_->write(game.moveString() + '\n');
        std::string text;
        // Empty lines are passed over.
        while (trim(text).empty() || !text.ends_with('\n')) {
            const std::string more = process_->read(deadline, stop);
            text += more;
            if (text.size() > longestAnswer) {
                return forfeit("flooded its output with over 4 KB for one move");
            }
            if (more.empty()) {
                return forfeit(whyItIsSilent());
            }
        }
        return columnIn(trim(text), game);
    }

private:
    std::string whyItIsSilent() {
        if (process_->hasClosedOutput()) {
            const int status = process_->end();
            return ofAgent_ && WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM
                       ? "ran out of Kaggle's time: 2 s a move, and 60 s more in a game"
                       : howItEnded(status);
        }
        return fmt::format(
            "gave no whole line in {:g} s (see --move-time; does it flush its output?)",
            std::chrono::duration<double>(moveTime_).count());
    }

    play::Choice columnIn(std::string_view answer, const Game& game) {
        if (answer.find('\n') != std::string_view::npos) {
            return forfeit("flooded its output with more than one line for a move");
        }
        const std::optional<int> column = parseWholeNumber(splitWords(answer).back());
        if (!column) {
            return forfeit(
                fmt::format("answered '{}', whose last word is no column", excerpt(answer, 40)));
        }
        if (ofAgent_ && answer.find(' ') != std::string_view::npos) {
            ofAgent_->add(std::string(answer.substr(0, answer.rfind(' '))));
        }
        const int first = ofAgent_ ? 0 : 1;
        const int played = std::min(*column, Size::maxSide + 1) + 1 - first;
        if (!game.canPlay(played)) {
            return forfeit(game.size().hasColumn(played)
                               ? fmt::format("played column {}, which is full", *column)
                               : fmt::format("played column {}, but they count from {} to {}",
                                             *column, first, game.size().columns() - 1 + first));
        }
        return played;
    }

    /// It is ended, so that nothing late is taken for its next move.
    play::Forfeit forfeit(std::string reason) {
        process_->end(false);
        const std::string errors = lastLinesOf(process_->errorOutput());
        process_.reset();
        return {std::move(reason), errors};
    }

    std::vector<std::string> command_;
    std::chrono::milliseconds moveTime_;
    std::shared_ptr<Warnings> ofAgent_;
    Size size_;
    std::optional<Process> process_;
};

}  // namespace

void requireAgentFile(const std::string& command) {
    if (command.starts_with(kagglePrefix)) {
        const std::string file = command.substr(kagglePrefix.size());
        if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored)) {
            throw std::runtime_error(
                fmt::format("there is no file '{}' with a Kaggle agent", printable(file)));
        }
    }
}

BotStarter botStarter(const std::string& command, std::optional<std::chrono::milliseconds> moveTime,
                      std::uint64_t seed) {
    using namespace std::chrono_literals;
    const bool isAgent = command.starts_with(kagglePrefix);
    return [=, warnings =
                   isAgent ? std::make_shared<Warnings>() : nullptr](int number) -> play::Chooser {
        std::vector<std::string> words{"/bin/sh", "-c", command};
        if (isAgent) {
            words = {"python3",
                     "-c",
                     kaggleAdapter,
                     command.substr(kagglePrefix.size()),
                     std::to_string(seed),
                     std::to_string(number),
                     moveTime ? "ours" : "kaggle"};
        }
        // The adapter keeps Kaggle's clock. Ours is for an agent that has switched that off.
        const auto bot =
            std::make_shared<Bot>(words, moveTime.value_or(isAgent ? 63s : 10s), warnings);
        return [bot](const Game& game, const std::stop_token& stop) {
            return bot->choose(game, stop);
        };
    };
}

}  // namespace connect4::app
