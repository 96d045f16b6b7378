#pragma once

#include <connect4/game.hpp>

#include <cstdint>
#include <stop_token>

#include "engine/engine.hpp"
#include "players/level.hpp"

namespace connect4 {

/// The computer as a player. A move depends only on the seed, the level and the game so far, and
/// not on the machine or on earlier searches.
class Opponent {
public:
    explicit Opponent(std::uint64_t seed, double thinking = usualThinking)
        : seed_(seed),
          engine_({.threads = 1, .memoryMegabytes = 16}, thinking),
          booklessEngine_({.threads = 1, .memoryMegabytes = 16, .useBook = false}, thinking) {}

    /// The column to play in an unfinished game, at a level from 1 to perfectLevel. If `stop` cuts
    /// the thinking short, it is only some legal move. Levels 1 to 6 never read the opening book.
    int chooseMove(const Game& game, int level, const std::stop_token& stop = {});

    /// Plays a fractional level: each move is by one of the two whole levels round it, and more
    /// often by the nearer. Below level 1, some moves are random.
    int chooseMove(const Game& game, FineLevel level, const std::stop_token& stop = {});

    /// Makes the next game differ from this one even if the other player repeats their moves.
    void startAnotherGame() { ++games_; }
    /// Does the same for games that are not played in order, by giving each a number.
    void startGame(int number) { games_ = number; }

    /// Whether `side` is proven to lose against perfect play.
    bool isProvenLost(const Game& game, Side side, const std::stop_token& stop = {});

private:
    std::uint64_t seed_;
    int games_ = 0;
    // The engine is not shared and has one thread, so that no hint or timing can change a choice.
    Engine engine_;
    // The book changes no move of a level that looks only a few discs ahead, and a browser can play
    // those levels before it has fetched the book.
    Engine booklessEngine_;
};

}  // namespace connect4
