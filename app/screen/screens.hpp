#pragma once

// Every screen, each in a file of its own.

#include <connect4/position.hpp>

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "net/meeting.hpp"
#include "screen/screen_stack.hpp"
#include "training/series.hpp"

namespace connect4::app {

std::unique_ptr<Screen> menuScreen(ScreenStack& screens, std::uint64_t puzzleSeed,
                                   const HostOptions& hosting = {});

/// Shows the game that `opening` starts or resumes, in place of all but the home screen. If the
/// referee throws, no screen is closed.
void openGame(ScreenStack& screens, const play::Command& opening);
/// The same for a game that has just started, with these events.
void showGame(ScreenStack& screens, const std::vector<play::Event>& opening);

/// Waits for a friend, and then shows the game. What goes wrong is shown, not thrown.
void openLobby(ScreenStack& screens, const remote::Meeting& meeting);
/// Asks a guest for the invitation. `name` may be empty.
std::unique_ptr<Screen> joiningScreen(ScreenStack& screens, std::string name);

std::unique_ptr<Screen> savedGamesScreen(ScreenStack& screens);
std::unique_ptr<Screen> resumeScreen(ScreenStack& screens);
std::unique_ptr<Screen> reviewScreen(ScreenStack& screens, const Game& game,
                                     const Players& players);
/// The game must be unfinished.
std::unique_ptr<Screen> explanationScreen(ScreenStack& screens, const Game& game,
                                          const Players& players);
/// At the position after `step` of the game's moves.
std::unique_ptr<Screen> analysisScreen(ScreenStack& screens, const Game& game, int step,
                                       const Players& players);
/// It closes after `whenDone`, which it calls only with a board that a game reaches.
std::unique_ptr<Screen> setupScreen(ScreenStack& screens, const Board& board,
                                    const Players& players,
                                    std::function<void(const Reading&)> whenDone);
std::unique_ptr<Screen> exerciseScreen(ScreenStack& screens, std::unique_ptr<Series> series,
                                       std::string learner = "");
std::unique_ptr<Screen> lessonScreen(ScreenStack& screens, const Lesson& lesson);
std::unique_ptr<Screen> lessonListScreen(ScreenStack& screens);
/// It changes `settings`, which must outlive it, and each time calls `changed`, which returns any
/// problem.
std::unique_ptr<Screen> settingsScreen(ScreenStack& screens, Settings& settings,
                                       std::function<std::string()> changed);

/// What fits the smallest window.
constexpr int textScreenWidth = 58;

/// Lines that are shown as they are, and scroll.
std::unique_ptr<Screen> textScreen(ScreenStack& screens, std::string title,
                                   const std::string& text);
/// The same, for lines that take time to make. A std::runtime_error is shown in their place.
std::unique_ptr<Screen> reportScreen(ScreenStack& screens, std::string title,
                                     std::function<std::string()> report);

}  // namespace connect4::app
