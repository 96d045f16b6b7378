#pragma once

// The functions that open each screen.

#include <connect4/position.hpp>

#include <functional>
#include <optional>
#include <string>

#include "api/exercises.hpp"
#include "screen/navigator.hpp"

namespace connect4::app {

void openMainMenu(Navigator& screens);
void openLearningMenu(Navigator& screens);
void openSettings(Navigator& screens);
/// Asks for a name if none is set, and then plays the level that fits, with every game kept and
/// reviewed.
void startHere(Navigator& screens);
/// Opens the exercises or the game that the report advises.
void takeNextStep(Navigator& screens, const ProgressReport& report);

/// Shows the game that `opening` starts, resumes, hosts or joins, in place of all but the home
/// screen. A failure is shown, not thrown.
void openGame(Navigator& screens, const play::Command& opening);
/// Shows a game that has just started with these events, in place of all but the home screen.
void showGame(Navigator& screens, const play::Events& opening);
/// Waits for a friend's game to start, and then shows it.
void openLobby(Navigator& screens);

void openSavedGames(Navigator& screens);
void openInterruptedGames(Navigator& screens);

/// Does nothing if the game has no move, or the controller does not allow a review.
void openReview(Navigator& screens, const SavedGame& saved);
/// The game must be unfinished.
void openExplanation(Navigator& screens, const Game& game, const Players& players);
/// Starts at the position after `step` of the game's moves.
Screen& openAnalysis(Navigator& screens, const Game& game, int step, const Players& players);
using TakeReading = std::function<void(const Reading&)>;
/// Reads text that was pasted onto a board of `size`. If it has several readings, a screen asks
/// which is meant before `take` is called. Throws std::invalid_argument if it has none.
void readPaste(Navigator& screens, Size size, std::string_view text, const TakeReading& take);
/// The screen calls `whenDone` only with a board that a game can reach, and then closes.
void openSetup(Navigator& screens, const Board& board, const Players& players,
               TakeReading whenDone);

/// What is solved counts for Progress::owner().
void openExercises(Navigator& screens, const Series::Choice& choice);

void openText(Navigator& screens, std::string title, std::string text);
void openKeyHelp(Navigator& screens, const Keys& keys);
/// A table that takes time to make. If it is about progress, Enter takes the next step.
struct Report {
    std::string table;
    std::optional<ProgressReport> progress = std::nullopt;
};
using MakeReport = std::function<Report(const std::stop_token&)>;
/// If `make` throws std::runtime_error, the reason is shown in place of the report.
void openReport(Navigator& screens, std::string title, MakeReport make);
using TakeAnswer = std::function<void(const std::string&)>;
/// Asks for a line of text. `take` closes the screen, or throws std::invalid_argument with what is
/// wrong with the answer.
void openQuestion(Navigator& screens, std::string title, std::string question, TakeAnswer take);

}  // namespace connect4::app
