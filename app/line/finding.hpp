#pragma once

// Finding a saved game, for the `load` command and at the prompt.

#include <optional>
#include <string>
#include <string_view>

#include "archive/lookup.hpp"
#include "io/console.hpp"

namespace connect4::app {

/// Asks for the name if `query` is empty, and for the date if it has none. Returns nothing if the
/// player gives up.
std::optional<Query> completeQuery(Console& console, Query query, const Archive& archive,
                                   Date today);

/// The game that `query` finds. Among several a terminal asks which, and the player may pick none.
/// Throws std::runtime_error, naming near misses or listing the choices, if there is no one game.
std::optional<NumberedGame> findGame(Console& console, const Archive& archive, const Query& query);

/// The words after `load` at the prompt, which people type as they would in a shell.
struct LoadRequest {
    bool replay = false;
    std::optional<int> number;
    bool hasOtherOption = false;
    std::string words;

    explicit LoadRequest(std::string_view details);

    /// If there is no such game, it says why.
    std::optional<NumberedGame> find(Console& console, const Archive& archive, Date today) const;
};

/// These are `games` and `stats` at the prompt, with the words after them. A failure is a warning.
void showGames(Console& console, const Archive& archive, std::string_view words, Date today);
void showStatistics(Console& console, const Archive& archive, std::string_view words);

}  // namespace connect4::app
