#include "support/scores.hpp"

namespace connect4::test {
namespace {

bool wouldWin(const Game& game, Side side, int column) {
    NaiveBoard board(game.size());
    int discs = 0;
    for (const int played : game.moves()) {
        board.insert(discs++ % 2 == 0 ? 'B' : 'Y', played);
    }
    return board.insert(discOf(side), column) && board.topDiscWins(column);
}

bool reasonIsTrue(const Game& game, const Hint& hint) {
    const Side mover = game.turn();
    const int score = minimaxScore(game);
    const auto drawing = std::ranges::count_if(
        columnsFromCentre(game), [&](int column) { return minimaxScore(game, column) == 0; });
    switch (hint.reason) {
    case Reason::Wins:
        return wouldWin(game, mover, hint.column);
    case Reason::Blocks:
        return wouldWin(game, opponent(mover), hint.column);
    case Reason::KeepsTheWin:
        return score == (game.size().cells() + 3 - game.moveCount() - 2 * hint.verdict.moves) / 2;
    case Reason::OnlyDraw:
        return score == 0 && drawing == 1;
    case Reason::HoldsTheDraw:
        return score == 0 && drawing > 1;
    case Reason::ResistsLongest:
        return -score == (game.size().cells() + 2 - game.moveCount() - 2 * hint.verdict.moves) / 2;
    case Reason::LooksSafest:
        break;
    }
    return false;
}

TEST(Hint, IsABestMoveAndItsReasonIsTrue) {
    std::mt19937 random(14);
    Engine engine({.threads = 1});
    std::set<Reason> seen;
    for (int trial = 0; trial < 400; ++trial) {
        const Game game = randomPosition(trial < 200 ? Size() : Size(5, 5), 4 + trial % 8, random);
        const Hint hint = hintFor(game, engine.analyse(game));
        EXPECT_EQ(minimaxScore(game, hint.column), minimaxScore(game)) << game.moveString();
        EXPECT_TRUE(reasonIsTrue(game, hint)) << game.moveString();
        seen.insert(hint.reason);
    }
    EXPECT_EQ(seen.size(), 6U);
}

TEST(Hint, KnowsWhenOtherColumnsWalkIntoATrap) {
    Engine engine({.threads = 1});
    EXPECT_TRUE(engine.hint(Game::fromMoves("1516")).avoidsTrap);
    EXPECT_FALSE(engine.hint(Game::fromMoves("15")).avoidsTrap);
}

TEST(Hint, ClaimsNothingOnABoardTooBigToSolve) {
    const Game game(Size(9, 9));
    Solver solver(game.size());
    const Hint hint = hintFor(game, analyse(solver, game, {.nodes = 2000}));
    EXPECT_EQ(hint.reason, Reason::LooksSafest);
    EXPECT_EQ(hint.verdict.kind, Verdict::Kind::Unknown);
}

}  // namespace
}  // namespace connect4::test
