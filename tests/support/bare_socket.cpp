#include "support/bare_socket.hpp"

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <stdexcept>

#include "web/listener.hpp"

namespace connect4::test {
namespace {

bool becomesReady(pollfd socket) {
    // Only a hang reaches this.
    constexpr int longestWait = 60'000;
    return poll(&socket, 1, longestWait) > 0;
}

/// Empty at the end.
std::string receiveSome(int socket) {
    std::array<char, 4096> bytes{};
    const ssize_t count = recv(socket, bytes.data(), bytes.size(), 0);
    return {bytes.data(), count > 0 ? static_cast<std::size_t>(count) : 0};
}

}  // namespace

BareSocket::BareSocket(int port) : socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const sockaddr_in address{
        AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}, {}};
    if (connect(socket_.number(), reinterpret_cast<const sockaddr*>(&address), sizeof address) !=
        0) {
        throw std::runtime_error("could not connect");
    }
}

void BareSocket::send(std::string_view text) const {
    while (!text.empty() && becomesReady({number(), POLLOUT, 0})) {
        const ssize_t count = ::send(number(), text.data(), text.size(), MSG_NOSIGNAL);
        text.remove_prefix(count < 0 ? text.size() : static_cast<std::size_t>(count));
    }
}

void BareSocket::receiveMore(std::string_view expected) {
    const std::string more = becomesReady({number(), POLLIN, 0}) ? receiveSome(number()) : "";
    if (more.empty()) {
        throw std::runtime_error("expected '" + std::string(expected) + "' but saw:\n" + unread_);
    }
    unread_ += more;
}

std::string BareSocket::expect(std::string_view text) {
    while (unread_.find(text) == std::string::npos) {
        receiveMore(text);
    }
    return read(unread_.find(text) + text.size());
}

std::string BareSocket::read(std::size_t count) {
    while (unread_.size() < count) {
        receiveMore("more bytes");
    }
    std::string seen = unread_.substr(0, count);
    unread_.erase(0, count);
    return seen;
}

BareListener::BareListener() {
    app::web::Listener listener = app::web::listenAt({"127.0.0.1", 0, ""});
    socket_ = std::move(listener.socket);
    port_ = listener.invitations.front().port;
}

BareSocket BareListener::accept() const {
    if (!becomesReady({socket_.number(), POLLIN, 0})) {
        throw std::runtime_error("nobody called");
    }
    return BareSocket(Descriptor(accept4(socket_.number(), nullptr, nullptr, SOCK_CLOEXEC)));
}

std::jthread relay(const BareListener& listener, int port) {
    const auto carry = [](const std::stop_token& stop, BareSocket caller, BareSocket called) {
        const std::array ends{std::move(caller), std::move(called)};
        while (!stop.stop_requested()) {
            std::array watched{pollfd{ends[0].number(), POLLIN, 0},
                               pollfd{ends[1].number(), POLLIN, 0}};
            poll(watched.data(), watched.size(), 10);
            for (const std::size_t end : {0U, 1U}) {
                if (watched.at(end).revents == 0) {
                    continue;
                }
                const std::string bytes = receiveSome(ends.at(end).number());
                if (bytes.empty()) {
                    return;
                }
                ends.at(1 - end).send(bytes);
            }
        }
    };
    return std::jthread([&listener, port, carry](const std::stop_token& stop) {
        std::vector<std::jthread> connections;
        while (!stop.stop_requested()) {
            try {
                if (pollfd watched{listener.number(), POLLIN, 0}; poll(&watched, 1, 10) > 0) {
                    connections.emplace_back(carry, listener.accept(), BareSocket(port));
                }
            } catch (const std::runtime_error&) {
                return;  // The program at that port has ended.
            }
        }
    });
}

}  // namespace connect4::test
