#include "line/speaking.hpp"

#include <fmt/format.h>

#include "text/number.hpp"
#include "text/unicode.hpp"
#include "wording/spoken_words.hpp"

namespace connect4::app {

bool answerAboutBoard(Console& console, std::string_view line, const Game& game,
                      const Players& players) {
    const std::string lower = lowerAscii(line);
    const std::string_view word =
        trim(std::string_view(lower).substr(0, lower.find_first_of("0123456789")));
    const int number = parseWholeNumber(std::string_view(lower).substr(word.size())).value_or(0);
    const bool isRow = word == "row";
    if (!console.style().spoken ||
        (word != "board" && word != "moves" && word != "column" && !isRow)) {
        return false;
    }
    const int last = isRow ? game.size().rows() : game.size().columns();
    if (word == "board" || word == "moves") {
        console.say(
            trim(word == "board" ? spokenBoard(game, players) : spokenMoves(game, players)));
    } else if (number < 1 || number > last) {
        console.say(fmt::format("Type {} and a number from 1 to {}.", word, last));
    } else {
        console.say(trim((isRow ? spokenRow : spokenColumn)(game, players, number)));
    }
    return true;
}

}  // namespace connect4::app
