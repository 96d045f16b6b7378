#include "io/line_reader.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "io/waiting.hpp"
#include "text/unicode.hpp"

namespace connect4::app {

LineReader::LineReader(const std::filesystem::path& file, std::size_t longest)
    : longest_(longest), file_(open(file.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (!file_.isOpen()) {
        throw std::system_error(errno, std::generic_category(),
                                "could not read " + printable(file.string()));
    }
}

std::optional<std::string> LineReader::next() {
    // The LF of a CRLF is dropped only now: waiting for it would hang on a lone CR.
    if (std::exchange(afterCarriageReturn_, false) && hasInput() && unread_.starts_with('\n')) {
        unread_.remove_prefix(1);
    }
    if (!hasInput()) {
        return std::nullopt;
    }
    std::string raw;
    do {
        const std::size_t end = findLineEnd(unread_);
        raw += unread_.substr(0, end).substr(0, longest_ - raw.size());
        if (end != std::string_view::npos) {
            afterCarriageReturn_ = unread_[end] == '\r';
            unread_.remove_prefix(end + 1);
            break;
        }
        unread_ = {};
    } while (hasInput());

    return raw;
}

bool LineReader::hasWholeLine() const {
    const bool leftOver = afterCarriageReturn_ && unread_.starts_with('\n');
    return findLineEnd(unread_.substr(leftOver ? 1 : 0)) != std::string_view::npos;
}

bool LineReader::wouldWait() const {
    pollfd readable{descriptor(), POLLIN, 0};
    return !hasWholeLine() && poll(&readable, 1, 0) == 0;
}

bool LineReader::isFile() const {
    struct stat status{};
    return fstat(descriptor(), &status) == 0 && S_ISREG(status.st_mode);
}

bool LineReader::hasInput() {
    while (unread_.empty()) {
        if (!file_.isOpen() && waitForEvent(Watch::Input) == Readiness::Nothing) {
            continue;
        }
        const ssize_t count = read(descriptor(), buffer_.data(), buffer_.size());
        // EIO is a terminal whose window was closed.
        if (count == 0 || (count < 0 && errno == EIO)) {
            return false;
        }
        if (count > 0) {
            decoded_ = decoder_.decode({buffer_.data(), static_cast<std::size_t>(count)});
            unread_ = decoded_;
        } else if (errno != EAGAIN && errno != EINTR) {
            throw std::system_error(errno, std::generic_category(), "could not read the input");
        }
    }
    return true;
}

}  // namespace connect4::app
