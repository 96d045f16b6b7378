#pragma once

// Every screen, each in a file of its own.

#include <connect4/position.hpp>

#include <functional>
#include <memory>
#include <string>

#include "api/exercises.hpp"
#include "screen/navigator.hpp"

namespace connect4::app {

using NewScreen = std::unique_ptr<Screen>;

NewScreen menuScreen(Navigator& screens);
NewScreen learningMenu(Navigator& screens);
/// Asks for a name if none is set, and then plays the level that fits, with every game kept and
/// reviewed.
void startHere(Navigator& screens);
void takeNextStep(Navigator& screens, const ProgressReport& report);
NewScreen settingsScreen(Navigator& screens);

/// Shows the game that `opening` starts, resumes, hosts or joins, in place of all but the home
/// screen. What goes wrong is shown, not thrown.
void openGame(Navigator& screens, const play::Command& opening);
/// The same for a game that has just started, with these events.
void showGame(Navigator& screens, const play::Events& opening);
/// Waits for a friend's game to start, and then shows it.
NewScreen lobbyScreen(Navigator& screens);

NewScreen savedGamesScreen(Navigator& screens);
NewScreen resumeScreen(Navigator& screens);

/// Opens the review, if the game has a move and the controller allows it.
void openReview(Navigator& screens, const SavedGame& saved);
/// The game must be unfinished.
NewScreen explanationScreen(Navigator& screens, const Game& game, const Players& players);
/// At the position after `step` of the game's moves.
NewScreen analysisScreen(Navigator& screens, const Game& game, int step, const Players& players);
using TakeReading = std::function<void(const Reading&)>;
/// Reads what was pasted at a board of `size`. If that has several readings, a screen asks which is
/// meant before `take` is called. Throws std::invalid_argument if it has none.
void readPaste(Navigator& screens, Size size, std::string_view text, const TakeReading& take);
/// It closes after `whenDone`, which it calls only with a board that a game reaches.
NewScreen setupScreen(Navigator& screens, const Board& board, const Players& players,
                      TakeReading whenDone);

/// What is solved on it counts for Progress::owner().
NewScreen exerciseScreen(Navigator& screens, const api::SeriesChoice& choice);
NewScreen lessonListScreen(Navigator& screens);

NewScreen textScreen(Navigator& screens, std::string title, std::string text);
/// A table that takes time to make, and what to do about it, if anything.
struct Report {
    std::string table;
    std::optional<ProgressReport> progress = std::nullopt;
};
/// A std::runtime_error is shown in its place.
NewScreen reportScreen(Navigator& screens, std::string title,
                       std::function<Report(const std::stop_token&)> report);
/// Asks for a line. `take` closes it, or throws std::invalid_argument with what is wrong.
NewScreen questionScreen(Navigator& screens, std::string title, std::string question,
                         std::string label, std::function<void(const std::string&)> take);

inline Offer backOffer() {
    return {Act::Back, "back", "Go back"};
}

}  // namespace connect4::app
