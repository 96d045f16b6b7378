#pragma once

// Finding a saved game, for the `load` command and at the prompt.

#include <optional>
#include <string_view>
#include <vector>

#include "archive/lookup.hpp"
#include "line/line_game.hpp"

namespace connect4::app {

/// Asks for the name if `query` is empty, and for the date if it has none. Returns nothing if the
/// player gives up.
std::optional<Query> completeQuery(Console& console, Query query, const Archive& archive,
                                   Date today);

/// The game that `query` finds. If there are several, a person is asked which, and may pick none.
/// Throws std::runtime_error if there is no match, or if a script's query has several.
std::optional<NumberedGame> findGame(Console& console, const Archive& archive, const Query& query);

// These are `load`, `games` and `stats` at the game's prompt, with the words that follow them. Each
// prints the reason for a failure, and throws only if the console fails.
std::optional<NumberedGame> findAtPrompt(LineGame& game,
                                         const std::vector<std::string_view>& words);
void showGames(LineGame& game, std::string_view words);
void showStatistics(LineGame& game, std::string_view words);

}  // namespace connect4::app
