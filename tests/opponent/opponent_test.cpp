#include "opponent/opponent.hpp"

#include <connect4/computer.hpp>

#include <gtest/gtest.h>

#include <set>

#include "players/level.hpp"
#include "support/minimax.hpp"
#include "support/naive_board.hpp"
#include "support/simple_player.hpp"

namespace connect4::test {
namespace {

Game selfPlay(std::uint64_t seed, int level) {
    Opponent player(seed);
    Game game;
    while (!game.isOver()) {
        game.play(player.chooseMove(game, level));
    }
    return game;
}

TEST(Opponent, Level10PlaysTheBestScoreAtEverySize) {
    std::mt19937 random(12);
    for (const Size size : allSizes()) {
        Opponent perfect(random());
        for (int cellsLeft = 2; cellsLeft <= 10; ++cellsLeft) {
            const Game game = randomPosition(size, cellsLeft, random);
            EXPECT_EQ(minimaxScore(game, perfect.chooseMove(game, perfectLevel)),
                      minimaxScore(game))
                << size.toString() << ' ' << game.moveString();
        }
    }
}

TEST(Opponent, Level10NeverLosesGroundInAWholeGame) {
    Solver solver;
    for (const Side side : {Side::First, Side::Second}) {
        Opponent player(1);
        for (Game game; !game.isOver();) {
            const Game next =
                game.after(player.chooseMove(game, game.turn() == side ? perfectLevel : 6));
            if (game.turn() == side) {
                ASSERT_EQ(-solver.score(next), solver.score(game)) << next.moveString();
            }
            game = next;
        }
    }
}

TEST(Opponent, WhenLostLevel10LeavesTheFewestWinningReplies) {
    std::mt19937 random(13);
    const auto winningReplies = [](const Game& game) {
        return std::ranges::count_if(columnsFromCentre(game),
                                     [&](int column) { return minimaxScore(game, column) > 0; });
    };
    int choices = 0;
    for (int trial = 0; trial < 150; ++trial) {
        const Game game = randomPosition({}, 10, random);
        if (!winningColumns(game, opponent(game.turn())).empty()) {
            continue;  // It blocks, even if that is hopeless.
        }
        const int score = minimaxScore(game);
        const int chosen = Opponent(1).chooseMove(game, perfectLevel);
        for (const int column : columnsFromCentre(game)) {
            if (score < 0 && column != chosen && minimaxScore(game, column) == score) {
                EXPECT_LE(winningReplies(game.after(chosen)), winningReplies(game.after(column)))
                    << game.moveString();
                ++choices;
            }
        }
    }
    EXPECT_GT(choices, 10);
}

TEST(Opponent, EveryLevelTakesAWinInOne) {
    for (int level = 1; level <= perfectLevel; ++level) {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            EXPECT_EQ(Opponent(seed).chooseMove(Game::fromMoves("171717"), level), 1);
            EXPECT_EQ(Opponent(seed).chooseMove(Game::fromMoves("5959691", Size(9, 9)), level), 9);
        }
    }
}

TEST(Opponent, GamesRepeatWithTheSeedAndOtherwiseDiffer) {
    std::set<std::string> games;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        EXPECT_EQ(selfPlay(seed, 4), selfPlay(seed, 4));
        games.insert(selfPlay(seed, 4).moveString());
    }
    EXPECT_EQ(games.size(), 10U);
}

TEST(Opponent, Levels1To6PlayWithoutTheBookAsTheyDidWithIt) {
    // Release 3 read the book at every level, and played these games with the seeds 1 and 2.
    const std::vector<std::vector<std::string>> gamesByLevel{
        {"6332541656254", "7616656346776137117143424"},
        {"7612221426114563", "673522134"},
        {"44424446616662172215553526151", "67343445334443272122662776663277555"},
        {"644644662244262227517773161115555517733", "44674753554544533365137376671122711166"},
        {"4435433455363344215672126755666111122", "46444432333342226663555"},
        {"344334434317556555347777115111722", "344344333443555525222"}};
    int level = 0;
    for (const std::vector<std::string>& games : gamesByLevel) {
        ++level;
        std::uint64_t seed = 0;
        for (const std::string& moves : games) {
            Opponent player(++seed);
            player.startAnotherGame();
            Game game;
            while (!game.isOver()) {
                game.play(player.chooseMove(game, level));
            }
            EXPECT_EQ(game.moveString(), moves) << "level " << level;
        }
    }
}

/// Each column's score if its win or loss lies within `sight` discs, and otherwise 0.
std::vector<int> scoresInSight(Solver& solver, const Game& game, int sight) {
    std::vector<int> scores;
    for (const std::optional<Verdict>& verdict :
         analyse(solver, game, {.discsAhead = sight}).columns) {
        if (verdict && verdict->isWinWithin((sight + 1) / 2)) {
            scores.push_back(verdict->range.lowest);
        } else {
            scores.push_back(verdict && verdict->isLossWithin(sight / 2) ? verdict->range.highest
                                                                         : 0);
        }
    }
    return scores;
}

