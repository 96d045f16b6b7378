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
    const Player& first = saved.players.first;
    const Player& second = saved.players.second;
    const std::string symbols = saved.players.symbols();
    std::string text =
        fmt::format("{}{}", saved.concession ? "connect4 game v2" : recordHeader, newline);
    const auto field = [&](std::string_view name, std::string_view value) {
        text += fmt::format("{}:{}{}{}", name, value.empty() ? "" : " ", value, newline);
    };
    const auto optionalField = [&](std::string_view name, std::string_view value) {
        if (!value.empty()) {
            field(name, value);
        }
    };
    const std::optional<FineLevel> fitted = first.fitted ? first.fitted : second.fitted;
    field("date", isoDate(saved.date));
    optionalField("time", saved.time);
    field("first", first.nameOrSymbol());
    field("second", second.nameOrSymbol());
    optionalField("first-level", first.level ? std::to_string(*first.level) : "");
    optionalField("second-level", second.level ? std::to_string(*second.level) : "");
    optionalField("auto-level", fitted ? fitted->toString() : "");
    optionalField("assisted", saved.assisted ? "yes" : "");
    optionalField("symbols", symbols != Players().symbols() ? symbols : "");
    field("size", saved.game.size().toString());
    field("moves", saved.game.moveString());
    optionalField("opening", saved.opening > 0 ? std::to_string(saved.opening) : "");
    field("result", resultField(saved.result()));
    optionalField("forfeit-reason", saved.forfeitReason);
    optionalField("room-game", saved.roomGame);
    for (const char c : saved.otherLines) {
        text += c == '\n' ? newline : std::string_view(&c, 1);
    }
    return fmt::format("{}end{}", text, newline);
}

}  // namespace connect4
