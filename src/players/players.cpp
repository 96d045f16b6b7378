#include "players/players.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <utility>
#include <vector>

#include "players/name.hpp"
#include "text/unicode.hpp"

namespace connect4 {
namespace {

bool namesClash(const Players& players) {
    const bool bothUnnamed = players.first.name.empty() && players.second.name.empty();
    return !bothUnnamed &&
           personKey(players.first.nameOrSymbol()) == personKey(players.second.nameOrSymbol());
}

void requireUsableSymbol(std::string_view symbol) {
    if (symbol == "." || trim(symbol) != symbol) {
        throw std::invalid_argument("a symbol can't be a period or a space");
    }
    if (displayWidth(symbol) != 1) {
        throw std::invalid_argument("each symbol must be one column wide, or the board would skew");
    }
    // An unnamed player goes by their symbol.
    parseName(symbol);
}

}  // namespace

void Players::setSymbols(std::string_view typed) {
    if (!isValidUtf8(typed) || hasControlCharacters(typed)) {
        throw std::invalid_argument("symbols must be UTF-8 text without control characters");
    }
    const std::string text = composed(typed);
    const std::vector<std::string_view> symbols = splitCharacters(text);
    if (symbols.size() != 2) {
        throw std::invalid_argument("give two characters with nothing between them, as in XO");
    }
    requireUsableSymbol(symbols[0]);
    requireUsableSymbol(symbols[1]);
    if (symbols[0] == symbols[1]) {
        throw std::invalid_argument("the two symbols must differ");
    }
    first.symbol = symbols[0];
    second.symbol = symbols[1];
}

void Players::requireDifferentNames() const {
    if (namesClash(*this)) {
        throw std::invalid_argument(fmt::format(
            "the two names must differ, but both players would be {}", first.nameOrSymbol()));
    }
}

void Players::seatComputer(Side side, int level) {
    (*this)[side].level = level;
    (*this)[side].name = "Computer";
    if (first.level && second.level) {
        first.name = "Computer " + first.symbol;
        second.name = "Computer " + second.symbol;
    }
}

std::optional<Side> Players::onlyComputer() const {
    if (first.level.has_value() == second.level.has_value()) {
        return std::nullopt;
    }
    return first.level ? Side::First : Side::Second;
}

Players Players::swapped() const {
    Players result = *this;
    std::swap(result.first.name, result.second.name);
    std::swap(result.first.level, result.second.level);
    if (first.level && second.level) {
        result.seatComputer(Side::First, *second.level);
    } else if (namesClash(result)) {
        // The unnamed player's new symbol is the other's name, so they keep going by the old one.
        result.first.name = second.nameOrSymbol();
        result.second.name = first.nameOrSymbol();
    }
    return result;
}

}  // namespace connect4
