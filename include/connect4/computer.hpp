#pragma once

#include <connect4/explanation.hpp>
#include <connect4/game.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>

namespace connect4 {

/// The program's opponent and coach, for any size. Use it from one thread at a time. A game that is
/// over is std::invalid_argument.
class Computer {
public:
    explicit Computer(std::uint64_t seed = 0);
    Computer(Computer&& other) noexcept;
    Computer& operator=(Computer&& other) noexcept;
    ~Computer();

    /// The column that it plays at a level from 1 (child) to 10 (perfect on 7x6). That rests on the
    /// seed, the level and the moves alone. If `stop` cuts it short, it is only some legal move.
    int chooseMove(const Game& game, int level, const std::stop_token& stop = {});

    /// Nothing for a draw, or if no win is proven in about a second on a board other than 7x6.
    std::optional<WinningPlan> explain(const Game& game, const std::stop_token& stop = {});

private:
    struct Implementation;
    std::unique_ptr<Implementation> implementation_;
};

}  // namespace connect4
