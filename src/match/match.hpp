#pragma once

// Many games between programs, on all cores: what `connect4 match` plays.

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "play/thinker.hpp"
#include "players/rating.hpp"
#include "review/review.hpp"
#include "solver/cores.hpp"

namespace connect4 {

struct Contestant {
    /// A name that parseName() accepts.
    std::string name;
    /// The level of the built-in computer. A contestant with no level is a bot.
    std::optional<int> level = std::nullopt;
    /// Starts a copy of the bot. No two copies in a match are given the same number.
    std::function<play::Chooser(int number)> startBot = {};
    /// The bot's command, safe to show. It is for the report, and is never saved.
    std::string command = {};
    /// The name for the saved games. If it is empty, a level is saved under its usual name.
    std::string savedName = {};

    static Contestant computer(int level) { return {"level " + std::to_string(level), level}; }
};

struct MatchRules {
    /// How many games each contestant plays against each other one.
    int games = 0;
    std::uint64_t seed = 0;
    Size size;
    double thinking = usualThinking;
    /// True if the solver checks every move.
    bool grades = true;
    /// True if games start from balanced openings, and false if from the empty board.
    bool hasOpenings = true;
    /// The most games that are played at once.
    int cores = search::usableCores();
    /// The most copies of bots that the machine has room for at once. It must be at least 2.
    int mostLiveBots = 64;

    int gamesInAll(std::size_t contestants) const {
        return games * std::max(static_cast<int>(contestants * (contestants - 1) / 2), 1);
    }
};

/// The exact scores, for the player who moved, of the best move and of the move that was played.
struct GradedMove {
    /// The move's number in its game, from 1.
    int number = 0;
    int best = 0;
    int played = 0;

    /// 1 if the move turned a win into a draw or a draw into a loss, and 2 if a win into a loss.
    int outcomesLost() const { return std::clamp(best, -1, 1) - std::clamp(played, -1, 1); }
};

struct MatchGame {
    /// The game's number in the match, from 0. An even number and the next are a GamePair.
    int number = 0;
    /// The two players, as indexes into MatchReport::players.
    std::size_t first = 0;
    std::size_t second = 0;
    /// How many of the game's moves were given by its opening.
    int given = 0;
    Game game;
    Result result = {};
    std::optional<play::Forfeit> forfeit = std::nullopt;
    /// How long each move after the opening took.
    std::vector<double> seconds = {};
    std::vector<GradedMove> grades = {};

    std::size_t playerOf(Side side) const { return side == Side::First ? first : second; }
    std::size_t playerOfMove(int move) const { return move % 2 == 1 ? first : second; }
    /// If the game was forfeited, this is the player who forfeited it.
    std::size_t playerToMove() const { return playerOf(game.turn()); }
};

/// The two games from one opening, with the sides swapped. If a match has an odd number of games,
/// the last pair has only one.
using GamePair = std::vector<MatchGame>;

/// What one contestant did in the games that count.
struct Standing {
    Contestant contestant;
    Results results = {};
    /// The player's share of the points, if it has a game, and how many trials that rests on.
    std::optional<Measured> score = std::nullopt;
    std::size_t trials = 0;
    /// One more than the number of players with a higher score. Only three or more entrants are
    /// ranked, and only if the match was finished, so that all have met the same opponents.
    std::optional<int> rank = std::nullopt;
    /// How many of the player's moves could be graded, had the best score, and kept the outcome.
    int graded = 0;
    int perfect = 0;
    int good = 0;
    /// The player's worst moves, the worst first.
    std::vector<ReviewedMove> blunders = {};
    /// How long each of the player's moves took, in no order.
    std::vector<double> seconds = {};
    /// The first forfeit of a bot that never moved. That bot's games don't count.
    std::optional<play::Forfeit> disqualification = std::nullopt;
};

struct MatchReport {
    MatchRules rules;
    /// How many of `players` the user entered. A lone entrant is followed by the levels it met.
    std::size_t entered = 0;
    std::vector<Standing> players = {};
    /// The games that count, in the order of their numbers.
    std::vector<MatchGame> games = {};
    /// The level that a lone entrant is equal to, if it finished a game.
    std::optional<Measured> level = std::nullopt;
    bool isInterrupted = false;
    /// Why the match could not go on, if the machine ran out of something. It is no player's fault.
    std::string failure = {};
};

/// What a match reports while it is played. Any thread may read the counts. The functions are
/// called one at a time, on any thread.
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

/// Plays a round robin, in which two contestants play each opening twice with the sides swapped. A
/// lone contestant instead plays each round against the level that best fits its results so far. A
/// bot that makes no move in its first pairs of games is disqualified. `stop`, or a failure to
/// start a bot, ends the match with the pairs that are complete.
MatchReport runMatch(const std::vector<Contestant>& contestants, const MatchRules& rules,
                     MatchProgress& progress, const std::stop_token& stop = {});

}  // namespace connect4
