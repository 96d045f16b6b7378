#pragma once

// Every screen, each in a file of its own.

#include <cstdint>
#include <memory>
#include <string>

#include "match/match.hpp"
#include "screen/stage.hpp"

namespace connect4::app {

std::unique_ptr<Screen> menuScreen(Stage& stage, std::uint64_t puzzleSeed);

/// Closes any game in play, which stays resumable if it is unfinished, and plays this one.
void openGame(Stage& stage, const std::function<Match()>& makeMatch);

std::unique_ptr<Screen> savedGamesScreen(Stage& stage);
std::unique_ptr<Screen> resumeScreen(Stage& stage);
std::unique_ptr<Screen> reviewScreen(Stage& stage, const Game& game, const Players& players);
std::unique_ptr<Screen> puzzleScreen(Stage& stage, std::uint64_t seed);

/// Lines that are shown as they are, and scroll.
std::unique_ptr<Screen> textScreen(Stage& stage, std::string title, const std::string& text);
std::unique_ptr<Screen> statisticsScreen(Stage& stage);

}  // namespace connect4::app
