#include "support/naive_checks.hpp"

namespace connect4::test {
namespace {

bool effectIsTrue(const Game& game, int column, const Effect& effect) {
    const NaiveBoard before = naiveBoardOf(game);
    const NaiveBoard after = naiveBoardOf(game.after(column));
    const Cell landed = nextCellIn(before, column);
    const char mover = discOf(game.turn());
    const char other = discOf(opponent(game.turn()));
    const auto fourIsOpenTo = [&](char disc) {
        return std::ranges::count(*effect.four, landed) == 1 &&
               std::ranges::all_of(*effect.four, [&](Cell cell) {
                   return before.at(cell.column, cell.row) == '.' ||
                          before.at(cell.column, cell.row) == disc;
               });
    };
    const bool threatsAreNew = std::ranges::all_of(effect.threats, [&](Cell cell) {
        return completesFour(after, cell, mover) && !completesFour(before, cell, mover);
    });
    switch (effect.kind) {
    case Effect::Kind::MakesFour:
        return after.topDiscWins(column) && fourIsOpenTo(mover);
    case Effect::Kind::Blocks:
        return completesFour(before, landed, other) && fourIsOpenTo(other) && threatsAreNew;
    case Effect::Kind::Undercuts:
        return threatsAreNew && completesFour(after, above(effect.threats.at(0)), other);
    case Effect::Kind::Threatens:
        return threatsAreNew && !effect.threats.empty();
    case Effect::Kind::Spoils:
        return fourIsOpenTo(other);
    case Effect::Kind::Builds:
        return fourIsOpenTo(mover);
    case Effect::Kind::Waits:
        break;
    }
    return std::ranges::none_of(std::array{mover, other}, [&](char disc) {
        NaiveBoard filled = before;
        while (!filled.isFull()) {
            filled.insert(disc, freeColumns(filled).front());
        }
        return std::ranges::count(filled.winningLine(), landed) > 0;
    });
}

TEST(Effect, OfEveryKindIsTrue) {
    std::mt19937 random(24);
    std::set<Effect::Kind> kinds;
    for (int trial = 0; trial < 200; ++trial) {
        const Game game =
            randomPosition(proofSizes.at(static_cast<std::size_t>(trial) % proofSizes.size()),
                           4 + trial % 19, random);
        for (const int column : freeColumns(naiveBoardOf(game))) {
            const Effect effect = effectOf(game, column);
            EXPECT_TRUE(effectIsTrue(game, column, effect)) << game.moveString() << ' ' << column;
            kinds.insert(effect.kind);
        }
    }
    EXPECT_EQ(kinds.size(), 7U);
}

TEST(Effect, CountsTheFoursThatEitherSideCouldStillMake) {
    EXPECT_EQ(foursAtStake(Game(), 1), 3);
    EXPECT_EQ(foursAtStake(Game(), 4), 7);
    // Of the four in row 1, both sides have a disc in those that pass through columns 2 and 3.
    EXPECT_EQ(foursAtStake(Game::fromMoves("23"), 4), 5);
}

}  // namespace
}  // namespace connect4::test
