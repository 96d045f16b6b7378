#pragma once

#include <unistd.h>

#include <utility>

namespace connect4 {

/// Owns a file descriptor.
class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() { close(); }

    int number() const { return number_; }
    bool isOpen() const { return number_ >= 0; }

    /// False if closing fails. A network file system may report a failed write only at this point.
    bool close() { return isOpen() && ::close(std::exchange(number_, -1)) == 0; }

private:
    int number_;
};

}  // namespace connect4
