#include "match/lane.hpp"

#include <algorithm>
#include <chrono>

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
        const std::size_t player = entry.playerOf(game.turn());
        const play::Choice choice = choose(player, players[player].contestant, game, stop);
        if (stop.stop_requested()) {
            return;
        }
        if (const auto* const forfeit = std::get_if<play::Forfeit>(&choice)) {
            entry.forfeit = *forfeit;
            entry.result = Result::forfeitOf(game.turn());
        } else {
            game.play(std::get<int>(choice));
            entry.result = Result::of(game);
        }
    }
    if (rules_.grades && entry.result.isOver()) {
        entry.grades = gradeMoves(engine_, game, entry.given, stop);
    }
}

play::Choice Lane::choose(std::size_t player, const Contestant& contestant, const Game& game,
                          const std::stop_token& stop) {
    if (contestant.level) {
        return computer_.chooseMove(game, *contestant.level, stop);
    }
    const play::Chooser& bot = botOf(player, contestant);
    const auto start = std::chrono::steady_clock::now();
    play::Choice choice = bot(game, stop);
    if (std::holds_alternative<int>(choice)) {
        seconds_[player].push_back(
            std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return choice;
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

}  // namespace connect4
