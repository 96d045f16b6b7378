#include "line/setting_up.hpp"

#include <stdexcept>
#include <string>

#include "reading/line_group.hpp"
#include "reading/position.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {

std::optional<Reading> askForPosition(Console& console, std::string_view firstLine, Size size) {
    std::string text(firstLine);
    // Every line up to an empty one is taken, so that none of a paste is left to be played as a
    // move.
    if (text.empty() || reading::LineGroup(text, {size}).needsMore()) {
        if (text.empty()) {
            console.say("Type the moves, or paste a board. An empty line ends it.");
        }
        for (std::string line; !(line = console.ask("> ")).empty();) {
            text += text.size() <= longestPosition ? '\n' + line : "";
        }
    }
    if (text.empty()) {
        return std::nullopt;
    }
    try {
        return reading::readInPlaceOf(size, text);
    } catch (const std::invalid_argument& error) {
        console.say(trim(wrapped(asSentence(error.what()), Console::width())));
        return std::nullopt;
    }
}

}  // namespace connect4::app
