// Each claim that lets the search skip something, checked on its own against minimax.

#include <gtest/gtest.h>

#include <set>

#include "solver/pairing.hpp"
#include "solver/transposition_table.hpp"
#include "support/minimax.hpp"
#include "support/naive_board.hpp"

namespace connect4::test {
namespace {

using namespace search;
using WideRules = Rules<WideGeometry>;

template <class Check>
void forLatePositions(int perSize, Check check) {
    std::mt19937 random(9);
    for (const Size size : allSizes()) {
        const WideRules rules(size);
        for (int trial = 0; trial < perSize; ++trial) {
            const Game game = randomPosition(size, 3 + trial % 9, random);
            SCOPED_TRACE(size.toString() + ' ' + game.moveString());
            check(game, rules, rules.positionAfter(game.moves()));
        }
    }
}

TEST(Pruning, TheBoundsWithoutSearchHoldTheScore) {
    forLatePositions(18, [](const Game& game, const WideRules& rules, const auto& position) {
        const int score = minimaxScore(game);
        EXPECT_LE(rules.boundsWithoutSearch(position).lowest, score);
        EXPECT_GE(rules.boundsWithoutSearch(position).highest, score);
    });
}

TEST(Pruning, AMoveIsUnsafeExactlyIfItLosesAtOnce) {
    forLatePositions(9, [](const Game& game, const WideRules& rules, const auto& position) {
        const bool canWin = (position.myThreats & rules.playableCells(position.occupied)) != 0;
        for (int column = 1; column <= game.size().columns() && !canWin; ++column) {
            if (game.canPlay(column)) {
                EXPECT_EQ((position.moves & columnCells(rules.geometry, column - 1)) == 0,
                          minimaxScore(game, column) == -rules.winAt(position.discs + 2));
            }
        }
    });
}

TEST(Pruning, WhatAPairingProvesIsTrue) {
    std::set<std::string> kindsSeen;
    forLatePositions(90, [&](const Game& game, const WideRules& rules, const auto& position) {
        if (rules.boundsWithoutSearch(position).isExact()) {
            return;
        }
        const bool odd = (rules.cells() - position.discs) % 2 == 1;
        const auto pairing = planPairing(rules, position.occupied, position.theirThreats, odd);
        for (int beta = 5; beta >= 0; --beta) {
            if (const auto proven = provenByPairing(rules, pairing, position.theirs(),
                                                    position.occupied, position.discs, beta)) {
                EXPECT_GE(*proven, beta);
                EXPECT_GE(-minimaxScore(game), *proven);
                const bool ceiling = pairing.reach != rules.emptyCells(position.occupied);
                kindsSeen.insert(std::string(odd ? "odd" : "even") + (ceiling ? " ceiling" : "") +
                                 (*proven > 0 ? " win" : ""));
                break;
            }
        }
    });
    EXPECT_EQ(kindsSeen, (std::set<std::string>{"even", "even win", "even ceiling win", "odd",
                                                "odd ceiling win"}));
}

TEST(Pruning, ThePairingExampleInTheHeaderIsWorkedRightly) {
    const Rules<NarrowGeometry> rules(Size(4, 4));
    const auto position = rules.positionAfter(std::vector{2, 4, 3, 3, 3, 4, 4, 2});
    EXPECT_EQ(countCells(planPairing(rules, position.occupied, position.theirThreats, false).reach),
              5);
    EXPECT_EQ(provenByPairing(rules, position, 1), 2);
    EXPECT_EQ(provenByPairing(rules, position, 3), std::nullopt);
}

template <class Word>
void checkNoFalseHit(std::size_t megabytes, int keyBits) {
    const ZeroedMemory memory(megabytes);
    const TranspositionTable<Word> table(memory);
    const Word stored = 0x0102030405060708;
    const Word hash = TranspositionTable<Word>::hashOf(stored);
    table.store(hash, {-3, 28}, 1);
    table.store(hash, {-28, 5}, 1);
    EXPECT_EQ(table.probe(hash), (ScoreRange{-3, 5}));
    for (int bit = 0; bit < keyBits; ++bit) {
        EXPECT_GT(table.probe(TranspositionTable<Word>::hashOf(stored ^ (Word{1} << bit))).highest,
                  28)
            << bit;
    }
    // The nearest hashes that have the same tag must land in other buckets.
    if constexpr (sizeof(Word) == 8) {
        for (Word top = 1; top < 65536; ++top) {
            ASSERT_GT(table.probe(hash + (top << 48)).highest, 28) << megabytes;
        }
    }
}

TEST(TranspositionTable, NeverTakesOneKeyForAnother) {
    for (const std::size_t megabytes : {1U, 3U, 7U}) {
        checkNoFalseHit<std::uint64_t>(megabytes, 64);
        checkNoFalseHit<__uint128_t>(megabytes, 90);
    }
}

}  // namespace
}  // namespace connect4::test
