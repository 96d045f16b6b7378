#pragma once

#include <cstddef>

namespace connect4::search {

/// Memory that reads as zeros and costs nothing until it is touched, in huge pages where the system
/// has them and the block is big enough.
class ZeroedMemory {
public:
    /// Throws std::runtime_error if there is not enough.
    explicit ZeroedMemory(std::size_t megabytes);
    ZeroedMemory(const ZeroedMemory&) = delete;
    ZeroedMemory& operator=(const ZeroedMemory&) = delete;
    ~ZeroedMemory();

    void* data() const { return data_; }
    std::size_t bytes() const { return bytes_; }

private:
    std::size_t bytes_;
    void* mapping_ = nullptr;
    void* data_ = nullptr;
};

}  // namespace connect4::search
