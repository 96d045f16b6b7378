#pragma once

#include <poll.h>

#include <chrono>
#include <span>

#include "storage/descriptor.hpp"

namespace connect4::app {

/// Lets a signal handler or another thread end a poll().
class Bell {
public:
    /// Throws std::system_error.
    Bell();

    void ring() const;
    void silence() const;
    pollfd watch() const { return {counter_.number(), POLLIN, 0}; }

private:
    Descriptor counter_;
};

/// poll(), with a deadline that may be time_point::max(). A signal may end it early.
void pollUntil(std::span<pollfd> watched, std::chrono::steady_clock::time_point deadline);

}  // namespace connect4::app
