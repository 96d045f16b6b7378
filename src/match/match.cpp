// The schedule of a match: who meets whom, from which opening, and on which core.

#include "match/match.hpp"

#include <algorithm>
#include <cmath>
#include <exception>
#include <future>
#include <iterator>
#include <map>
#include <tuple>
#include <utility>

#include "match/lane.hpp"
#include "match/openings.hpp"
#include "match/score.hpp"
#include "match/scorer.hpp"
#include "match/standings.hpp"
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
        progress_.planned = gamesInAll(contestants.size(), rules);
        // A game needs room for two bots.
        const int lanes = std::min({rules.cores, rules.mostLiveBots / 2, progress_.planned.load()});
        for (int number = 0; number < lanes; ++number) {
            lanes_.emplace_back(rules, number, lanes);
        }
    }

    MatchReport run(const std::stop_token& stop) {
        const std::stop_callback passOn(stop, [this] { stop_.request_stop(); });
        report_.entered == 1 ? findLevel() : playEachAgainstEach();
        report_.isInterrupted = stop_.stop_requested() && progress_.games < progress_.planned;
        std::ranges::sort(report_.games, {}, &MatchGame::number);
        tallyGames(report_);
        findBlunders(report_, lanes_.front().engine(), stop_.get_token());
        for (std::size_t player = 0; player < report_.entered; ++player) {
            std::vector<double>& seconds = report_.players[player].seconds;
            for (Lane& lane : lanes_) {
                std::ranges::copy(lane.secondsOf(player), std::back_inserter(seconds));
            }
            std::ranges::sort(seconds);
        }
        return std::move(report_);
    }

private:
    /// Everybody plays the early openings first, so that an interrupted match tells about all.
    void playEachAgainstEach() {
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

    /// If a lane has no room for all the players, it gives two of them several openings in a row,
    /// because a bot can take longer to start than to play. Every lane still gets a few such runs.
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
            const std::size_t place = placeOfLevel(level);
            const bool isFirstRound = played == 0;
            // A bot has at least two pairs in which to make its first move.
            const int count = isFirstRound ? std::max(pairsPerRound, 2) : pairsPerRound;
            std::vector<GamePair> pairs;
            for (; played < all && std::ssize(pairs) < count; played += 2) {
                pairs.push_back(pairFor(played, played, 0, place));
            }
            play(isFirstRound ? afterQualifying(std::move(pairs)) : std::move(pairs));
            againstLevels[level] = evidenceAgainst(place);
            if (!report_.games.empty()) {
                report_.level = levelFor(againstLevels);
                level = nearestLevel(report_.level->value);
            }
        }
    }

    /// The first player's results, in which a trial counts for no more than two games.
    Results evidenceAgainst(std::size_t place) const {
        Results results;
        for (const Trial& trial : trialsOf(report_, 0, place)) {
            const int games = std::min(trial.games, 2);
            const auto halves =
                static_cast<int>(std::lround(2 * games * trial.points / trial.games));
            results = {results.wins + halves / 2, results.draws + halves % 2,
                       results.losses + games - (halves + 1) / 2};
        }
        return results;
    }

    /// The next pair of two players who have `played` games with each other so far.
    GamePair pairFor(int number, int played, std::size_t one, std::size_t other) const {
        const Game& opening = openings_[static_cast<std::size_t>(played / 2)];
        GamePair pair{{number, one, other, opening.moveCount(), opening}};
        if (played + 1 < report_.rules.games) {
            pair.push_back({number + 1, other, one, opening.moveCount(), opening});
        }
        return pair;
    }

    std::size_t placeOfLevel(int level) {
        for (std::size_t place = 1; place < report_.players.size(); ++place) {
            if (report_.players[place].contestant.level == level) {
                return place;
            }
        }
        Contestant contestant = Contestant::computer(level);
        contestant.name +=
            personKey(contestant.name) == personKey(report_.players[0].contestant.name) ? " #2"
                                                                                        : "";
        report_.players.push_back({contestant});
        return report_.players.size() - 1;
    }

    /// Plays enough of the pairs to give every bot two and every core one, disqualifies the bots
    /// that made no move in those, and returns the pairs that are still to be played. All cores
    /// wait for that decision, so that the rest of the schedule does not rest on timing.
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
        const auto remaining = static_cast<std::size_t>(
            std::ranges::count_if(std::span(report_.players).first(players),
                                  [](const Standing& player) { return !player.disqualification; }));
        if (remaining < players) {
            progress_.planned = remaining < 2 ? 0 : gamesInAll(remaining, report_.rules);
        }
        return later;
    }

    /// The lanes take `run` pairs each in turn. Their shares are fixed, because a bot may have dice
    /// of its own, so which games each of its copies gets must not rest on timing.
    void play(std::vector<GamePair> pairs, std::size_t run = 1) {
        const auto playShareOf = [&](std::size_t lane) {
            for (std::size_t index = 0; index < pairs.size() && !stop_.stop_requested(); ++index) {
                if (index / run % lanes_.size() == lane) {
                    for (MatchGame& entry : pairs[index]) {
                        lanes_[lane].play(entry, report_.players, stop_.get_token());
                    }
                    scorer_.take(std::move(pairs[index]));
                }
            }
        };
        std::vector<std::future<void>> work;
        stopOnFailure([&] {
            for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
                work.push_back(std::async(
                    std::launch::async, [&, lane] { stopOnFailure([&] { playShareOf(lane); }); }));
            }
        });
        std::ranges::for_each(work, &std::future<void>::get);
        // A bot that was stopped early has not had all its chances to move.
        if (!stop_.stop_requested()) {
            scorer_.disqualifyMuteBots();
        }
    }

    /// A lack of threads, processes, descriptors or memory must not cost the results so far.
    void stopOnFailure(const auto& work) {
        try {
            work();
        } catch (const std::exception& error) {
            scorer_.fail(error.what());
            stop_.request_stop();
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

Contestant Contestant::computer(int level) {
    return {"level " + std::to_string(level), level};
}

int gamesInAll(std::size_t contestants, const MatchRules& rules) {
    return rules.games * std::max(static_cast<int>(contestants * (contestants - 1) / 2), 1);
}

MatchReport runMatch(const std::vector<Contestant>& contestants, const MatchRules& rules,
                     MatchProgress& progress, const std::stop_token& stop) {
    return Match(contestants, rules, progress).run(stop);
}

}  // namespace connect4
