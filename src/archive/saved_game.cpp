#include "archive/saved_game.hpp"

#include <fmt/format.h>

namespace connect4 {

std::string_view resultWord(const Result& result) {
    if (result.winner) {
        return result.winner == Side::First ? "first" : "second";
    }
    return result.isOver() ? "draw" : "unfinished";
}

std::string resultField(const Result& result) {
    std::string text(resultWord(result));
    text += result.ending == Result::Ending::Resigned ? " by resignation" : "";
    text += result.ending == Result::Ending::Forfeit ? " by forfeit" : "";
    return text;
}

std::string formatRecord(const SavedGame& saved, std::string_view newline) {
    const Players& players = saved.players;
    std::string text =
        fmt::format("{}{}", saved.concession ? "connect4 game v2" : recordHeader, newline);
    const auto field = [&](std::string_view name, std::string_view value) {
        text += fmt::format("{}:{}{}{}", name, value.empty() ? "" : " ", value, newline);
    };
    field("date", isoDate(saved.date));
    if (!saved.time.empty()) {
        field("time", saved.time);
    }
    field("first", players.first.nameOrSymbol());
    field("second", players.second.nameOrSymbol());
    if (players.first.level) {
        field("first-level", std::to_string(*players.first.level));
    }
    if (players.second.level) {
        field("second-level", std::to_string(*players.second.level));
    }
    if (const auto fitted = players.first.fitted ? players.first.fitted : players.second.fitted) {
        field("auto-level", fitted->toString());
    }
    if (saved.assisted) {
        field("assisted", "yes");
    }
    if (players.symbols() != Players().symbols()) {
        field("symbols", players.symbols());
    }
    field("size", saved.game.size().toString());
    field("moves", saved.game.moveString());
    if (saved.opening > 0) {
        field("opening", std::to_string(saved.opening));
    }
    field("result", resultField(saved.result()));
    if (!saved.forfeitReason.empty()) {
        field("forfeit-reason", saved.forfeitReason);
    }
    if (!saved.roomGame.empty()) {
        field("room-game", saved.roomGame);
    }
    for (const char c : saved.otherLines) {
        text += c == '\n' ? newline : std::string_view(&c, 1);
    }
    return fmt::format("{}end{}", text, newline);
}

}  // namespace connect4
