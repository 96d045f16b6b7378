#pragma once

// How hints and reviews are put into words.

#include <string>

#include "coach/hint.hpp"
#include "coach/puzzle.hpp"
#include "coach/review.hpp"
#include "players/players.hpp"

namespace connect4::app {

/// It speaks to the player to move.
std::string hintInWords(const HintStep& step, const Game& game, const Players& players);

/// "Move 12: Ann played column 3 and turned a win into a draw."
std::string remarkHeadline(const ReviewedMove& move, const Players& players);

/// "move 12: column 3 turned a win into a draw; best was column 4"
std::string remarkInBrief(const ReviewedMove& move);

/// What the better columns would have done.
std::string betterInWords(const ReviewedMove& move, const Players& players);

/// What the opponent could do after `column`, whose verdict is given, with `reply`.
std::string consequenceInWords(const Game& before, int column, const Verdict& verdict,
                               const std::optional<Hint>& reply, const Players& players);

/// The answer to trying `column` in place of the move.
std::string retryInWords(const ReviewedMove& move, int column);

/// "B to play and win in 3"
std::string puzzleTask(const Puzzle& puzzle);

std::string refutationInWords(const PuzzleAttempt& attempt, int column,
                              const Refutation& refutation);

/// Who was winning after the move: their symbol, "=" for a draw, or "?".
std::string standingSymbol(const ReviewedMove& move, const Players& players);
std::optional<Side> leaderAfter(const ReviewedMove& move);

}  // namespace connect4::app
