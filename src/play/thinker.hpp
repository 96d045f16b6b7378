#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <variant>

#include "engine/engine.hpp"
#include "opponent/opponent.hpp"
#include "play/messages.hpp"

namespace connect4::play {

/// A bot's answer: a legal column, or the reason why it forfeits.
using Choice = std::variant<int, Forfeit>;
/// Chooses a move in an unfinished game. If the token stops it, the result means nothing.
using Chooser = std::function<Choice(const Game&, const std::stop_token&)>;

/// Answers the referee's questions. Use it, and its engine, from one thread at a time.
class Thinker {
public:
    /// Without a seed, each game has a random one.
    explicit Thinker(std::optional<std::uint64_t> seed, double thinking = usualThinking,
                     Chooser bot = {}, const SolverOptions& options = {});

    /// Discard the answer if `stop` was requested.
    Answer answer(const Question& question, const std::stop_token& stop = {});

    Engine& engine() { return engine_; }

private:
    bool seeded_;
    int gameNumber_ = 0;
    Opponent opponent_;
    Engine engine_;
    Chooser bot_;
};

}  // namespace connect4::play
