#include "io/line_reader.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "text/unicode.hpp"

namespace connect4::app {

std::optional<InputLine> LineReader::next() {
    if (unread_.empty() && !refill()) {
        return std::nullopt;
    }
    std::string raw;
    bool tooLong = false;
    do {
        const std::size_t end = unread_.find('\n');
        const std::string_view part = unread_.substr(0, end);
        const std::size_t room = maxLineBytes - raw.size();
        raw += part.substr(0, room);
        tooLong = tooLong || part.size() > room;
        if (end != std::string_view::npos) {
            unread_.remove_prefix(end + 1);
            break;
        }
    } while (refill());

    if (raw.starts_with(byteOrderMark)) {
        raw.erase(0, byteOrderMark.size());
    }
    return InputLine{std::string(trim(raw)), tooLong};
}

bool LineReader::refill() {
    unread_ = {};
    while (true) {
        const ssize_t count = read(STDIN_FILENO, buffer_.data(), buffer_.size());
        if (count >= 0) {
            unread_ = {buffer_.data(), static_cast<std::size_t>(count)};
            return count > 0;
        }
        if (errno == EIO) {
            return false;  // The terminal's window was closed.
        }
        if (errno == EAGAIN) {
            pollfd readable{STDIN_FILENO, POLLIN, 0};
            poll(&readable, 1, -1);
        } else if (errno != EINTR) {
            throw std::system_error(errno, std::generic_category(), "could not read the input");
        }
    }
}

}  // namespace connect4::app
