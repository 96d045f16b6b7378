#pragma once

// Plain TCP on loopback, for playing the other end of the real program.

#include <string>
#include <string_view>
#include <thread>

#include "storage/descriptor.hpp"

namespace connect4::test {

class BareSocket {
public:
    /// Connects to 127.0.0.1.
    explicit BareSocket(int port);
    explicit BareSocket(Descriptor socket) : socket_(std::move(socket)) {}

    /// It is no error if the other end has gone.
    void send(std::string_view text) const;

    /// As Running::expect.
    std::string expect(std::string_view text);
    /// Waits for that many bytes, and throws if they don't come.
    std::string read(std::size_t count);

    int number() const { return socket_.number(); }

private:
    void receiveMore(std::string_view expected);

    Descriptor socket_;
    std::string unread_;
};

/// Listens at a free port of 127.0.0.1.
class BareListener {
public:
    BareListener();

    int port() const { return port_; }
    int number() const { return socket_.number(); }
    BareSocket accept() const;

private:
    Descriptor socket_;
    int port_ = 0;
};

/// Carries the listener's connections to `port`, until it is destroyed.
std::jthread relay(const BareListener& listener, int port);

}  // namespace connect4::test
