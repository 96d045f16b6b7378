// The schedule of a match: who meets whom, in what order, and from which opening.

#include "match/match.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "match/grading.hpp"
#include "match/lane.hpp"
#include "match/openings.hpp"
#include "match/score.hpp"
#include "match/scorer.hpp"
#include "players/name.hpp"

namespace connect4 {
namespace {

class Match {
public:
    Match(const std::vector<Contestant>& contestants, const MatchRules& rules,
          MatchProgress& progress)
        : report_{rules, contestants.size()}, progress_(progress), scorer_(report_, progress) {
        const auto pairs = static_cast<std::size_t>(rules.games + 1) / 2;
        openings_ = rules.hasOpenings ? balancedOpenings(rules.size, pairs, rules.seed)
                                      : std::vector(pairs, Game(rules.size));
        for (const Contestant& contestant : contestants) {
            report_.players.push_back({contestant});
        }
        progress_.planned = rules.gamesInAll(contestants.size());
        // A game needs room for two bots.
        const int lanes = std::min({rules.cores, rules.mostLiveBots / 2, progress_.planned.load()});
        for (int number = 0; number < lanes; ++number) {
            lanes_.emplace_back(rules, number, lanes);
        }
    }

    MatchReport run(const std::stop_token& stop) {
        const std::stop_callback passOn(stop, [this] { stop_.request_stop(); });
        report_.entered == 1 ? findLevel() : playRoundRobin();
        report_.isInterrupted = stop_.stop_requested() && progress_.games < progress_.planned;
        std::ranges::sort(report_.games, {}, &MatchGame::number);
        scoreAndRank(report_);
        findBlunders(report_, lanes_.front().engine(), stop_.get_token());
        return std::move(report_);
    }

private:
    /// Everybody plays the early openings first, so that an interrupted match covers everybody.
    void playRoundRobin() {
        std::vector<GamePair> pairs;
        for (int played = 0; played < report_.rules.games; played += 2) {
            for (std::size_t one = 0; one < report_.entered; ++one) {
                for (std::size_t other = one + 1; other < report_.entered; ++other) {
                    pairs.push_back(
                        pairFor(2 * static_cast<int>(pairs.size()), played, one, other));
                }
            }
        }
        playInRuns(afterQualifying(std::move(pairs)));
    }

    /// If a lane has no room for all the bots, the same two play several openings in a row, because
    /// a bot can take longer to start than to play. Every lane still gets a few such runs.
    void playInRuns(std::vector<GamePair> pairs) {
        const std::size_t players = report_.entered;
        const std::size_t longestRun =
            std::cmp_greater(players * lanes_.size(), report_.rules.mostLiveBots) ? 10 : 1;
        const std::size_t run = std::clamp<std::size_t>(pairs.size() / lanes_.size() / 4, 1,
                                                        std::min(longestRun, openings_.size()));
        const auto gamesPerBlock = static_cast<int>(run * players * (players - 1));
        std::ranges::stable_sort(pairs, {}, [&](const GamePair& pair) {
            return std::tuple(pair[0].number / gamesPerBlock, pair[0].first, pair[0].second);
        });
        play(std::move(pairs), run);
    }

    void findLevel() {
        constexpr int rounds = 10;
        const int all = report_.rules.games;
        const int pairsPerRound = std::max(all / rounds / 2, 1);
        std::map<int, Results> againstLevels;
        for (int played = 0, level = 4; played < progress_.planned && !stop_.stop_requested();) {
            const std::size_t computer = playerOfLevel(level);
            const bool isFirstRound = played == 0;
            // A bot has at least two pairs in which to make its first move.
            const int count = isFirstRound ? std::max(pairsPerRound, 2) : pairsPerRound;
            std::vector<GamePair> pairs;
            for (; played < all && std::ssize(pairs) < count; played += 2) {
                pairs.push_back(pairFor(played, played, 0, computer));
            }
            play(isFirstRound ? afterQualifying(std::move(pairs)) : std::move(pairs));
            againstLevels[level] = independentResults(trialsOf(report_, 0, computer));
            if (!report_.games.empty()) {
                report_.level = levelFor(againstLevels);
                level = nearestLevel(report_.level->value);
            }
        }
    }

    /// The next pair of games for two players who have `played` games with each other so far.
    GamePair pairFor(int number, int played, std::size_t one, std::size_t other) const {
        const Game& opening = openings_[static_cast<std::size_t>(played / 2)];
        GamePair pair{{number, one, other, opening.moveCount(), opening}};
        if (played + 1 < report_.rules.games) {
            pair.push_back({number + 1, other, one, opening.moveCount(), opening});
        }
        return pair;
    }

    /// Finds the level among the report's players, or adds it to them.
    std::size_t playerOfLevel(int level) {
        std::vector<Standing>& players = report_.players;
        for (std::size_t player = 1; player < players.size(); ++player) {
            if (players[player].contestant.level == level) {
                return player;
            }
        }
        Contestant computer = Contestant::computer(level);
        const bool isNamesake = personKey(computer.name) == personKey(players[0].contestant.name);
        computer.name += isNamesake ? " #2" : "";
        players.push_back({computer});
        return players.size() - 1;
    }

    /// Plays enough of the pairs to give every bot two and every core one, disqualifies the bots
    /// that made no move in those, and returns the pairs that are still to be played. All cores
    /// wait for that decision, so that the rest of the schedule does not depend on timing.
    std::vector<GamePair> afterQualifying(std::vector<GamePair> pairs) {
        std::vector<GamePair> early;
        std::vector<GamePair> later;
        const std::size_t players = report_.entered;
        for (GamePair& pair : pairs) {
            // In a ring of all the players, each meets its two neighbours.
            const std::size_t gap = pair.front().second - pair.front().first;
            const std::size_t index = early.size() + later.size();
            const bool isInRing =
                index < players * (players - 1) / 2 && (gap == 1 || gap == players - 1);
            const bool isEarly = isInRing || index < std::max<std::size_t>(lanes_.size(), 2);
            (isEarly ? early : later).push_back(std::move(pair));
        }
        play(std::move(early));
        std::erase_if(later, [&](const GamePair& pair) {
            return report_.players[pair.front().first].disqualification ||
                   report_.players[pair.front().second].disqualification;
        });
        const std::size_t remaining = players - scorer_.disqualified();
        if (remaining < players) {
            progress_.planned = remaining < 2 ? 0 : report_.rules.gamesInAll(remaining);
        }
        return later;
    }

    void play(std::vector<GamePair> pairs, std::size_t run = 1) {
        report_.failure += playOnLanes(lanes_, std::move(pairs), run, scorer_, stop_);
        // A bot that was stopped early has not had all its chances to move.
        if (!stop_.stop_requested()) {
            scorer_.disqualifySilentBots();
        }
    }

    MatchReport report_;
    MatchProgress& progress_;
    Scorer scorer_;
    std::stop_source stop_;
    std::vector<Game> openings_;
    std::vector<Lane> lanes_;
};

}  // namespace

MatchReport runMatch(const std::vector<Contestant>& contestants, const MatchRules& rules,
                     MatchProgress& progress, const std::stop_token& stop) {
    return Match(contestants, rules, progress).run(stop);
}

}  // namespace connect4
