#pragma once

// Many games between programs, on all cores: what `connect4 match` plays.

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "match/grading.hpp"
#include "play/thinker.hpp"
#include "players/rating.hpp"
#include "review/review.hpp"

namespace connect4 {

struct Contestant {
    /// Safe to show.
    std::string name;
    /// The computer at this level; or else a bot, of which each core starts one.
    std::optional<int> level = std::nullopt;
    std::function<play::Chooser()> startBot = {};

    static Contestant computer(int level);
};

struct MatchRules {
    int games = 0;
    std::uint64_t seed = 0;
    Size size;
    double thinking = usualThinking;
    bool grades = true;
};

struct MatchGame {
    /// Places in the report's `players`.
    std::size_t first = 0;
    std::size_t second = 0;
    /// How many of its moves were the opening's.
    int given = 0;
    Game game;
    Result result = {};
    std::optional<play::Forfeit> forfeit = std::nullopt;
    std::vector<GradedMove> grades = {};

    std::size_t playerOf(Side side) const { return side == Side::First ? first : second; }
};

struct Standing {
    Contestant contestant;
    Results results = {};
    /// Counts of its own moves: those that could be graded, the best, and those that kept the
    /// outcome.
    int graded = 0;
    int perfect = 0;
    int good = 0;
    /// The worst first.
    std::vector<ReviewedMove> blunders = {};
};

struct MatchReport {
    MatchRules rules;
    /// The first is in every game. If it came alone, the rest are the levels that it met.
    std::vector<Standing> players;
    std::vector<MatchGame> games = {};
    /// If it came alone.
    std::optional<Measured> level = std::nullopt;
};

/// How far a match is. Any thread may read it.
struct MatchProgress {
    std::atomic<int> games = 0;
    /// Of the first contestant.
    std::atomic<int> wins = 0;
    std::atomic<int> losses = 0;
};

/// Each opening is played twice, with the sides swapped. With no `other`, each round is against the
/// level that fits best so far. The report of one that `stop` cut short means nothing.
MatchReport runMatch(const Contestant& one, const std::optional<Contestant>& other,
                     const MatchRules& rules, MatchProgress& progress,
                     const std::stop_token& stop = {});

}  // namespace connect4
