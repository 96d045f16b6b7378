#include "coach/puzzle.hpp"

#include <cassert>

#include "coach/dice.hpp"
#include "coach/hint.hpp"
#include "coach/opponent.hpp"
#include "coach/tactics.hpp"

namespace connect4 {
namespace {

/// With no node budget: a search this shallow ends soon on any size, and must be exact.
Analysis lookAhead(Coach& coach, const Game& game, int discs) {
    return analyse(coach.solverFor(game), game, {.discsAhead = discs});
}

}  // namespace

std::optional<Puzzle> puzzleAt(Coach& coach, const Game& game, int longest) {
    const Verdict verdict =
        Verdict::of(game, coach.solverFor(game).solve(game, {.discsAhead = 2 * longest - 1}));
    if (!verdict.isWinWithin(longest)) {
        return std::nullopt;
    }
    const Analysis analysis = lookAhead(coach, game, 2 * verdict.moves - 1);
    if (analysis.best.size() != 1) {
        return std::nullopt;
    }
    return Puzzle{game, verdict.moves, analysis.best.front()};
}

Puzzle generatePuzzle(std::uint64_t seed, std::optional<int> winIn, const std::stop_token& stop) {
    assert(!winIn || (*winIn >= 1 && *winIn <= longestPuzzle));
    constexpr int fewestDiscs = 10;
    Dice dice(seed);
    const int length = winIn.value_or(2 + dice.below(3));
    Opponent player(dice.next());
    Coach coach({.threads = 1, .memoryMegabytes = 1});
    while (!stop.stop_requested()) {
        player.startAnotherGame();
        const int level = 3 + dice.below(3);
        for (Game game; !game.isOver(); game.play(player.chooseMove(game, level))) {
            const std::optional<Puzzle> puzzle =
                game.moveCount() < fewestDiscs ? std::nullopt : puzzleAt(coach, game, length);
            // Having to block is no puzzle, even if it happens to win.
            if (puzzle && puzzle->winIn == length &&
                (length == 1 || winningColumns(game, opponent(game.turn())).empty())) {
                return *puzzle;
            }
        }
    }
    return {};
}

std::vector<Puzzle> missedWins(Coach& coach, const Game& game, Side side) {
    std::vector<Puzzle> puzzles;
    for (int count = game.moveCount() - 1; count >= 0; --count) {
        const Game position = game.upTo(count);
        if (position.turn() != side) {
            continue;
        }
        const std::optional<Puzzle> puzzle = puzzleAt(coach, position);
        const Game played = game.upTo(count + 1);
        if (puzzle && played.moves().back() != puzzle->solution) {
            SearchLimits limits = coach.limitsFor(game, 100'000);
            limits.window = {-1, 0};
            if (puzzle->winIn <= 2 ||
                coach.budgetedSolverFor(game).solve(played, limits).lowest >= 0) {
                puzzles.push_back(*puzzle);
            }
        }
    }
    return puzzles;
}

Analysis PuzzleAttempt::analysis(Coach& coach) const {
    return lookAhead(coach, game_, 2 * movesLeft_ - 1);
}

HintStep PuzzleAttempt::takeHint(Coach& coach) {
    lastHint_ = HintStep::after(lastHint_);
    return {provenHint(coach.solverFor(game_), game_, analysis(coach), {}, Pace::Fastest),
            lastHint_};
}

Refutation PuzzleAttempt::refute(Coach& coach, int column, const std::stop_token& stop) const {
    const Game next = game_.after(column);
    if (next.isOver()) {
        return {Verdict::of(game_, {0, 0}), std::nullopt};
    }
    const Analysis replies = coach.analyse(next, stop);
    Refutation refutation{Verdict::of(game_, -replies.position.range), hintFor(next, replies)};
    if (refutation.verdict.kind == Verdict::Kind::Loss) {
        refutation.proof = prove(coach.solverFor(next), next, next.turn(),
                                 coach.limitsFor(next, 250'000, stop), Pace::Simplest, shortLead);
    }
    return refutation;
}

bool PuzzleAttempt::tryColumn(Coach& coach, int column) {
    assert(game_.canPlay(column));
    if (!analysis(coach).column(column)->isWinWithin(movesLeft_)) {
        return false;
    }
    game_.play(column);
    --movesLeft_;
    lastHint_ = HintStep::Kind::Nudge;
    if (!game_.isOver()) {
        game_.play(hintFor(game_, lookAhead(coach, game_, 2 * movesLeft_)).column);
    }
    return true;
}

}  // namespace connect4
