#include "line/setting_up.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <string>

#include "reading/position_file.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {

std::optional<Reading> askWhichReading(Console& console, const AmbiguousPosition& ambiguity) {
    console.say(trim(wrapped(asSentence(ambiguity.cause), Console::width())));
    std::vector<int> numbers;
    for (const auto& [meaning, reading] : ambiguity.choices) {
        numbers.push_back(static_cast<int>(numbers.size()) + 1);
        console.say(fmt::format("  {}  {} (the moves {})", numbers.back(), meaning,
                                reading.game.moveString()));
    }
    // In a script the next line is no answer, but a move.
    if (!onTerminal()) {
        console.say("Nothing was set up. Give the moves of the one that you mean.");
        return std::nullopt;
    }
    const std::optional<std::size_t> chosen = console.askWhich("Which is meant?", numbers);
    return chosen ? std::optional(ambiguity.choices[*chosen].reading) : std::nullopt;
}

std::optional<Reading> askForPosition(Console& console, std::string_view firstLine, Size size) {
    std::string text(firstLine);
    // Every line up to an empty one is taken, so that none of a paste is left to be played as a
    // move.
    if (text.empty() || reading::needsMoreLines(text, {size})) {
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
    } catch (const AmbiguousPosition& ambiguity) {
        return askWhichReading(console, ambiguity);
    } catch (const std::invalid_argument& error) {
        console.say(trim(wrapped(asSentence(error.what()), Console::width())));
        return std::nullopt;
    }
}

}  // namespace connect4::app
