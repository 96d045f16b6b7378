#pragma once

#include <string_view>

#include "coach/review.hpp"

namespace connect4 {

/// The ideas of the game. Each has a lesson.
enum class Topic {
    FourInARow,
    Block,
    Under,
    TwoThreats,
    StackedThreats,
    Centre,
    NoSafeMove,
    Undercut,
    OddEven,
    Following
};

/// One word, such as "two-threats".
std::string_view topicName(Topic topic);

/// What the loser of a won game fell to.
Topic topicOfEnding(const Game& game);

/// What would have helped with a move that has a remark.
Topic topicOf(const ReviewedMove& move);

}  // namespace connect4
