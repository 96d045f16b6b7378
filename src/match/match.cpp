#include "match/match.hpp"

#include <algorithm>
#include <future>
#include <map>
#include <span>
#include <tuple>
#include <utility>

#include "match/openings.hpp"
#include "play/live_game.hpp"
#include "solver/cores.hpp"

namespace connect4 {
namespace {

/// What one core plays with.
class Lane {
public:
    explicit Lane(const MatchRules& rules)
        : rules_(rules),
          engine_({.threads = 1, .memoryMegabytes = 32}, rules.thinking),
          computer_(rules.seed, rules.thinking) {}

    void play(MatchGame& entry, int number, const std::vector<Standing>& players,
              const std::stop_token& stop) {
        computer_.startGame(number);
        LiveGame live(entry.game, {});
        while (!live.isOver() && !stop.stop_requested()) {
            const std::size_t player = entry.playerOf(live.game().turn());
            const play::Choice choice =
                choose(player, players[player].contestant, live.game(), stop);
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

private:
    play::Choice choose(std::size_t player, const Contestant& contestant, const Game& game,
                        const std::stop_token& stop) {
        if (contestant.level) {
            return computer_.chooseMove(game, *contestant.level, stop);
        }
        play::Chooser& bot = bots_[player];
        if (!bot) {
            bot = contestant.startBot();
        }
        return bot(game, stop);
    }

    MatchRules rules_;
    Engine engine_;
    Opponent computer_;
    std::map<std::size_t, play::Chooser> bots_;
};

class Match {
public:
    Match(const Contestant& one, const MatchRules& rules, MatchProgress& progress,
          const std::stop_token& stop)
        : report_{rules, {{one}}},
          progress_(progress),
          stop_(stop),
          openings_(balancedOpenings(rules.size, static_cast<std::size_t>(rules.games + 1) / 2,
                                     rules.seed)) {
        for (int core = std::min(search::usableCores(), rules.games); core > 0; --core) {
            lanes_.emplace_back(rules);
        }
    }

    void playAgainst(const Contestant& other) {
        report_.players.push_back({other});
        playRound(1, gamesLeft());
    }

    void findLevel() {
        constexpr int rounds = 10;
        constexpr int firstLevel = 4;
        const int gamesPerRound = std::max(report_.rules.games / rounds / 2 * 2, 2);
        std::map<int, Results> againstLevels;
        for (int level = firstLevel; gamesLeft() > 0 && !stop_.stop_requested();) {
            const std::size_t place = placeOfLevel(level);
            playRound(place, std::min(gamesPerRound, gamesLeft()));
            const Results& theirs = report_.players[place].results;
            againstLevels[level] = {theirs.losses, theirs.draws, theirs.wins};
            report_.level = levelFor(againstLevels);
            level = nearestLevel(report_.level->value);
        }
    }

    MatchReport finish() {
        const std::size_t entered = report_.level ? 1 : 2;
        for (std::size_t player = 0; player < entered && !stop_.stop_requested(); ++player) {
            findBlunders(player);
        }
        return std::move(report_);
    }

private:
    int gamesLeft() const { return report_.rules.games - static_cast<int>(report_.games.size()); }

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

    void playRound(std::size_t other, int count) {
        std::vector<MatchGame>& games = report_.games;
        const std::size_t begin = games.size();
        for (; count > 0; --count) {
            const Game& opening = openings_[games.size() / 2];
            const bool starts = games.size() % 2 == 0;
            games.push_back({starts ? 0 : other, starts ? other : 0, opening.moveCount(), opening});
        }
        // Which games a bot gets must not hang on timing: it may have dice of its own.
        std::vector<std::future<void>> work;
        work.reserve(lanes_.size());
        for (std::size_t lane = 0; lane < lanes_.size(); ++lane) {
            work.push_back(std::async(std::launch::async, [&, lane] {
                for (std::size_t index = begin + lane;
                     index < games.size() && !stop_.stop_requested(); index += lanes_.size()) {
                    lanes_[lane].play(games[index], static_cast<int>(index), report_.players,
                                      stop_);
                    noteProgress(games[index]);
                }
            }));
        }
        std::ranges::for_each(work, &std::future<void>::get);
        for (const MatchGame& game : std::span(games).subspan(begin)) {
            tally(game);
        }
    }

    void noteProgress(const MatchGame& game) {
        ++progress_.games;
        if (game.result.winner) {
            ++(game.playerOf(*game.result.winner) == 0 ? progress_.wins : progress_.losses);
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
        for (auto next = blunders.begin(); next != blunders.end() && worst.size() < blundersShown;
             ++next) {
            ReviewedMove move = reviewLastMove(lanes_.front().engine(), next->second, stop_);
            if (move.remark == ReviewedMove::Remark::Error) {
                worst.push_back(std::move(move));
            }
        }
    }

    MatchReport report_;
    MatchProgress& progress_;
    const std::stop_token& stop_;
    std::vector<Game> openings_;
    std::vector<Lane> lanes_;
};

}  // namespace

Contestant Contestant::computer(int level) {
    return {"level " + std::to_string(level), level};
}

MatchReport runMatch(const Contestant& one, const std::optional<Contestant>& other,
                     const MatchRules& rules, MatchProgress& progress,
                     const std::stop_token& stop) {
    Match match(one, rules, progress, stop);
    other ? match.playAgainst(*other) : match.findLevel();
    return match.finish();
}

}  // namespace connect4
