#pragma once

#include <cstddef>
#include <list>
#include <map>
#include <span>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "match/match.hpp"
#include "match/scorer.hpp"
#include "opponent/opponent.hpp"

namespace connect4 {

/// Plays a match's games on one core, with its own solver and its own copies of the bots.
class Lane {
public:
    /// `number` counts from 0. Each of the `lanes` may run an equal share of `rules.mostLiveBots`.
    Lane(const MatchRules& rules, int number, int lanes);

    /// A game that `stop` cuts short is left with no result. Throws if a bot can't be started.
    void play(MatchGame& entry, std::span<const Standing> players, const std::stop_token& stop);

    Engine& engine() { return engine_; }

private:
    /// Starts the bot if it is not running, and may end the one that has been idle longest.
    play::Chooser& botOf(std::size_t player, const Contestant& contestant);

    MatchRules rules_;
    int number_;
    int lanes_;
    Engine engine_;
    Opponent computer_;
    /// Each running bot with the index of its player. The one that was asked last is at the back.
    std::list<std::pair<std::size_t, play::Chooser>> bots_;
    std::map<std::size_t, int> copiesStarted_;
};

/// Plays `pairs` on a thread for each lane, and gives them to `scorer`. The lanes take `run` pairs
/// each in turn. That is fixed, because a bot may have a seeded random generator of its own, so the
/// games that each copy of it gets must not depend on timing. If the machine runs out of threads,
/// processes, descriptors or memory, this requests `stop` and returns the cause, and otherwise "".
std::string playOnLanes(std::span<Lane> lanes, std::vector<GamePair> pairs, std::size_t run,
                        Scorer& scorer, std::stop_source& stop);

}  // namespace connect4
