#include "players/players.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>
#include <vector>

#include "players/name.hpp"
#include "players/rating.hpp"
#include "text/unicode.hpp"

namespace connect4 {
namespace {

/// Two computers or two bots are told apart by their symbols, as in "Bot B" and "Bot Y".
void nameComputers(Players& players) {
    const bool twoOfAKind = !players.onlyComputer() && players.first.seat == players.second.seat;
    for (Player* const player : {&players.first, &players.second}) {
        if (player->isComputer()) {
            player->name = player->level ? "Computer" : "Bot";
            player->name += twoOfAKind ? ' ' + player->symbol : "";
        }
    }
}

void requireUsableSymbol(std::string_view symbol) {
    if (symbol == "." || trim(symbol) != symbol) {
        throw std::invalid_argument("a symbol can't be a period or a space");
    }
    if (displayWidth(symbol) != 1) {
        throw std::invalid_argument("each symbol must be one column wide, or the board would skew");
    }
    // An unnamed player goes by their symbol, so it must be a valid name.
    parseName(symbol);
}

}  // namespace

std::string Player::levelAsShown() const {
    return fitted ? fitted->toString() : std::to_string(level.value());
}

void Player::fitTo(FineLevel fine) {
    fitted = fine;
    level = std::max(fine.tenths / 10, 1);
}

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
    coloursAreSwapped = text == "YB";
}

bool Players::haveSameName() const {
    const bool bothUnnamed = first.name.empty() && second.name.empty();
    return !bothUnnamed && personKey(first.nameOrSymbol()) == personKey(second.nameOrSymbol());
}

void Players::requireDifferentNames() const {
    if (haveSameName()) {
        throw std::invalid_argument(fmt::format(
            "the two names must differ, but both players would be {}", first.nameOrSymbol()));
    }
}

void Players::seatComputer(Side side, int level) {
    (*this)[side] = {(*this)[side].symbol, "", level};
    if (level == autoLevel) {
        (*this)[side].fitTo(levelThatFits(newcomersStrength));
    }
    nameComputers(*this);
}

void Players::seatBot(Side side) {
    (*this)[side] = {(*this)[side].symbol, "", std::nullopt, Seat::Bot};
    nameComputers(*this);
}

bool Players::reseatBots() {
    for (Player* const player : {&first, &second}) {
        if (!player->level && (player->name == "Bot" || player->name == "Bot " + player->symbol)) {
            player->seat = Seat::Bot;
        }
    }
    return first.seat == Seat::Bot || second.seat == Seat::Bot;
}

std::optional<Side> Players::onlyComputer() const {
    if (first.isComputer() == second.isComputer()) {
        return std::nullopt;
    }
    return first.isComputer() ? Side::First : Side::Second;
}

std::optional<Side> Players::remoteSide() const {
    if (first.seat != Seat::Remote && second.seat != Seat::Remote) {
        return std::nullopt;
    }
    return first.seat == Seat::Remote ? Side::First : Side::Second;
}

Players Players::swapped(Colours colours) const {
    if (colours == Colours::OfPeople) {
        return {second, first, !coloursAreSwapped};
    }
    Players result{second, first, coloursAreSwapped};
    std::swap(result.first.symbol, result.second.symbol);
    if (first.isComputer() && second.isComputer()) {
        nameComputers(result);
    } else if (result.haveSameName()) {
        // The unnamed player's new symbol is the other's name, so they keep going by the old one.
        result.first.name = second.nameOrSymbol();
        result.second.name = first.nameOrSymbol();
    }
    return result;
}

}  // namespace connect4
