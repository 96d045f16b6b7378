#pragma once

#include <string_view>

#include "proof/ending.hpp"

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
    Following,
    Traps
};

/// The topic's name in options, files and JSON, such as "two-threats".
std::string_view topicName(Topic topic);

/// The topic that a game's loser needed to know.
Topic topicOf(Ending::Kind kind);

}  // namespace connect4
