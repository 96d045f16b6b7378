#include "play/thinker.hpp"

#include <random>
#include <utility>

namespace connect4::play {

Thinker::Thinker(std::optional<std::uint64_t> seed, double thinking, Chooser bot,
                 const SolverOptions& options)
    : seeded_(seed.has_value()),
      opponent_(seed ? *seed : std::random_device()(), thinking),
      engine_(options, thinking),
      bot_(std::move(bot)) {
    // With a seed, this is the only call, so every game is played alike whatever came before it.
    opponent_.startAnotherGame();
}

Answer Thinker::answer(const Question& question, const std::stop_token& stop) {
    if (std::exchange(gameNumber_, question.gameNumber) != question.gameNumber && !seeded_) {
        opponent_.startAnotherGame();
    }
    const Game& game = question.game;
    switch (question.kind) {
    case Question::Kind::Analysis:
        return {question.ticket, engine_.analyse(game, stop)};
    case Question::Kind::Hint:
        return {question.ticket, engine_.hint(game, stop)};
    case Question::Kind::Outlook:
        return {question.ticket,
                opponent_.isProvenLost(game, opponent(*question.players.onlyComputer()), stop)};
    case Question::Kind::Move:
        break;
    }
    const Player& mover = question.players[game.turn()];
    if (mover.seat == Seat::Bot) {
        return std::visit([&](auto choice) { return Answer{question.ticket, std::move(choice)}; },
                          bot_(game, stop));
    }
    return {question.ticket, mover.fitted ? opponent_.chooseMove(game, *mover.fitted, stop)
                                          : opponent_.chooseMove(game, *mover.level, stop)};
}

}  // namespace connect4::play
