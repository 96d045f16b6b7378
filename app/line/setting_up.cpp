#include "line/setting_up.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <string>

#include "line/board_view.hpp"
#include "players/name.hpp"
#include "reading/position_file.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {

std::optional<Reading> askWhichReading(Console& console, const AmbiguousPosition& ambiguity) {
    sayProse(console, asSentence(ambiguity.cause));
    std::vector<int> numbers;
    for (const auto& [meaning, reading] : ambiguity.choices) {
        numbers.push_back(static_cast<int>(numbers.size()) + 1);
        console.say(fmt::format("  {}  {} (the moves {})", numbers.back(), meaning,
                                reading.game.moveString()));
    }
    // A script's next line is a move, so it must not be taken for an answer.
    if (!onTerminal()) {
        console.say("Nothing was set up. Give the moves of the one that you mean.");
        return std::nullopt;
    }
    const std::optional<std::size_t> chosen = console.askWhich("Which is meant?", numbers);
    return chosen ? std::optional(ambiguity.choices[*chosen].reading) : std::nullopt;
}

std::optional<Reading> askForPosition(Console& console, std::string_view firstLine, Size size) {
    std::string text(firstLine);
    // Every line up to an empty one is read, so that no part of a paste is played as a move.
    if (text.empty() || reading::needsMoreLines(text, {size})) {
        if (text.empty()) {
            console.say("Type the moves, or paste a board. An empty line ends it.");
        }
        for (std::string line; !(line = console.ask("> ")).empty();) {
            if (lowerAscii(line) == "quit") {
                return std::nullopt;
            }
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
        sayProse(console, asSentence(error.what()));
        return std::nullopt;
    }
}

Players askForNames(Console& console, Players players) {
    for (const Side side : {Side::First, Side::Second}) {
        while (!players[side].isComputer()) {
            const std::string answer = console.ask(
                fmt::format("Player {}, what is your name? (Enter keeps {}) ",
                            console.style().paint(players[side].symbol, players.colourOf(side)),
                            players[side].nameOrSymbol()));
            try {
                Players named = players;
                named[side].name = answer.empty() ? named[side].name : parseName(answer);
                // The names are compared only after the last answer, because the first player may
                // take the name that the second is about to give up.
                if (side == Side::Second || players.second.isComputer()) {
                    named.requireDifferentNames();
                }
                players = named;
                break;
            } catch (const std::invalid_argument& error) {
                console.say(asSentence(error.what()));
            }
        }
    }
    return players;
}

}  // namespace connect4::app
