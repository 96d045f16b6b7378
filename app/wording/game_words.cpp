#include "wording/game_words.hpp"

#include <fmt/core.h>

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

std::string wrapped(std::string_view text) {
    constexpr int lineWidth = 78;
    std::string lines;
    int used = 0;
    for (const std::string_view word : splitWords(text)) {
        const bool fits = used + 1 + displayWidth(word) <= lineWidth;
        if (used > 0) {
            lines += fits ? ' ' : '\n';
            used = fits ? used + 1 : 0;
        }
        lines += word;
        used += displayWidth(word);
    }
    return lines + '\n';
}

std::string asSentence(std::string_view reason) {
    std::string sentence = std::string(reason) + '.';
    sentence[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(sentence[0])));
    return sentence;
}

}  // namespace connect4::app
