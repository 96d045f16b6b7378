#include "solver/zeroed_memory.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <memory>
#include <stdexcept>
#include <string>

namespace connect4::search {
namespace {

constexpr std::size_t hugePageBytes = std::size_t{2} << 20;

std::size_t installedMegabytes() {
    return static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE)) >> 20;
}

}  // namespace

ZeroedMemory::ZeroedMemory(std::size_t megabytes) : bytes_(megabytes << 20) {
    std::size_t space = bytes_ + hugePageBytes;
    // The system may promise more than it has, and kill the program when it is used.
    mapping_ = megabytes > installedMegabytes() ? MAP_FAILED
                                                : mmap(nullptr, space, PROT_READ | PROT_WRITE,
                                                       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping_ == MAP_FAILED) {
        throw std::runtime_error("there is not enough memory for a solver table of " +
                                 std::to_string(megabytes) + " MB");
    }
    data_ = mapping_;
    std::align(hugePageBytes, bytes_, data_, space);
#ifdef MADV_HUGEPAGE
    madvise(data_, bytes_, MADV_HUGEPAGE);
#endif
}

ZeroedMemory::~ZeroedMemory() {
    munmap(mapping_, bytes_ + hugePageBytes);
}

}  // namespace connect4::search
