#pragma once

// Many games between programs, on all cores: what `connect4 match` plays.

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <utility>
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
    std::function<play::Chooser(int core)> startBot = {};

    static Contestant computer(int level);
};

struct MatchRules {
    /// For each pair of contestants.
    int games = 0;
    std::uint64_t seed = 0;
    Size size;
    double thinking = usualThinking;
    bool grades = true;
    /// Otherwise games start on the empty board.
    bool hasOpenings = true;
};

struct MatchGame {
    /// From 0. An even number and the next are a pair, with the sides swapped.
    int number = 0;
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
    /// How long each move of a bot took, the quickest first.
    std::vector<double> seconds = {};
};

struct MatchReport {
    MatchRules rules;
    /// How many of `players` entered. After one that came alone are the levels that it met.
    std::size_t entered = 0;
    std::vector<Standing> players = {};
    /// The finished ones.
    std::vector<MatchGame> games = {};
    /// If one came alone, and finished a game.
    std::optional<Measured> level = std::nullopt;
    bool isInterrupted = false;
};

/// How far a match is. Any thread may read it.
struct MatchProgress {
    std::atomic<int> games = 0;
    /// Of the first contestant.
    std::atomic<int> wins = 0;
    std::atomic<int> losses = 0;
};

/// A bot forfeited its first games without ever making a move.
struct BotNeverMoved : std::runtime_error {
    BotNeverMoved(const std::string& name, play::Forfeit last)
        : std::runtime_error(name), forfeit(std::move(last)) {}

    play::Forfeit forfeit;
};

int gamesInAll(std::size_t contestants, const MatchRules& rules);

/// Each plays each, and each opening twice with the sides swapped. One who comes alone plays each
/// round against the level that fits best so far. `stop` ends it with the games that are finished.
/// Throws BotNeverMoved.
MatchReport runMatch(const std::vector<Contestant>& contestants, const MatchRules& rules,
                     MatchProgress& progress, const std::stop_token& stop = {});

}  // namespace connect4
