#pragma once

#include <connect4/explanation.hpp>
#include <connect4/game.hpp>

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>

namespace connect4 {

/// The program's opponent and coach, for a board of any size. Use it from one thread at a time. Its
/// functions throw std::invalid_argument for a game that is over.
class Computer {
public:
    explicit Computer(std::uint64_t seed = 0);
    Computer(Computer&& other) noexcept;
    Computer& operator=(Computer&& other) noexcept;
    ~Computer();

    /// The column that the computer plays at a level from 1 (child) to 10 (perfect on 7x6). The
    /// choice depends only on the seed, the level and the moves so far. If `stop` cuts the search
    /// short, the result is just some legal move.
    int chooseMove(const Game& game, int level, const std::stop_token& stop = {});

    /// How the side that can force a win does so. There is no plan for a draw, nor on a board other
    /// than 7x6 if no win is proven in about a second.
    std::optional<WinningPlan> explain(const Game& game, const std::stop_token& stop = {});

private:
    struct Implementation;
    std::unique_ptr<Implementation> implementation_;
};

}  // namespace connect4
