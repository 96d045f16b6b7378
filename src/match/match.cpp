#include "match/match.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <future>
#include <iterator>
#include <map>
#include <mutex>
#include <set>
#include <span>
#include <tuple>
#include <utility>

#include "match/openings.hpp"
#include "match/score.hpp"
#include "play/live_game.hpp"
#include "solver/cores.hpp"

namespace connect4 {
namespace {

/// What one core plays with.
class Lane {
public:
    Lane(const MatchRules& rules, int core)
        : rules_(rules),
          core_(core),
          engine_({.threads = 1, .memoryMegabytes = 32}, rules.thinking),
          computer_(rules.seed, rules.thinking) {}

    /// One that `stop` cuts short is left with no result.
    void play(MatchGame& entry, const std::vector<Standing>& players, const std::stop_token& stop) {
        computer_.startGame(entry.number);
        LiveGame live(entry.game, {});
        while (!live.isOver()) {
            const std::size_t player = entry.playerOf(live.game().turn());
            const play::Choice choice =
                choose(player, players[player].contestant, live.game(), stop);
            if (stop.stop_requested()) {
                return;
            }
            if (const auto* const forfeit = std::get_if<play::Forfeit>(&choice)) {
                entry.forfeit = *forfeit;
                live.concede(Result::forfeitOf(live.game().turn()));
            } else {
                live.play(std::get<int>(choice));
            }
        }
        entry.game = live.game();
        entry.result = live.result();
        if (rules_.grades) {
            entry.grades = gradeMoves(engine_, entry.game, entry.given, stop);
        }
    }

    Engine& engine() { return engine_; }
    const std::vector<double>& secondsOf(std::size_t player) { return seconds_[player]; }

private:
    play::Choice choose(std::size_t player, const Contestant& contestant, const Game& game,
                        const std::stop_token& stop) {
        if (contestant.level) {
            return computer_.chooseMove(game, *contestant.level, stop);
        }
        play::Chooser& bot = bots_[player];
        if (!bot) {
            bot = contestant.startBot(core_);
        }
        const auto start = std::chrono::steady_clock::now();
        play::Choice choice = bot(game, stop);
        if (std::holds_alternative<int>(choice)) {
            seconds_[player].push_back(
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
        }
        return choice;
    }

    MatchRules rules_;
    int core_;
    Engine engine_;
    Opponent computer_;
    std::map<std::size_t, play::Chooser> bots_;
    std::map<std::size_t, std::vector<double>> seconds_;
};

/// Finds a bot that only ever forfeits. Any thread may use it.
class MuteBots {
public:
    /// Returns whether there is one beyond doubt, so that the match is not worth going on with.
    bool note(const MatchGame& entry) {
        constexpr int chances = 4;
        const std::scoped_lock lock(mutex_);
        for (int move = entry.given; move < entry.game.moveCount(); ++move) {
            movers_.insert(move % 2 == 0 ? entry.first : entry.second);
        }
        const std::size_t last = entry.playerOf(entry.game.turn());
        if (!entry.forfeit || movers_.contains(last)) {
            return false;
        }
        forfeits_[last].push_back(*entry.forfeit);
        return forfeits_[last].size() >= chances;
    }

    /// Once no game is being played.
    void throwIfAny(const std::vector<Standing>& players) const {
        for (const auto& [player, forfeits] : forfeits_) {
            if (!movers_.contains(player)) {
                throw BotNeverMoved(players[player].contestant.name, forfeits.front());
            }
        }
    }

private:
    std::mutex mutex_;
    std::set<std::size_t> movers_;
    std::map<std::size_t, std::vector<play::Forfeit>> forfeits_;
};

class Match {
public:
    Match(const std::vector<Contestant>& contestants, const MatchRules& rules,
          MatchProgress& progress)
        : report_{rules, contestants.size()}, progress_(progress) {
        const auto pairs = static_cast<std::size_t>(rules.games + 1) / 2;
        openings_ = rules.hasOpenings ? balancedOpenings(rules.size, pairs, rules.seed)
                                      : std::vector(pairs, Game(rules.size));
        for (const Contestant& contestant : contestants) {
            report_.players.push_back({contestant});
        }
        const int cores = std::min(search::usableCores(), gamesInAll(contestants.size(), rules));
        for (int core = 0; core < cores; ++core) {
            lanes_.emplace_back(rules, core);
        }
    }

    MatchReport run(const std::stop_token& stop) {
        const std::stop_callback passOn(stop, [this] { stop_.request_stop(); });
        report_.entered == 1 ? findLevel() : playEachAgainstEach();
        mute_.throwIfAny(report_.players);
        report_.isInterrupted =
            std::ssize(report_.games) < gamesInAll(report_.entered, report_.rules);
        for (std::size_t player = 0; player < report_.entered; ++player) {
            std::vector<double>& seconds = report_.players[player].seconds;
            for (Lane& lane : lanes_) {
                std::ranges::copy(lane.secondsOf(player), std::back_inserter(seconds));
            }
            std::ranges::sort(seconds);
            findBlunders(player);
        }
        return std::move(report_);
    }

private:
    /// An opening at a time, so that an interrupted match has been fair to all.
    void playEachAgainstEach() {
        std::vector<MatchGame> games;
        int pairs = 0;
        for (int played = 0; played < report_.rules.games; played += 2) {
            for (std::size_t one = 0; one < report_.entered; ++one) {
                for (std::size_t other = one + 1; other < report_.entered; ++other) {
                    addPair(games, 2 * pairs++, played, one, other);
                }
            }
        }
        play(std::move(games));
    }

