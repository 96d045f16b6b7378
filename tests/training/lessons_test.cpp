// Every example and exercise, against the solver.

#include "training/lessons.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "support/archive_fixture.hpp"
#include "training/series.hpp"
#include "wording/exercise_words.hpp"

namespace connect4::test {
namespace {

using Goal = Puzzle::Goal;

struct EachLesson : ArchiveFixture, testing::WithParamInterface<int> {
    const Lesson& lesson = allLessons()[static_cast<std::size_t>(GetParam())];
    Engine engine;
    Solver solver;

    Verdict verdictOf(const Game& game, int column) {
        return Verdict::of(game, -solver.score(game.after(column)));
    }

    void checkExample(const Exercise& exercise) {
        const LessonStep& step = *exercise.step();
        const Game end = step.afterLine();
        if (step.winner) {
            EXPECT_EQ(Verdict::of(end, solver.score(end)).winner(end.turn()), step.winner);
        }
        const app::Diagram diagram = app::illustrateExercise(exercise).diagram;
        EXPECT_FALSE(diagram.cells().empty());
        EXPECT_EQ(diagram.highlighted.size(), step.marks == LessonStep::Marks::Threats ? 0U : 4U);
        // Every digit, so that naming a cell off the board fails too.
        for (int column = 0; column <= 9; ++column) {
            for (int row = 0; row <= 9; ++row) {
                const std::string cellName = fmt::format("column {}, row {}", column, row);
                if (step.text.find(cellName) != std::string_view::npos) {
                    EXPECT_NE(diagram.markAt({column, row}), nullptr) << cellName;
                }
            }
        }
        if (step.marks == LessonStep::Marks::Following) {
            EXPECT_TRUE(followingWins(end));
        }
    }

    /// Against every defence. The same heights are the same board.
    bool followingWins(const Game& game) {
        return !game.isOver() && std::ranges::all_of(columnsFromCentre(game), [&](int column) {
            const Game next = game.after(column);
            return next.canPlay(column) &&
                   (next.after(column).winner() || !seen.insert(next.board().toString()).second ||
                    followingWins(next.after(column)));
        });
    }
    std::set<std::string> seen;

    bool isRight(const PuzzleAttempt& attempt, int column) {
        const Game& game = attempt.game();
        const Verdict verdict = verdictOf(game, column);
        switch (attempt.puzzle().goal) {
        case Goal::WinInTime:
            return verdict.isWinWithin(attempt.movesLeft());
        case Goal::Defend:
            return !verdict.isLossWithin(attempt.puzzle().length);
        default:
            return verdict.kind != Verdict::Kind::Loss &&
                   verdict.kind == Verdict::of(game, solver.score(game)).kind;
        }
    }

    /// Each column is judged as the solver has it, some are wrong, and the hints solve it.
    PuzzleAttempt checkExercise(const Puzzle& puzzle) {
        PuzzleAttempt attempt(puzzle);
        if (puzzle.goal == Goal::WinInTime) {
            EXPECT_EQ(Verdict::of(puzzle.game, solver.score(puzzle.game)).moves, puzzle.length);
        }
        int wrong = 0;
        while (!attempt.isSolved()) {
            for (const int column : columnsFromCentre(attempt.game())) {
                EXPECT_EQ(PuzzleAttempt(attempt).tryColumn(engine, column),
                          isRight(attempt, column))
                    << column;
                wrong += isRight(attempt, column) ? 0 : 1;
            }
            const int column = attempt.takeHint(engine).hint.column;
            if (!attempt.tryColumn(engine, column)) {
                throw std::runtime_error("the hint is wrong in " + attempt.game().moveString());
            }
        }
        EXPECT_GT(wrong, 0);
        if (puzzle.goal == Goal::Win || puzzle.goal == Goal::WinInTime) {
            EXPECT_EQ(attempt.game().winner(), puzzle.game.turn());
        }
        return attempt;
    }
};

TEST_P(EachLesson, IsTrueAndCanBeTaken) {
    ASSERT_EQ(lesson.number(), GetParam() + 1);
    EXPECT_EQ(&parseLesson(lesson.title), &lesson);
    const ProgressFile progressFile(archive, ProgressFile::Access::ReadWrite);
    const std::unique_ptr<Series> series = lessonSeries(lesson, progressFile);
    for (; const std::optional<Exercise> exercise = series->current(engine); series->pass()) {
        SCOPED_TRACE(exercise->step()->moves);
        EXPECT_TRUE(progressFile.read().lessons.empty());
        exercise->isExample() ? checkExample(*exercise)
                              : void(series->note(checkExercise(exercise->puzzle)));
    }
    EXPECT_THAT(progressFile.read().lessons, testing::ElementsAre(lesson.name()));
}

INSTANTIATE_TEST_SUITE_P(Lessons, EachLesson,
                         testing::Range(0, static_cast<int>(allLessons().size())));

TEST(Lessons, TheHintsOfTheLastOneFollow) {
    Engine engine;
    PuzzleAttempt attempt(
        {Game::fromMoves("11113233366626322662324444445"), Goal::Win, 0, 0, Topic::Following});
    while (!attempt.isSolved()) {
        const int top = attempt.game().moves().back();
        ASSERT_EQ(attempt.takeHint(engine).hint.column, top);
        ASSERT_TRUE(attempt.tryColumn(engine, top));
    }
}

TEST(Lessons, AMissedQuickWinGetsNoProofOfADistantLoss) {
    Engine engine;
    const PuzzleAttempt attempt({Game::fromMoves("3355"), Goal::WinInTime, 2});
    const Refutation refutation = attempt.refute(engine, 2, {});
    EXPECT_EQ(refutation.verdict.kind, Verdict::Kind::Loss);
    EXPECT_EQ(refutation.reply.value().column, 4);
    EXPECT_FALSE(refutation.proof);
}

TEST(Lessons, TheCountsOfFoursAreRight) {
    std::array<std::set<std::array<int, 4>>, 8> byColumn;
    for (int cell = 0; cell < 42; ++cell) {
        for (const Four& four : foursThrough({}, {cell % 7 + 1, cell / 7 + 1})) {
            for (const int place : {0, cell % 7 + 1}) {
                byColumn.at(static_cast<std::size_t>(place))
                    .insert({four[0].column, four[0].row, four[3].column, four[3].row});
            }
        }
    }
    EXPECT_THAT(
        std::string(lessonOn(Topic::Centre).steps.front().text),
        testing::ContainsRegex(fmt::format("{} ways.* {} of them.* only {} ", byColumn[0].size(),
                                           byColumn[4].size(), byColumn[1].size())));
}

}  // namespace
}  // namespace connect4::test
