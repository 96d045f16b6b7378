#include "match/lane.hpp"

#include <algorithm>
#include <chrono>
#include <exception>
#include <future>

#include "match/grading.hpp"

namespace connect4 {

Lane::Lane(const MatchRules& rules, int number, int lanes)
    : rules_(rules),
      number_(number),
      lanes_(lanes),
      engine_({.threads = 1, .memoryMegabytes = 32}, rules.thinking),
      computer_(rules.seed, rules.thinking) {}

void Lane::play(MatchGame& entry, std::span<const Standing> players, const std::stop_token& stop) {
    computer_.startGame(entry.number);
    Game& game = entry.game;
    while (!entry.result.isOver() && !stop.stop_requested()) {
        const std::size_t player = entry.playerToMove();
        const Contestant& contestant = players[player].contestant;
        const play::Chooser* const bot = contestant.level ? nullptr : &botOf(player, contestant);
        const auto start = std::chrono::steady_clock::now();
        const play::Choice choice = bot != nullptr
                                        ? (*bot)(game, stop)
                                        : computer_.chooseMove(game, *contestant.level, stop);
        const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
        if (stop.stop_requested()) {
            return;
        }
        if (const auto* const forfeit = std::get_if<play::Forfeit>(&choice)) {
            entry.forfeit = *forfeit;
            entry.result = Result::forfeitOf(game.turn());
        } else {
            game.play(std::get<int>(choice));
            entry.seconds.push_back(time.count());
            entry.result = Result::of(game);
        }
    }
    if (rules_.grades && entry.result.isOver()) {
        entry.grades = gradeMoves(engine_, game, entry.given, stop);
    }
}

play::Chooser& Lane::botOf(std::size_t player, const Contestant& contestant) {
    const auto running =
        std::ranges::find_if(bots_, [&](const auto& bot) { return bot.first == player; });
    if (running != bots_.end()) {
        bots_.splice(bots_.end(), bots_, running);
        return running->second;
    }
    if (std::ssize(bots_) >= rules_.mostLiveBots / lanes_) {
        bots_.pop_front();
    }
    const int copy = number_ + lanes_ * copiesStarted_[player]++;
    return bots_.emplace_back(player, contestant.startBot(copy)).second;
}

std::string playOnLanes(std::span<Lane> lanes, std::vector<GamePair> pairs, std::size_t run,
                        Scorer& scorer, std::stop_source& stop) {
    std::string failure;
    const auto stopOnFailure = [&](const auto& work) {
        try {
            work();
        } catch (const std::exception& error) {
            // Only the first request returns true, so only one thread writes the cause.
            if (stop.request_stop()) {
                failure = error.what();
            }
        }
    };
    const auto playShareOf = [&](std::size_t lane) {
        for (std::size_t index = 0; index < pairs.size() && !stop.stop_requested(); ++index) {
            if (index / run % lanes.size() == lane) {
                for (MatchGame& entry : pairs[index]) {
                    lanes[lane].play(entry, scorer.players(), stop.get_token());
                }
                scorer.take(std::move(pairs[index]));
            }
        }
    };
    std::vector<std::future<void>> threads;
    stopOnFailure([&] {
        for (std::size_t lane = 0; lane < lanes.size(); ++lane) {
            threads.push_back(std::async(std::launch::async,
                                         [&, lane] { stopOnFailure([&] { playShareOf(lane); }); }));
        }
    });
    std::ranges::for_each(threads, &std::future<void>::get);
    return failure;
}

}  // namespace connect4
