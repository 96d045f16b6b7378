// Every kind of claim that the coach makes, checked on the naive board by exhaustive play.

#include <gmock/gmock.h>

#include <set>

#include "coach/effect.hpp"
#include "coach/ending.hpp"
#include "coach/engine.hpp"
#include "coach/opponent.hpp"
#include "coach/review.hpp"
#include "support/minimax.hpp"
#include "support/naive_board.hpp"

namespace connect4::test {
namespace {

const std::array proofSizes{Size(), Size(5, 5), Size(6, 5), Size(8, 7), Size(9, 4)};

NaiveBoard naiveBoardOf(const Game& game) {
    NaiveBoard board(game.size());
    for (int discs = 0; const int column : game.moves()) {
        board.insert(discs++ % 2 == 0 ? 'B' : 'Y', column);
    }
    return board;
}

std::vector<int> freeColumns(const NaiveBoard& board) {
    std::vector<int> columns;
    for (int column = 1; column <= board.size().columns(); ++column) {
        if (board.hasRoom(column)) {
            columns.push_back(column);
        }
    }
    return columns;
}

Cell nextCellIn(const NaiveBoard& board, int column) {
    Cell cell{column, 1};
    while (board.at(column, cell.row) != '.') {
        ++cell.row;
    }
    return cell;
}

/// By filling the column up to the cell with discs of nobody's.
bool completesFour(NaiveBoard board, Cell cell, char disc) {
    if (cell.row < 1 || cell.row > board.size().rows() || board.at(cell.column, cell.row) != '.') {
        return false;
    }
    while (nextCellIn(board, cell.column) != cell) {
        board.insert('-', cell.column);
    }
    return board.insert(disc, cell.column) && board.topDiscWins(cell.column);
}

bool canWinAtOnce(const NaiveBoard& board, char disc) {
    return std::ranges::any_of(freeColumns(board), [&](int column) {
        return completesFour(board, nextCellIn(board, column), disc);
    });
}

/// The columns in which `mover` doesn't lose at once.
std::vector<int> safeColumns(const NaiveBoard& board, char mover, char other) {
    std::vector<int> columns = freeColumns(board);
    std::erase_if(columns, [&](int column) {
        NaiveBoard next = board;
        next.insert(mover, column);
        return !next.topDiscWins(column) && canWinAtOnce(next, other);
    });
    return columns;
}

bool pairsBeatEveryDefence(const NaiveBoard& board, const Proof& proof,
                           std::set<std::string>& seen) {
    const char winner = discOf(proof.winner);
    const char loser = discOf(opponent(proof.winner));
    if (board.isFull() || canWinAtOnce(board, loser)) {
        return false;
    }
    return !seen.insert(board.toString()).second ||
           std::ranges::all_of(safeColumns(board, loser, winner), [&](int column) {
               NaiveBoard next = board;
               const Cell played = nextCellIn(next, column);
               next.insert(loser, column);
               for (const auto& [first, second] : proof.pairs) {
                   if (first == played || second == played) {
                       const Cell answer = first == played ? second : first;
                       return nextCellIn(next, answer.column) == answer &&
                              next.insert(winner, answer.column) &&
                              pairsBeatEveryDefence(next, proof, seen);
                   }
               }
               return false;
           });
}

/// The count is of the cells below those under the threats, and the loser moves first in them.
void expectCountdownIsTrue(const Countdown& countdown, const Proof& proof) {
    const NaiveBoard start = naiveBoardOf(proof.afterLine());
    NaiveBoard board = start;
    for (const Cell threat : countdown.threats) {
        EXPECT_TRUE(completesFour(board, threat, discOf(proof.winner)));
    }
    int cells = 0;
    for (const int column : freeColumns(board)) {
        const auto isUnderAThreat = [&] {
            const Cell over = above(nextCellIn(board, column));
            return over.row <= proof.position.size().rows() &&
                   completesFour(start, over, discOf(proof.winner));
        };
        while (!isUnderAThreat() && board.insert('B', column)) {
            ++cells;
        }
    }
    EXPECT_EQ(countdown.freeCells, cells);
    EXPECT_EQ(cells % 2, 0);
    EXPECT_LE(proof.playedOut().moveCount(), proof.afterLine().moveCount() + cells + 2);
}

/// What follows the lead.
void expectProofHolds(const Proof& proof) {
    SCOPED_TRACE(proof.position.size().toString() + ' ' + proof.position.moveString());
    const char winner = discOf(proof.winner);
    Game game = proof.afterLead();
    for (const int column : proof.line) {
        if (game.turn() != proof.winner) {
            EXPECT_THAT(safeColumns(naiveBoardOf(game), discOf(game.turn()), winner),
                        testing::AnyOf(testing::IsEmpty(), testing::ElementsAre(column)));
        }
        game.play(column);
    }
    if (proof.pairs.empty()) {
        EXPECT_TRUE(naiveBoardOf(game).topDiscWins(game.moves().back()) &&
                    game.turn() != proof.winner);
        return;
    }
    std::set<std::string> seen;
    EXPECT_NE(game.turn(), proof.winner);
    EXPECT_TRUE(pairsBeatEveryDefence(naiveBoardOf(game), proof, seen));
    EXPECT_EQ(proof.playedOut().winner(), proof.winner);
    if (const std::optional<Countdown> countdown = countdownOf(proof)) {
        expectCountdownIsTrue(*countdown, proof);
    }
    if (const std::optional<Four> four = proof.sureFour()) {
        for (const Cell cell : *four) {
            EXPECT_TRUE(game.board().at(cell) == winner ||
                        std::ranges::count(proof.pairs, CellPair(below(cell), cell)) == 1);
        }
    }
}

std::string kindOf(const Proof& proof) {
    const auto across = std::ranges::count_if(
        proof.pairs, [](const CellPair& pair) { return pair.first.column != pair.second.column; });
    return proof.pairs.empty() ? "line" : "pairs across " + std::to_string(across);
}

TEST(Proof, OneWithNoLeadHoldsAgainstEveryDefence) {
    std::mt19937 random(21);
    std::set<std::string> kinds;
    for (const Size size : proofSizes) {
        for (int trial = 0; trial < 150; ++trial) {
            const Game game = randomPosition(size, 2 + trial % 17, random);
            for (const Side side : {Side::First, Side::Second}) {
                if (const std::optional<Proof> proof = directProof(game, side)) {
                    expectProofHolds(*proof);
                    kinds.insert({kindOf(*proof), countdownOf(*proof) ? "countdown" : ""});
                }
            }
        }
    }
    EXPECT_THAT(kinds, testing::IsSupersetOf({"line", "countdown", "pairs across 0",
                                              "pairs across 1", "pairs across 2"}));
}

/// Returns how many there are.
int checkObstacles(const Explanation& explanation) {
    const Game& game = explanation.position;
    int obstacles = 0;
    for (const Side side : {Side::First, Side::Second}) {
        NaiveBoard filled = naiveBoardOf(game);
        while (!filled.isFull()) {
            filled.insert(discOf(side), freeColumns(filled).front());
        }
        const std::optional<Obstacle> obstacle = obstacleOf(explanation, side);
        EXPECT_EQ(obstacle.has_value(), !filled.winningLine().empty()) << game.moveString();
        if (obstacle) {
            ++obstacles;
            EXPECT_THAT(filled.winningLine(), testing::IsSupersetOf(obstacle->four));
            EXPECT_THAT(obstacle->four, testing::Contains(obstacle->blockedAt));
            EXPECT_EQ(explanation.example().board().at(obstacle->blockedAt),
                      discOf(opponent(side)));
        }
    }
    return obstacles;
}

TEST(Explanation, EveryWinHasAProofWhoseLeadIsGoodPlayAndEveryDrawItsObstacles) {
    std::mt19937 random(22);
    int leads = 0;
    int obstacles = 0;
    for (const Size size : proofSizes) {
        Engine engine({.threads = 1, .memoryMegabytes = 1});
        for (int trial = 0; trial < 70; ++trial) {
            Game game = randomPosition(size, 4 + trial % 8, random);
            const Explanation explanation = engine.explain(game);
            const int score = minimaxScore(game);
            ASSERT_EQ(explanation.proof.has_value(), score != 0) << game.moveString();
            if (const std::optional<Proof>& proof = explanation.proof) {
                EXPECT_EQ(proof->winner == game.turn(), score > 0);
                expectProofHolds(*proof);
                leads += proof->lead.empty() ? 0 : 1;
                for (const int column : proof->lead) {
                    const int played = minimaxScore(game, column);
                    EXPECT_TRUE(game.turn() == proof->winner ? played > 0
                                                             : played == minimaxScore(game))
                        << game.moveString();
                    game.play(column);
                }
                continue;
            }
            obstacles += checkObstacles(explanation);
            for (const int column : explanation.drawingLine) {
                EXPECT_EQ(minimaxScore(game, column), 0);
                game.play(column);
            }
        }
    }
    EXPECT_GT(leads, 2);
    EXPECT_GT(obstacles, 10);
}

TEST(Explanation, ClaimsNothingOnABoardTooBigToSolve) {
    const Explanation explanation = Engine().explain(Game(Size(9, 9)));
    EXPECT_EQ(explanation.verdict.kind, Verdict::Kind::Unknown);
    EXPECT_EQ(explanation.example(), explanation.position);
}

TEST(Threats, AreTheEmptyCellsThatCompleteAFour) {
    std::mt19937 random(23);
    int stacked = 0;
    int useless = 0;
    for (int trial = 0; trial < 100; ++trial) {
        const Size size = proofSizes.at(static_cast<std::size_t>(trial) % proofSizes.size());
        const Game game = randomPosition(size, 12, random);
        const NaiveBoard board = naiveBoardOf(game);
        const Side side = trial % 2 == 0 ? Side::First : Side::Second;
        const auto is = [&](Side owner, Cell cell, int up) {
            return completesFour(board, {cell.column, cell.row + up}, discOf(owner));
        };
        std::vector<Threat> expected;
        for (int index = 0; index < size.cells(); ++index) {
            if (const Cell cell{index / size.rows() + 1, index % size.rows() + 1};
                is(side, cell, 0)) {
                expected.push_back({side, cell, nextCellIn(board, cell.column) == cell,
                                    (is(side, cell, 1) && !is(opponent(side), cell, 0)) ||
                                        (is(side, cell, -1) && !is(opponent(side), cell, -1)),
                                    is(opponent(side), cell, -1)});
            }
        }
        EXPECT_EQ(threatsOf(game.board(), side), expected) << game.moveString();
        stacked += std::ranges::any_of(expected, &Threat::stacked) ? 1 : 0;
        useless += std::ranges::any_of(expected, &Threat::useless) ? 1 : 0;
    }
    EXPECT_GT(std::min(stacked, useless), 3);
}

bool effectIsTrue(const Game& game, int column, const Effect& effect) {
    const NaiveBoard before = naiveBoardOf(game);
    const NaiveBoard after = naiveBoardOf(game.after(column));
    const char mover = discOf(game.turn());
    const char other = discOf(opponent(game.turn()));
    const auto fourIsOpenTo = [&](char disc) {
        return std::ranges::count(*effect.four, effect.cell) == 1 &&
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
        return completesFour(before, effect.cell, other) && fourIsOpenTo(other) && threatsAreNew;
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
        return std::ranges::count(filled.winningLine(), effect.cell) > 0;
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

Ending::Kind kindFaced(const NaiveBoard& board, char loser, char winner) {
    std::vector<int> blocks = freeColumns(board);
    std::erase_if(blocks, [&](int column) {
        return !completesFour(board, nextCellIn(board, column), winner);
    });
    const auto liesUnderAThreat = [&](int column) {
        return completesFour(board, above(nextCellIn(board, column)), winner);
    };
    if (blocks.size() == 1 && !liesUnderAThreat(blocks[0])) {
        EXPECT_THAT(safeColumns(board, loser, winner), testing::Contains(blocks[0]));
        return Ending::Kind::Overlooked;
    }
    if (blocks.empty()) {
        return std::ranges::all_of(freeColumns(board), liesUnderAThreat)
                   ? Ending::Kind::NoSafeMove
                   : Ending::Kind::PlayedUnder;
    }
    return blocks.size() == 1 ? Ending::Kind::StackedThreats : Ending::Kind::TwoThreats;
}

TEST(Ending, IsWhatTheLoserFaced) {
    std::set<Ending::Kind> kinds;
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        Opponent player(seed);
        Game game(proofSizes.at(seed % 3));
        while (!game.isOver()) {
            game.play(player.chooseMove(game, 1 + static_cast<int>(seed % 5)));
        }
        if (const std::optional<Side> side = game.winner()) {
            const Ending ending = endingOf(game);
            const char winner = discOf(*side);
            EXPECT_EQ(ending.kind, kindFaced(naiveBoardOf(game.upTo(game.moveCount() - 2)),
                                             discOf(game.turn()), winner))
                << game.moveString();
            EXPECT_TRUE(completesFour(naiveBoardOf(game.upTo(ending.made)), ending.cell, winner));
            EXPECT_FALSE(
                completesFour(naiveBoardOf(game.upTo(ending.made - 1)), ending.cell, winner));
            EXPECT_THAT(naiveBoardOf(game).winningLine(), testing::IsSupersetOf(ending.four));
            kinds.insert(ending.kind);
        }
    }
    EXPECT_EQ(kinds.size(), 5U);
}

TEST(Review, EachErrorThatLosesOrMissesAWinHasItsProof) {
    int proofs = 0;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Opponent player(seed);
        Game game(seed == 0 ? Size() : Size(5, 5));
        while (!game.isOver()) {
            game.play(player.chooseMove(game, 2));
        }
        Engine engine;
        const Review review = reviewGame(engine, game);
        if (review.plainWin) {
            expectProofHolds(*review.plainWin);
        }
        for (const ReviewedMove& move : review.moves) {
            if (move.remark == ReviewedMove::Remark::Error) {
                EXPECT_EQ(move.why.has_value(), move.verdict().kind == Verdict::Kind::Loss);
                EXPECT_EQ(move.missed.has_value(),
                          move.analysis.position.kind == Verdict::Kind::Win);
            }
            for (const std::optional<Proof>& proof : {move.why, move.missed}) {
                if (proof) {
                    expectProofHolds(*proof);
                    ++proofs;
                }
            }
        }
    }
    EXPECT_GT(proofs, 10);
}

TEST(Review, ALastChanceKeepsTheWinnerFromACellOfTheEnding) {
    std::set<bool> kinds;
    Engine engine({.threads = 1, .memoryMegabytes = 1});
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Opponent player(seed);
        Game game(Size(6, 5));
        while (!game.isOver()) {
            game.play(player.chooseMove(game, 3));
        }
        const std::optional<LastChance> chance = reviewGame(engine, game).lastChance;
        if (!chance) {
            continue;
        }
        const NaiveBoard board = naiveBoardOf(chance->before);
        const char winner = discOf(*game.winner());
        EXPECT_THAT(safeColumns(board, discOf(game.turn()), winner),
                    testing::Contains(chance->better));
        EXPECT_EQ(chance->takesTheCell() ? nextCellIn(board, chance->better)
                                         : above(nextCellIn(board, chance->played)),
                  chance->cell);
        EXPECT_THAT(chance->four, testing::Contains(chance->cell));
        EXPECT_GE(discsIn(game.upTo(game.moveCount() - 2).board(), chance->four, *game.winner()),
                  3);
        kinds.insert(chance->takesTheCell());
        if (kinds.size() == 2) {
            break;
        }
    }
    EXPECT_EQ(kinds.size(), 2U);
}

}  // namespace
}  // namespace connect4::test
