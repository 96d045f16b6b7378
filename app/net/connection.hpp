#pragma once

#include <poll.h>

#include <chrono>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "storage/descriptor.hpp"

namespace connect4::app {

using Moment = std::chrono::steady_clock::time_point;

inline Moment now() {
    return std::chrono::steady_clock::now();
}

/// The other end has closed the connection, or can no longer be reached.
class ConnectionLost : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A socket as lines, in bounded memory. It never waits.
class Connection {
public:
    explicit Connection(Descriptor socket) : socket_(std::move(socket)) {}

    pollfd watch() const { return {socket_.number(), POLLIN, 0}; }

    const Descriptor& socket() const { return socket_; }
    /// Whether nothing has been read, and what has come starts like "GET /". No answer while
    /// nothing is there to read.
    std::optional<bool> opensWithRequest() const;

    /// The next line without the white space round it, if all of it has come. Throws
    /// ConnectionLost, or std::invalid_argument with the reason for an endless line or a flood.
    std::optional<std::string> readLine();

    /// A peer that has stopped reading is cut off, which the next read shows.
    void write(std::string_view text);

    /// Nothing more will be written. Closing with input unread would reset the connection, and
    /// could take our last words with it, so go on with drain() for a moment.
    void finish();
    /// Drops some input, and returns whether the other end has closed.
    bool drain();

    Moment lastHeard() const { return lastHeard_; }

private:
    Descriptor socket_;
    std::string unread_;
    Moment lastHeard_ = now();
    Moment countedSince_ = now();
    int linesCounted_ = 0;
};

}  // namespace connect4::app
