#include "rules/notation.hpp"

#include <connect4/game.hpp>

#include <algorithm>
#include <vector>

#include "text/pieces.hpp"

namespace connect4 {
namespace {

bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

/// The value of a link's `pos` parameter. Any other text is returned whole.
std::string_view withoutLink(std::string_view text) {
    const std::size_t parameter =
        std::min({text.find("?pos="), text.find("&pos="), text.find("#pos=")});
    if (parameter == std::string_view::npos) {
        return text;
    }
    const std::string_view value = text.substr(text.find('=', parameter) + 1);
    return value.substr(0, value.find_first_of("&#"));
}

constexpr std::string_view separators = " ,\t\r\n";

/// The inside of a list such as "[4, 4, 5, 3]". Any other text is returned whole.
std::string_view withoutBrackets(std::string_view text) {
    const std::size_t first = text.find_first_not_of(separators);
    const std::size_t last = text.find_last_not_of(separators);
    const bool bracketed = first < last && text[first] == '[' && text[last] == ']';
    return bracketed ? text.substr(first + 1, last - first - 1) : text;
}

bool looksLikeScore(std::string_view group) {
    if (group.starts_with('-')) {
        group.remove_prefix(1);
    }
    return !group.empty() && group.size() <= 2 && std::ranges::all_of(group, isDigit);
}

std::string whyNotAColumn(char c) {
    const bool printable = c > ' ' && c <= '~';
    return (printable ? std::string{'\'', c, '\''} : "that character") + " is not a column number";
}

/// Throws std::invalid_argument if `text` is a link that names a board of another size.
void requireSizeOfLink(std::string_view text, Size size) {
    constexpr std::string_view field = "&size=";
    if (const std::size_t start = text.find(field); start != std::string_view::npos) {
        const std::string_view rest = text.substr(start + field.size());
        const Size linked = Size::parse(rest.substr(0, rest.find_first_not_of("0123456789x")));
        if (linked != size) {
            throw std::invalid_argument("the link is of a " + linked.toString() +
                                        " board; give --size " + linked.toString());
        }
    }
}

}  // namespace

std::string moveDigits(std::string_view text) {
    if (std::ranges::all_of(text, isDigit)) {
        return std::string(text);
    }
    const std::vector<std::string_view> groups =
        wordsOf(withoutBrackets(withoutLink(text)), separators);
    if (groups.size() == 2 && groups[0].size() > 1 && std::ranges::all_of(groups[0], isDigit) &&
        looksLikeScore(groups[1])) {
        throw std::invalid_argument(
            "this looks like moves followed by a score; give the moves alone, with no gap");
    }
    std::string digits;
    for (const std::string_view group : groups) {
        const auto nonDigit = std::ranges::find_if_not(group, isDigit);
        if (nonDigit != group.end()) {
            const auto before = static_cast<std::size_t>(nonDigit - group.begin());
            throw badMove(digits.size() + before + 1, whyNotAColumn(*nonDigit));
        }
        if (groups.size() > 1 && group.size() > 1) {
            throw badMove(digits.size() + 1, "separate all the moves (4 4 5 3) or none (4453)");
        }
        digits += group;
    }
    return digits;
}

Game Game::fromMoves(std::string_view moves, Size size) {
    requireSizeOfLink(moves, size);
    const std::string digits = moveDigits(moves);
    Game game(size);
    game.moves_.reserve(digits.size());
    for (const char digit : digits) {
        game.play(digit - '0');
    }
    return game;
}

std::invalid_argument badMove(std::size_t number, const std::string& reason) {
    return std::invalid_argument("move " + std::to_string(number) + ": " + reason);
}

}  // namespace connect4
