#include "io/bell.hpp"

#include <sys/eventfd.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstdint>
#include <system_error>

namespace connect4::app {

Bell::Bell() : counter_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
    if (!counter_.isOpen()) {
        throw std::system_error(errno, std::generic_category(), "could not set up a wait");
    }
}

void Bell::ring() const {
    eventfd_write(counter_.number(), 1);
}

void Bell::silence() const {
    eventfd_t rings = 0;
    eventfd_read(counter_.number(), &rings);
}

void pollUntil(std::span<pollfd> watched, std::chrono::steady_clock::time_point deadline) {
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    poll(watched.data(), watched.size(),
         static_cast<int>(std::clamp<std::int64_t>(left.count(), 0, INT_MAX)));
}

}  // namespace connect4::app
