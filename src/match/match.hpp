#pragma once

// Many games between programs, on all cores: what `connect4 match` plays.

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "match/grading.hpp"
#include "play/thinker.hpp"
#include "players/rating.hpp"
#include "review/review.hpp"
#include "solver/cores.hpp"

namespace connect4 {

struct Contestant {
    /// A name that parseName() accepts.
    std::string name;
    /// The computer at this level; or else a bot.
    std::optional<int> level = std::nullopt;
    /// Starts a copy of the bot. No two copies in a match are given the same number.
    std::function<play::Chooser(int number)> startBot = {};
    /// The bot's command, safe to show. It is for the report, and is never saved.
    std::string command = {};
    /// True if the user chose the name.
    bool isNamed = false;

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
    /// The most games that are played at once.
    int cores = search::usableCores();
    /// The most copies of bots that the machine has room for at once. It must be at least 2.
    int mostLiveBots = 64;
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

/// The two games from one opening, with the sides swapped. If a match has an odd number of games,
/// the last pair has only one.
using GamePair = std::vector<MatchGame>;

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
    /// The first forfeit of a bot that never moved. That bot's games don't count.
    std::optional<play::Forfeit> disqualification = std::nullopt;
};

struct MatchReport {
    MatchRules rules;
    /// How many of `players` entered. After one that came alone are the levels that it met.
    std::size_t entered = 0;
    std::vector<Standing> players = {};
    /// The games that count, in the order of their numbers.
    std::vector<MatchGame> games = {};
    /// If one came alone, and finished a game.
    std::optional<Measured> level = std::nullopt;
    bool isInterrupted = false;
    /// Why the match could not go on, if the machine ran out of something. It is no player's fault.
    std::string failure = {};
};

/// What a match tells while it is played. Any thread may read the counts. The functions are called
/// one at a time, on any thread.
struct MatchProgress {
    std::atomic<int> games = 0;
    /// How many games there will be. It falls when a bot is disqualified.
    std::atomic<int> planned = 0;
    /// The results of the first contestant.
    std::atomic<int> wins = 0;
    std::atomic<int> losses = 0;
    /// Takes each pair as soon as it is sure to count, with the report's `players`.
    std::function<void(const GamePair&, std::span<const Standing>)> onPair = [](auto&&...) {};
    std::function<void(const Standing&)> onDisqualified = [](auto&&) {};
};

int gamesInAll(std::size_t contestants, const MatchRules& rules);

/// Each plays each, and each opening twice with the sides swapped. One who comes alone plays each
/// round against the level that fits best so far. A bot that makes no move in its first pairs is
/// disqualified. `stop`, or a failure to start a bot, ends the match with the pairs that are
/// complete.
MatchReport runMatch(const std::vector<Contestant>& contestants, const MatchRules& rules,
                     MatchProgress& progress, const std::stop_token& stop = {});

}  // namespace connect4
