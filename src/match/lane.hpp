#pragma once

#include <cstddef>
#include <list>
#include <map>
#include <span>
#include <stop_token>
#include <utility>
#include <vector>

#include "match/match.hpp"
#include "opponent/opponent.hpp"

namespace connect4 {

/// Plays a match's games on one core, with its own solver and its own copies of the bots.
class Lane {
public:
    /// This is lane `number`, from 0, of `lanes`. They share the rules' room for bots equally.
    Lane(const MatchRules& rules, int number, int lanes);

    /// A game that `stop` cuts short is left with no result. Throws if a bot can't be started.
    void play(MatchGame& entry, std::span<const Standing> players, const std::stop_token& stop);

    Engine& engine() { return engine_; }
    /// How long each move of that bot took here.
    const std::vector<double>& secondsOf(std::size_t player) { return seconds_[player]; }

private:
    play::Choice choose(std::size_t player, const Contestant& contestant, const Game& game,
                        const std::stop_token& stop);
    /// Starts the bot if it is not running, and may end the one that has been idle longest.
    play::Chooser& botOf(std::size_t player, const Contestant& contestant);

    MatchRules rules_;
    int number_;
    int lanes_;
    Engine engine_;
    Opponent computer_;
    /// The running bots by their places, with the one that was asked last at the back.
    std::list<std::pair<std::size_t, play::Chooser>> bots_;
    std::map<std::size_t, int> copiesStarted_;
    std::map<std::size_t, std::vector<double>> seconds_;
};

}  // namespace connect4
