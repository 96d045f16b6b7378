// What the coach shows for a position. Those with a stop token search, and their result
// means nothing if it cuts them short.
#pragma once

#include <stop_token>
#include <vector>

#include "engine/engine.hpp"
#include "review/explanation_walk.hpp"
#include "wording/diagram.hpp"

namespace connect4::app::api {

/// A nudge, the column, and the reason. The game must be unfinished.
std::vector<Step> hintSteps(Engine& engine, const Game& game, const Players& players,
                            bool isForAChild, const std::stop_token& stop);

/// A defence that is tried at one step of an explanation.
struct Defence {
    int step = 0;
    int column = 0;
};

/// The explanation of an unfinished game, after each of the defences in turn. Throws
/// std::invalid_argument for one that can't be tried.
ExplanationWalk explanationOf(Engine& engine, const Game& game, const std::vector<Defence>& tried,
                              const std::stop_token& stop);

/// Whose turn it is and how the position stands, over a board with its threats. Without an
/// analysis, it says only what can be seen.
Step positionStep(const Game& game, const Players& players, const Analysis* analysis);

}  // namespace connect4::app::api
