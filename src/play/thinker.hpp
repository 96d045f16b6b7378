#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>

#include "coach/coach.hpp"
#include "coach/opponent.hpp"
#include "play/messages.hpp"

namespace connect4::play {

/// Answers the referee's questions. Use it, and its coach, from one thread at a time.
class Thinker {
public:
    /// Without a seed, each game has a random one.
    explicit Thinker(std::optional<std::uint64_t> seed, double thinking = usualThinking);

    /// One that `stop` cut short must be thrown away.
    Answer answer(const Question& question, const std::stop_token& stop = {});

    Coach& coach() { return coach_; }

private:
    bool seeded_;
    int gameNumber_ = 0;
    Opponent opponent_;
    Coach coach_;
};

}  // namespace connect4::play