TEST(Opponent, TheBookShowsNothingMoreWithinTheSightOfLevels1To6) {
    Solver withBook({}, {.threads = 1, .memoryMegabytes = 1});
    Solver without({}, {.threads = 1, .memoryMegabytes = 1, .useBook = false});
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const Game whole = selfPlay(seed, 2);
        for (int discs = 0; discs < std::min(whole.moveCount(), 14); ++discs) {
            const Game game = whole.upTo(discs);
            for (const int sight : {1, 2, 3, 4, 6, 10}) {
                EXPECT_EQ(scoresInSight(without, game, sight), scoresInSight(withBook, game, sight))
                    << game.moveString() << ", sight " << sight;
            }
        }
    }
}

TEST(Opponent, AChildCanBeatLevel1) {
    Opponent child(1);
    Dice dice(1);
    int halfPoints = 0;
    for (int played = 0; played < 400; ++played) {
        const Side human = played % 2 == 0 ? Side::First : Side::Second;
        child.startAnotherGame();
        Game game;
        while (!game.isOver()) {
            game.play(game.turn() == human ? simpleMove(game, dice) : child.chooseMove(game, 1));
        }
        halfPoints += (game.winner() == human ? 1 : 0) + (game.winner() != opponent(human) ? 1 : 0);
    }
    EXPECT_GE(halfPoints, 2 * 240);
}

TEST(Opponent, CallsNothingLostThatIsNotProven) {
    Opponent perfect(1);
    EXPECT_TRUE(perfect.isProvenLost(Game(), Side::Second));
    EXPECT_FALSE(perfect.isProvenLost(Game(), Side::First));
    EXPECT_TRUE(perfect.isProvenLost(Game(Size(6, 4)), Side::First));
    EXPECT_FALSE(perfect.isProvenLost(Game(Size(4, 4)), Side::Second));
    EXPECT_FALSE(perfect.isProvenLost(Game(Size(9, 7)), Side::Second));
}

TEST(Computer, PlaysAsTheProgramDoesAndGivesItsReasons) {
    const Game game = Game::fromMoves("4455");
    Computer computer(7);
    for (int level = 1; level <= 10; ++level) {
        EXPECT_EQ(computer.chooseMove(game, level), Opponent(7).chooseMove(game, level));
    }
    const std::optional<WinningPlan> plan = computer.explain(game);
    ASSERT_TRUE(plan);
    EXPECT_EQ(plan->line, (std::vector{3, 2, 6}));
    EXPECT_EQ(plan->four.back(), (Cell{6, 1}));
    EXPECT_FALSE(computer.explain(Game::fromMoves("3")));
    EXPECT_THROW(computer.chooseMove(game, 11), std::invalid_argument);
    EXPECT_THROW(computer.explain(Game::fromMoves("4734536")), std::invalid_argument);
}

TEST(Opponent, OnABigBoardLevel10FindsAWinThatTakesLongerThinking) {
    const Game game = Game::fromMoves("65555665665567784", Size(8, 7));
    EXPECT_EQ(Opponent(1).chooseMove(game, perfectLevel), 4);
    EXPECT_EQ(Engine().hint(game).verdict.kind, Verdict::Kind::Win);
    EXPECT_EQ(Engine({}, 0.001).hint(game).verdict.kind, Verdict::Kind::Unknown);
}

TEST(Opponent, Level10NeverPlaysWorseThanItsHintHasProven) {
    constexpr double thinking = 0.01;
    std::mt19937 random(16);
    int unsettled = 0;
    for (int trial = 0; trial < 20; ++trial) {
        const Game game = randomPosition(Size(8, 7), 30 + trial / 2, random);
        const Analysis analysis = Engine({}, thinking).analyse(game);
        const int column = Opponent(random(), thinking).chooseMove(game, perfectLevel);
        const ScoreRange hinted = hintFor(game, analysis).verdict.range;
        const ScoreRange played = analysis.column(column)->range;
        EXPECT_TRUE(played.lowest >= hinted.lowest || (hinted.lowest < 0 && played.highest > 0))
            << game.moveString();
        unsettled += analysis.bestIsProven ? 0 : 1;
    }
    EXPECT_GT(unsettled, 2);
}

TEST(Opponent, Level10IsCalledPerfectOnlyWhereItProvesEveryMove) {
    int sizes = 0;
    for (const Size size : allSizes()) {
        if (levelName(perfectLevel, size) == "perfect") {
            ++sizes;
            EXPECT_TRUE(Engine().analyse(Game(size)).bestIsProven) << size.toString();
        }
    }
    EXPECT_EQ(sizes, 7);
    EXPECT_EQ(parseLevel(levelName(perfectLevel, Size(8, 7))), perfectLevel);
}

}  // namespace
}  // namespace connect4::test
