#include "site/platform.hpp"

#include <utility>

#include "solver/platform.hpp"

namespace connect4 {
namespace {

struct Platform {
    std::string book;
    std::function<void()> look;
    unsigned calls = 0;
};

Platform& platform() {
    static Platform only;
    return only;
}

}  // namespace

void app::site::setBook(std::string bytes) {
    platform().book = std::move(bytes);
}

void app::site::duringSearches(std::function<void()> look) {
    platform().look = std::move(look);
}

const unsigned char* search::bookBytes() {
    if (platform().book.empty()) {
        throw app::site::BookIsMissing();  // NOLINT(*exception-baseclass)
    }
    return reinterpret_cast<const unsigned char*>(platform().book.data());
}

void search::lookForStop() {
    constexpr unsigned callsPerLook = 32;
    if (++platform().calls % callsPerLook == 0 && platform().look) {
        platform().look();
    }
}

}  // namespace connect4
