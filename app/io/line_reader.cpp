#include "io/line_reader.hpp"

#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "io/waiting.hpp"
#include "text/unicode.hpp"

namespace connect4::app {

InputLine InputLine::from(std::string_view raw, bool tooLong) {
    raw.remove_prefix(raw.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    return {std::string(trim(raw)), tooLong};
}

std::optional<InputLine> LineReader::next() {
    // The LF of a CRLF is dropped only now: waiting for it would hang on a lone CR.
    if (std::exchange(afterCarriageReturn_, false) && hasInput() && unread_.starts_with('\n')) {
        unread_.remove_prefix(1);
    }
    if (!hasInput()) {
        return std::nullopt;
    }
    std::string raw;
    bool tooLong = false;
    do {
        const std::size_t end = findLineEnd(unread_);
        const std::string_view part = unread_.substr(0, end);
        const std::size_t room = maxLineBytes - raw.size();
        raw += part.substr(0, room);
        tooLong = tooLong || part.size() > room;
        if (end != std::string_view::npos) {
            afterCarriageReturn_ = unread_[end] == '\r';
            unread_.remove_prefix(end + 1);
            break;
        }
        unread_ = {};
    } while (hasInput());

    return InputLine::from(raw, tooLong);
}

bool LineReader::hasWholeLine() const {
    const bool leftOver = afterCarriageReturn_ && unread_.starts_with('\n');
    return findLineEnd(unread_.substr(leftOver ? 1 : 0)) != std::string_view::npos;
}

bool LineReader::hasInput() {
    while (unread_.empty()) {
        if (waitForEvent(Watch::Input) == Readiness::Nothing) {
            continue;
        }
        const ssize_t count = read(STDIN_FILENO, buffer_.data(), buffer_.size());
        // EIO is a terminal whose window was closed.
        if (count == 0 || (count < 0 && errno == EIO)) {
            return false;
        }
        if (count > 0) {
            unread_ = {buffer_.data(), static_cast<std::size_t>(count)};
        } else if (errno != EAGAIN && errno != EINTR) {
            throw std::system_error(errno, std::generic_category(), "could not read the input");
        }
    }
    return true;
}

}  // namespace connect4::app
