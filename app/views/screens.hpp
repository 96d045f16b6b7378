#pragma once

// Every screen, each in a file of its own.

#include <connect4/position.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "training/series.hpp"
#include "views/navigator.hpp"

namespace connect4::app {

using NewScreen = std::unique_ptr<Screen>;

NewScreen menuScreen(Navigator& screens, std::uint64_t puzzleSeed);
NewScreen settingsScreen(Navigator& screens);

/// Shows the game that `opening` starts, resumes, hosts or joins, in place of all but the home
/// screen. What goes wrong is shown, not thrown.
void openGame(Navigator& screens, const play::Command& opening);
/// The same for a game that has just started, with these events.
void showGame(Navigator& screens, const play::Events& opening);
/// Waits for a friend's game to start, and then shows it.
NewScreen lobbyScreen(Navigator& screens);
/// Asks a guest for the invitation.
NewScreen joiningScreen(Navigator& screens);

NewScreen savedGamesScreen(Navigator& screens);
NewScreen resumeScreen(Navigator& screens);

/// Opens the review, if the game has a move and the controller allows it.
void openReview(Navigator& screens, const Game& game, const Players& players);
/// The game must be unfinished.
NewScreen explanationScreen(Navigator& screens, const Game& game, const Players& players);
/// At the position after `step` of the game's moves.
NewScreen analysisScreen(Navigator& screens, const Game& game, int step, const Players& players);
/// It closes after `whenDone`, which it calls only with a board that a game reaches.
NewScreen setupScreen(Navigator& screens, const Board& board, const Players& players,
                      std::function<void(const Reading&)> whenDone);

NewScreen exerciseScreen(Navigator& screens, std::unique_ptr<Series> series,
                         std::string learner = "");
NewScreen lessonScreen(Navigator& screens, const Lesson& lesson);
NewScreen lessonListScreen(Navigator& screens);

NewScreen textScreen(Navigator& screens, std::string title, std::string text);
/// For a table that takes time to make. A std::runtime_error is shown in its place.
NewScreen reportScreen(Navigator& screens, std::string title, std::function<std::string()> report);

inline Offer backOffer() {
    return {Act::Back, "back", "Go back"};
}

}  // namespace connect4::app
