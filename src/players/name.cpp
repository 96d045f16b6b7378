#include "players/name.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include "text/unicode.hpp"

namespace connect4 {
namespace {

constexpr std::size_t maxCharacters = 40;

// One character can carry any number of accents, so the bytes need a bound of their own.
constexpr std::size_t maxBytes = 1024;

}  // namespace

std::string parseName(std::string_view typed) {
    if (!isValidUtf8(typed)) {
        throw std::invalid_argument("a name must be valid UTF-8 text");
    }
    if (hasControlCharacters(typed)) {
        throw std::invalid_argument("a name can't hold control characters");
    }
    std::string name = composed(fmt::to_string(fmt::join(splitWords(typed), " ")));
    if (name.empty() || (!isAscii(name) && personKey(name).empty())) {
        throw std::invalid_argument("a name can't be empty");
    }
    if (name.size() > maxBytes ||
        (name.size() > maxCharacters && splitCharacters(name).size() > maxCharacters)) {
        throw std::invalid_argument(
            fmt::format("a name can have at most {} characters", maxCharacters));
    }
    return name;
}

std::string personKey(std::string_view name) {
    const std::string folded = caseFolded(name);
    return fmt::to_string(fmt::join(splitWords(folded), ""));
}

}  // namespace connect4
