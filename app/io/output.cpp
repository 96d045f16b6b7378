#include "io/output.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <string>

#include "text/unicode.hpp"

namespace connect4::app {
namespace {

bool writeAll(int descriptor, std::string_view text) {
    while (!text.empty()) {
        const ssize_t written = write(descriptor, text.data(), text.size());
        if (written >= 0) {
            text.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno == EAGAIN) {
            pollfd writable{descriptor, POLLOUT, 0};
            poll(&writable, 1, -1);
        } else if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

}  // namespace

void prepareStandardStreams() {
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (fcntl(descriptor, F_GETFD) < 0) {
            // Read-only, so that writing to it still fails.
            open("/dev/null", O_RDONLY);
        }
    }
}

void print(std::string_view text) {
    if (!writeAll(STDOUT_FILENO, text)) {
        throw OutputError(errno, std::generic_category(), "could not write the output");
    }
}

void printToError(std::string_view text) {
    writeAll(STDERR_FILENO, text);
}

void warn(std::string_view message) {
    std::string text = "connect4: ";
    for (const std::string_view line : splitLines(message)) {
        text += printable(line) + '\n';
    }
    printToError(text);
}

}  // namespace connect4::app
