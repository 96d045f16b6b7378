#include "site/platform.hpp"

#include <utility>

#include "solver/platform.hpp"

namespace connect4 {
namespace {

std::string book;
std::function<void()> checkForStop;
unsigned callsSoFar = 0;

}  // namespace

void app::site::setBook(std::string bytes) {
    book = std::move(bytes);
}

void app::site::duringSearches(std::function<void()> check) {
    checkForStop = std::move(check);
}

const unsigned char* search::bookBytes() {
    if (book.empty()) {
        throw app::site::BookIsMissing();  // NOLINT(*exception-baseclass)
    }
    return reinterpret_cast<const unsigned char*>(book.data());
}

void search::lookForStop() {
    constexpr unsigned callsPerCheck = 32;
    if (++callsSoFar % callsPerCheck == 0 && checkForStop) {
        checkForStop();
    }
}

}  // namespace connect4
