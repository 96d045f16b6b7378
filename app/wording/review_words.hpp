#pragma once

// How a review is put into words.

#include <optional>
#include <string>

#include "coach/review.hpp"
#include "wording/diagram.hpp"

namespace connect4::app {

/// "Move 12: Ann played column 3 and turned a win into a draw." Against a person, the computer's
/// move is told as that person's chance.
std::string remarkHeadline(const ReviewedMove& move, const Players& players);

/// "move 12: column 3 turned a win into a draw; best was column 4"
std::string remarkInBrief(const ReviewedMove& move);

/// "move 13: a chance to win, with column 4; taken". `move` is the error that gave it.
std::string chanceInBrief(const Review& review, const ReviewedMove& move);

/// What a move with a remark led to.
Illustration illustrateConsequence(const ReviewedMove& move, const Players& players);

/// The review, which is that of `game`, must have a last chance.
Illustration illustrateLastChance(const Review& review, const Game& game, const Players& players);

/// The review must have a plain win.
Illustration illustratePlainWin(const Review& review, const Players& players);

/// Why a won game was lost, and what would have helped, in a few sentences.
std::string summaryOf(const Review& review, const Game& game, const Players& players);

/// For a review whose turn can't be proven, what is; otherwise nothing.
std::string provenLossInWords(const Review& review, const Players& players);

/// The answer to trying `column` in place of the move.
std::string retryInWords(const ReviewedMove& move, int column);

/// Who was winning after the move: their symbol, "=" for a draw, or "?".
std::string standingSymbol(const ReviewedMove& move, const Players& players);

}  // namespace connect4::app
