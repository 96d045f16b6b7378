#pragma once

#include <optional>

#include "review/topic.hpp"
#include "wording/diagram.hpp"
#include "wording/voice.hpp"

namespace connect4::app {

/// Says what is wrong with playing `column` in `game`, in the terms of the topic that is being
/// taught, and without giving away the right `answer`. There is nothing to say unless the topic
/// tells the two columns apart.
std::optional<Step> illustrateFlaw(const Game& game, int column, int answer, Topic topic,
                                   const Voice& voice);

}  // namespace connect4::app