    void findLevel() {
        constexpr int rounds = 10;
        const int all = report_.rules.games;
        const int gamesPerRound = std::max(all / rounds / 2 * 2, 2);
        std::map<int, Results> againstLevels;
        for (int played = 0, level = 4; played < all && !stop_.stop_requested();) {
            const std::size_t place = placeOfLevel(level);
            std::vector<MatchGame> games;
            for (; played < all && std::ssize(games) < gamesPerRound; played += 2) {
                addPair(games, played, played, 0, place);
            }
            play(std::move(games));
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

    /// For two who have `played` games so far. With an odd count, the last has no partner.
    void addPair(std::vector<MatchGame>& games, int number, int played, std::size_t one,
                 std::size_t other) const {
        const Game& opening = openings_[static_cast<std::size_t>(played / 2)];
        games.push_back({number, one, other, opening.moveCount(), opening});
        if (played + 1 < report_.rules.games) {
            games.push_back({number + 1, other, one, opening.moveCount(), opening});
        }
    }

    std::size_t placeOfLevel(int level) {
        for (std::size_t place = 1; place < report_.players.size(); ++place) {
            if (report_.players[place].contestant.level == level) {
                return place;
            }
        }
        Contestant contestant = Contestant::computer(level);
        contestant.name += contestant.name == report_.players[0].contestant.name ? " (B)" : "";
        report_.players.push_back({contestant});
        return report_.players.size() - 1;
    }

    void play(std::vector<MatchGame> games) {
        // Which games a bot gets must not hang on timing: it may have dice of its own.
        std::vector<std::future<void>> work;
        work.reserve(lanes_.size());
        for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
            work.push_back(std::async(std::launch::async, [&, lane] {
                for (std::size_t index = lane; index < games.size() && !stop_.stop_requested();
                     index += lanes_.size()) {
                    lanes_[lane].play(games[index], report_.players, stop_.get_token());
                    noteProgress(games[index]);
                }
            }));
        }
        std::ranges::for_each(work, &std::future<void>::get);
        for (MatchGame& game : games) {
            if (game.result.isOver()) {
                tally(game);
                report_.games.push_back(std::move(game));
            }
        }
    }

    void noteProgress(const MatchGame& game) {
        ++progress_.games;
        if (game.result.winner && (game.first == 0 || game.second == 0)) {
            ++(game.playerOf(*game.result.winner) == 0 ? progress_.wins : progress_.losses);
        }
        if (mute_.note(game)) {
            stop_.request_stop();
        }
    }

    void tally(const MatchGame& game) {
        for (const Side side : {Side::First, Side::Second}) {
            Results& results = report_.players[game.playerOf(side)].results;
            results.wins += game.result.winner == side ? 1 : 0;
            results.draws += game.result.winner ? 0 : 1;
            results.losses += game.result.winner == opponent(side) ? 1 : 0;
        }
        for (const GradedMove& move : game.grades) {
            Standing& player = report_.players[game.playerOf(move.side())];
            ++player.graded;
            player.perfect += move.isPerfect() ? 1 : 0;
            player.good += move.outcomesLost() == 0 ? 1 : 0;
        }
    }

    /// The worst are those whose cost was nearest, and so should have been seen.
    void findBlunders(std::size_t player) {
        constexpr std::size_t blundersShown = 3;
        // By the place in that order, and then by the moves, so that none comes twice.
        std::map<std::tuple<int, int, std::string>, Game> blunders;
        for (const MatchGame& entry : report_.games) {
            for (const GradedMove& move : entry.grades) {
                if (move.outcomesLost() > 0 && entry.playerOf(move.side()) == player) {
                    const Game before = entry.game.upTo(move.number - 1);
                    const int distance =
                        Verdict::of(before, std::max(move.best, -move.played)).moves;
                    const Game after = entry.game.upTo(move.number);
                    blunders.try_emplace({distance, -move.outcomesLost(), after.moveString()},
                                         after);
                }
            }
        }
        std::vector<ReviewedMove>& worst = report_.players[player].blunders;
        for (auto next = blunders.begin();
             next != blunders.end() && worst.size() < blundersShown && !stop_.stop_requested();
             ++next) {
            ReviewedMove move =
                reviewLastMove(lanes_.front().engine(), next->second, stop_.get_token());
            if (move.remark == ReviewedMove::Remark::Error) {
                worst.push_back(std::move(move));
            }
        }
    }

    MatchReport report_;
    MatchProgress& progress_;
    std::stop_source stop_;
    MuteBots mute_;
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
