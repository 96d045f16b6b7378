#pragma once

// What a screen with a board shows, and the panel of words beside that board.

#include <optional>
#include <string>
#include <vector>

#include "play/referee.hpp"
#include "review/story.hpp"
#include "review/variations.hpp"
#include "screen/canvas.hpp"
#include "screen/keys.hpp"
#include "wording/diagram.hpp"

namespace connect4::app {

/// A Scene points into the screen that made it, so it is valid only until that screen changes.
struct Scene {
    /// The board and the words about it. If the step names a column, the aim moves there.
    Step step;
    Players players;
    /// The line above the heading, such as "Lesson 2 (1 of 5)".
    std::string context = {};
    /// How much of a review or a lesson is done, from 0 to 1.
    std::optional<double> progress = std::nullopt;

    /// Whose disc waits above the board. Where none ever does, the players are named there.
    std::optional<Side> waitingDisc = std::nullopt;
    bool namesPlayers = false;
    const Analysis* verdicts = nullptr;
    bool discsFall = false;
    bool hasConfetti = false;

    /// Set for a game in play, to show its tally and its moves.
    const play::Referee* referee = nullptr;
    /// With a friend: this machine's side, the chat and news, and the chat that is being typed.
    std::optional<Side> you = std::nullopt;
    std::vector<std::string> chat = {};
    std::optional<std::string> typedChat = std::nullopt;
    /// On a screen that covers a game with a friend: the latest thing that the friend has done.
    std::string missedNews = {};

    /// Set on the analysis board, to show the lines that have been tried.
    const Variations* variations = nullptr;
    /// Set to show a graph of the winning chances, which picks out the move after `movesShown`.
    const Story* graph = nullptr;
    int movesShown = 0;
};

/// `scroll` is the first line of the step's text to show, which this brings into range. The keys
/// are listed if there is room.
void drawPanel(Canvas& canvas, Area area, const Scene& scene, Keys keys, int& scroll);

}  // namespace connect4::app
