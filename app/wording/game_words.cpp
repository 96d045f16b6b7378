#include "wording/game_words.hpp"

#include <fmt/format.h>

#include <cctype>

#include "text/unicode.hpp"

namespace connect4::app {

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
    int used = 0;
    for (const std::string_view word : splitWords(text)) {
        if (used > 0) {
            const bool fits = used + 1 + displayWidth(word) <= lineWidth;
            lines += fits ? ' ' : '\n';
            used = fits ? used + 1 : 0;
        }
        // Only a word that is longer than a line, such as a path, is broken.
        for (const std::string_view character : splitCharacters(word)) {
            if (used + displayWidth(character) > lineWidth) {
                lines += '\n';
                used = 0;
            }
            lines += character;
            used += displayWidth(character);
        }
    }
    return lines + '\n';
}

std::string asSentence(std::string_view reason) {
    std::string sentence = std::string(reason) + '.';
    sentence[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(sentence[0])));
    return sentence;
}

}  // namespace connect4::app
