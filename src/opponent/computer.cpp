#include <connect4/computer.hpp>

#include <stdexcept>

#include "engine/engine.hpp"
#include "opponent/opponent.hpp"
#include "players/level.hpp"

namespace connect4 {
namespace {

void requireUnfinished(const Game& game) {
    if (game.isOver()) {
        throw std::invalid_argument("the game is over");
    }
}

}  // namespace

struct Computer::Implementation {
    Opponent opponent;
    Engine engine;
};

Computer::Computer(std::uint64_t seed)
    : implementation_(std::make_unique<Implementation>(Implementation{Opponent(seed), Engine()})) {}
Computer::Computer(Computer&& other) noexcept = default;
Computer& Computer::operator=(Computer&& other) noexcept = default;
Computer::~Computer() = default;

int Computer::chooseMove(const Game& game, int level, const std::stop_token& stop) {
    requireUnfinished(game);
    if (level < 1 || level > perfectLevel) {
        throw std::invalid_argument("a level is from 1 to " + std::to_string(perfectLevel));
    }
    return implementation_->opponent.chooseMove(game, level, stop);
}

std::optional<WinningPlan> Computer::explain(const Game& game, const std::stop_token& stop) {
    requireUnfinished(game);
    const std::optional<Proof> proof = implementation_->engine.explain(game, stop).proof;
    if (!proof) {
        return std::nullopt;
    }
    return WinningPlan{proof->winner, proof->lead, proof->line, proof->pairs, proof->winningFour()};
}

}  // namespace connect4
