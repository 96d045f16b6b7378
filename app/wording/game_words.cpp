#include "wording/game_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <iterator>
#include <utility>
#include <vector>

#include "text/unicode.hpp"

namespace connect4::app {
namespace {

/// The parts of a word between which a line may end: none unless it is longer than a line, then
/// after each slash of a path, and as a last resort anywhere.
std::vector<std::string_view> piecesOf(std::string_view word, int lineWidth) {
    if (displayWidth(word) <= lineWidth) {
        return {word};
    }
    std::vector<std::string_view> pieces;
    while (!word.empty()) {
        const std::string_view part = word.substr(0, std::min(word.find('/'), word.size() - 1) + 1);
        std::ranges::copy(
            displayWidth(part) <= lineWidth ? std::vector{part} : splitCharacters(part),
            std::back_inserter(pieces));
        word.remove_prefix(part.size());
    }
    return pieces;
}

}  // namespace

std::string addressOf(const Player& player, std::string_view symbol) {
    return player.name.empty() ? fmt::format("Player {}", symbol)
                               : fmt::format("{} ({})", player.name, symbol);
}

std::string lastMoveInWords(const Game& game, const Players& players) {
    return fmt::format("{} plays column {}.", players[opponent(game.turn())].nameOrSymbol(),
                       game.moves().back());
}

std::string announcement(const Game& game, const Players& players) {
    if (const auto winner = game.winner()) {
        return fmt::format("The winner is {}!", players[*winner].nameOrSymbol());
    }
    return "The game is a tie!";
}

std::string scoreInWords(const Score& score, const Players& players) {
    return fmt::format("Wins so far: {} {}, {} {}.{}", players.first.nameOrSymbol(), score.first,
                       players.second.nameOrSymbol(), score.second,
                       score.ties > 0 ? fmt::format(" Ties: {}.", score.ties) : "");
}

std::string refusalInWords(const play::Refused& refused) {
    using enum play::Refused::Reason;
    switch (refused.reason) {
    case GameOver:
        return "The game is over.";
    case GameNotOver:
        return "This game is not over yet.";
    case ComputersTurn:
        return "It is the computer's turn.";
    case NoSuchColumn:
        return fmt::format("There is no column {}.", refused.column);
    case ColumnFull:
        return fmt::format("Column {} is full.", refused.column);
    case NothingToUndo:
        return "There is no move to undo.";
    case NothingToRedo:
        break;
    }
    return "There is no move to redo.";
}

std::string wrapped(std::string_view text, int lineWidth) {
    std::string lines;
    for (const std::string_view paragraph : splitLines(text)) {
        int used = 0;
        for (const std::string_view word : splitWords(paragraph)) {
            std::string_view gap = used > 0 ? " " : "";
            for (const std::string_view piece : piecesOf(word, lineWidth)) {
                if (used > 0 && used + displayWidth(gap) + displayWidth(piece) > lineWidth) {
                    gap = "\n";
                }
                used = (gap == "\n" ? 0 : used + displayWidth(gap)) + displayWidth(piece);
                lines.append(std::exchange(gap, "")).append(piece);
            }
        }
        lines += '\n';
    }
    return lines;
}

std::string asSentence(std::string_view reason) {
    std::string sentence = std::string(reason) + '.';
    sentence[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(sentence[0])));
    return sentence;
}

std::string orderInWords(const Game& game) {
    return game.moves().empty()
               ? "That is the empty board."
               : fmt::format("One order of moves that reaches that board: {}", game.moveString());
}

std::string readingInWords(const Reading& reading) {
    const std::string doubt = reading.doubt.empty() ? "" : asSentence(reading.doubt);
    return reading.isBoard ? orderInWords(reading.game) + (doubt.empty() ? "" : '\n' + doubt)
                           : doubt;
}

}  // namespace connect4::app
