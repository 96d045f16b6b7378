#include "net/connection.hpp"

#include <sys/socket.h>

#include <array>
#include <cerrno>

#include "text/unicode.hpp"

namespace connect4::app {
namespace {

constexpr std::size_t longestLine = 4096;
constexpr int mostLines = 200;
constexpr std::chrono::seconds countingTime(10);

}  // namespace

std::optional<bool> Connection::opensWithRequest() const {
    std::array<char, 16> bytes{};
    const ssize_t count = recv(socket_.number(), bytes.data(), bytes.size(), MSG_PEEK);
    if (count < 0 && errno == EAGAIN) {
        return std::nullopt;
    }
    const std::string_view start(bytes.data(), count > 0 ? static_cast<std::size_t>(count) : 0);
    const std::size_t method = start.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    return unread_.empty() && method > 0 && method < start.size() &&
           start.substr(method).starts_with(" /");
}

std::optional<std::string> Connection::readLine() {
    std::size_t end = 0;
    while ((end = unread_.find('\n')) == std::string::npos) {
        std::array<char, longestLine> bytes{};
        if (unread_.size() == longestLine) {
            throw std::invalid_argument("a line was over the limit of 4 KB");
        }
        const ssize_t count = recv(socket_.number(), bytes.data(), longestLine - unread_.size(), 0);
        if (count < 0 && errno == EAGAIN) {
            return std::nullopt;
        }
        if (count <= 0) {
            throw ConnectionLost(count == 0 || errno == ECONNRESET ? "it was closed"
                                                                   : "there is no answer");
        }
        unread_.append(bytes.data(), static_cast<std::size_t>(count));
    }
    lastHeard_ = now();
    if (lastHeard_ - countedSince_ > countingTime) {
        countedSince_ = lastHeard_;
        linesCounted_ = 0;
    }
    if (++linesCounted_ > mostLines) {
        throw std::invalid_argument("there were over 200 lines in 10 seconds");
    }
    std::string line(trim(std::string_view(unread_).substr(0, end)));
    unread_.erase(0, end + 1);
    return line;
}

void Connection::write(std::string_view text) {
    if (send(socket_.number(), text.data(), text.size(), MSG_NOSIGNAL) != std::ssize(text)) {
        shutdown(socket_.number(), SHUT_RDWR);
    }
}

void Connection::finish() {
    shutdown(socket_.number(), SHUT_WR);
}

bool Connection::drain() {
    constexpr std::size_t plenty = 1 << 20;
    const ssize_t count = recv(socket_.number(), nullptr, plenty, MSG_TRUNC);
    return count == 0 || (count < 0 && errno != EAGAIN);
}

}  // namespace connect4::app
