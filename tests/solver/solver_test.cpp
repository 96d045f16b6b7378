#include <connect4/solver.hpp>

#include <gmock/gmock.h>

#include <thread>

#include "solver/searcher.hpp"
#include "support/errors.hpp"
#include "support/minimax.hpp"
#include "support/naive_board.hpp"

namespace connect4::test {
namespace {

SolverOptions small(int threads = 1, Instructions instructions = Instructions::Avx512) {
    return {
        .threads = threads, .memoryMegabytes = 1, .useBook = false, .instructions = instructions};
}

bool holds(ScoreRange range, int score) {
    return range.lowest <= score && score <= range.highest;
}

struct InstructionSet : testing::TestWithParam<Instructions> {
    void SetUp() override {
        if (search::usableInstructions(GetParam()) != GetParam()) {
            GTEST_SKIP() << "This processor lacks these instructions.";
        }
    }
};

TEST_P(InstructionSet, AgreesWithMinimaxAtEverySize) {
    std::mt19937 random(4);
    for (const Size size : allSizes()) {
        Solver solver(size, small(1, GetParam()));
        for (int trial = 0; trial < 24; ++trial) {
            const Game game = randomPosition(size, 1 + trial / 2, random);
            ASSERT_EQ(solver.score(game), minimaxScore(game))
                << size.toString() << ' ' << game.moveString();
        }
    }
}

TEST_P(InstructionSet, SearchesTheSameNodesAsThePortableCode) {
    std::mt19937 random(3);
    for (const Size size : {Size(), Size(9, 5), Size(9, 9)}) {
        std::vector<Game> games(20);
        std::ranges::generate(games, [&] { return randomPosition(size, 24, random); });
        std::vector<std::uint64_t> nodes;
        for (const Instructions instructions : {Instructions::Portable, GetParam()}) {
            Solver solver(size, small(1, instructions));
            solver.solveEach(games, {}, [](std::size_t, ScoreRange) {});
            nodes.push_back(solver.nodes());
        }
        EXPECT_GT(nodes.front(), 1000U);
        EXPECT_THAT(nodes, testing::Each(nodes.front()));
    }
}

// The fingerprint of the search. A change that is meant to alter the search updates these; any
// other change must not.
TEST_P(InstructionSet, SearchesThePinnedNumberOfNodes) {
    const auto nodesFor = [](std::string_view moves, Size size) {
        Solver solver(size, small(1, GetParam()));
        solver.score(Game::fromMoves(moves, size));
        return solver.nodes();
    };
    EXPECT_EQ(nodesFor("44444123", {}), 185'059U);
    EXPECT_EQ(nodesFor("4453321667", {}), 98'818U);
    EXPECT_EQ(nodesFor("3", {6, 5}), 65'895U);
    EXPECT_EQ(nodesFor("65555665665567784", {8, 7}), 661'686U);
}

constexpr std::array instructionNames{"Portable", "Avx2", "Avx512"};

INSTANTIATE_TEST_SUITE_P(Solver, InstructionSet,
                         testing::Values(Instructions::Portable, Instructions::Avx2,
                                         Instructions::Avx512),
                         [](const auto& each) { return instructionNames.at(each.index); });

TEST(Solver, ScoresColumnsAndFinishedGames) {
    Solver solver({}, small());
    std::mt19937 random(5);
    for (int trial = 0; trial < 30; ++trial) {
        const Game game = randomPosition({}, 10, random);
        int column = 0;
        for (const std::optional<ScoreRange>& range : solver.solveColumns(game)) {
            ASSERT_EQ(range.has_value(), game.canPlay(++column));
            if (range) {
                EXPECT_EQ(*range,
                          (ScoreRange{minimaxScore(game, column), minimaxScore(game, column)}));
            }
        }
    }
    EXPECT_EQ(solver.score(Game::fromMoves("4455")), 18);
    EXPECT_EQ(solver.score(Game::fromMoves("4734536")), -18);
    EXPECT_EQ(solver.score(Game::fromMoves("413343241175423173751556345146577766662222")), 0);
}

TEST(Solver, AWindowOrAHorizonProvesWhatWasAskedAndNothingFalse) {
    std::mt19937 random(6);
    for (int trial = 0; trial < 200; ++trial) {
        const Game game = randomPosition(Size(6, 5), 12, random);
        const int score = minimaxScore(game);
        const ScoreRange weak = Solver(game.size(), small()).solve(game, {.window = {-1, 1}});
        EXPECT_TRUE(holds(weak, score));
        EXPECT_EQ(std::clamp(weak.lowest, -1, 1), std::clamp(score, -1, 1));

        const int ahead = trial % 10;
        const ScoreRange near = Solver(game.size(), small()).solve(game, {.discsAhead = ahead});
        EXPECT_TRUE(holds(near, score));
        // With 18 discs down, a win scoring s is the first player's disc 31 - 2s, or else 32 - 2s.
        const int lastDisc = (score > 0 ? 31 : 32) - 2 * std::abs(score);
        EXPECT_TRUE(near.isExact() || score == 0 || lastDisc > 18 + ahead) << game.moveString();
    }
}

TEST(Solver, NothingFromAStoppedSearchIsKeptAsAProof) {
    std::mt19937 random(7);
    Solver reference({}, small());
    Solver interrupted({}, small());
    int stopped = 0;
    for (int trial = 0; trial < 12; ++trial) {
        const Game game = randomPosition({}, 28, random);
        const int score = reference.score(game);
        ScoreRange range;
        for (std::uint64_t nodes = 1; !range.isExact(); nodes += nodes / 2 + 500) {
            range = interrupted.solve(game, {.nodes = nodes});
            ASSERT_TRUE(holds(range, score)) << game.moveString();
            stopped += range.isExact() ? 0 : 1;
        }
    }
    EXPECT_GT(stopped, 20);
}

TEST(Solver, RefusesWhatItCannotDo) {
    EXPECT_THROW(Solver().score(Game(Size(5, 5))), std::invalid_argument);
    EXPECT_THROW(Solver({}, {.memoryMegabytes = 0}), std::invalid_argument);
    Solver greedy({}, {.memoryMegabytes = std::size_t{1} << 40});
    EXPECT_EQ(greedy.score(Game::fromMoves("4455")), 18);
    EXPECT_THAT(errorOf([&] { greedy.score(Game::fromMoves("32751571231557")); }),
                testing::HasSubstr("not enough memory"));
}

TEST(EmptyBoard, AgreesWithThePublishedTable) {
    // Outcomes by John Tromp, and last moves by Christophe Steininger; 0 is a draw.
    const std::vector<std::pair<Size, int>> lastMoves{
        {{4, 4}, 0},  {{5, 4}, 0}, {{6, 4}, 24}, {{7, 4}, 0}, {{8, 4}, 32}, {{9, 4}, 36},
        {{4, 5}, 0},  {{5, 5}, 0}, {{6, 5}, 0},  {{7, 5}, 0}, {{4, 6}, 0},  {{5, 6}, 0},
        {{6, 6}, 36}, {{4, 7}, 0}, {{5, 7}, 0},  {{4, 8}, 0}, {{4, 9}, 0},  {{7, 6}, 41}};
    for (const auto& [size, last] : lastMoves) {
        const int win = last == 0 ? 0 : (size.cells() + 2 - last) / 2;
        EXPECT_EQ(Solver(size, {.useBook = false}).score(Game(size)), last % 2 == 1 ? win : -win)
            << size.toString();
    }
}

TEST(Threads, ShareATinyTableWithoutAFalseHit) {
    std::mt19937 random(8);
    for (const auto& [size, cellsLeft] :
         {std::pair{Size(), 29}, {Size(8, 5), 27}, {Size(8, 8), 28}}) {
        std::vector<Game> games;
        std::vector<int> expected;
        Solver alone(size, small());
        while (alone.nodes() < 600'000) {
            const Game game = randomPosition(size, cellsLeft, random);
            if (const ScoreRange range = alone.solve(game, {.nodes = 200'000}); range.isExact()) {
                games.push_back(game);
                expected.push_back(range.lowest);
            }
        }
        Solver together(size, small(3));
        std::vector<int> oneByOne;
        oneByOne.reserve(games.size());
        for (const Game& game : games) {
            oneByOne.push_back(together.score(game));
        }
        EXPECT_EQ(oneByOne, expected);
        std::vector<int> asABatch;
        Solver(size, small(3)).solveEach(games, {}, [&](std::size_t, ScoreRange range) {
            asABatch.push_back(range.lowest);
        });
        EXPECT_EQ(asABatch, expected);
    }
}

TEST(Threads, StopWhenAskedOrWhenTheReportThrows) {
    const Size size(9, 9);
    Solver solver(size, small(2));
    std::stop_source source;
    const std::jthread stopper([&] {
        while (solver.nodes() < 300'000) {
            std::this_thread::yield();
        }
        source.request_stop();
    });
    EXPECT_FALSE(solver.solve(Game(size), {.stop = source.get_token()}).isExact());

    const std::vector games{Game::fromMoves("4455", size), Game(size)};
    EXPECT_EQ(errorOf([&] {
                  solver.solveEach(games, {}, [](std::size_t, ScoreRange) {
                      throw std::runtime_error("enough");
                  });
              }),
              "enough");
}

}  // namespace
}  // namespace connect4::test
