// Every example and exercise, against the solver.

#include "training/lessons.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "proof/effect.hpp"
#include "support/archive_fixture.hpp"
#include "support/series.hpp"
#include "support/step_checks.hpp"
#include "training/series.hpp"
#include "wording/exercise_words.hpp"

namespace connect4::test {
namespace {

using Goal = Puzzle::Goal;

/// From "column 4, row 2" and "column 4, on row 2". A row named alone has column 0.
std::vector<Cell> cellsNamedIn(std::string_view text) {
    std::vector<Cell> cells;
    for (std::size_t at = 0; (at = text.find("row ", at + 1)) != std::string_view::npos;) {
        Cell cell{0, text.at(at + 4) - '0'};
        for (int column = 1; column <= 9; ++column) {
            for (const std::string_view link : {"", "on ", "your threat on "}) {
                const std::string before = fmt::format("column {}, {}", column, link);
                cell.column = text.substr(0, at).ends_with(before) ? column : cell.column;
            }
        }
        if (cell.row >= 0 && cell.row <= 9) {
            cells.push_back(cell);
        }
    }
    return cells;
}

/// The threats of both sides, and those that one disc of the mover's would make.
std::vector<Cell> threatsInSight(const Game& game) {
    std::vector<Cell> cells;
    const auto add = [&](const Game& position, Side side) {
        for (const Threat& threat : threatsOf(position.board(), side)) {
            cells.push_back(threat.cell);
        }
    };
    add(game, opponent(game.turn()));
    for (const int column : columnsFromCentre(game)) {
        add(game.after(column), game.turn());
    }
    return cells;
}

struct EachLesson : ArchiveFixture, testing::WithParamInterface<int> {
    const Lesson& lesson = allLessons()[static_cast<std::size_t>(GetParam())];
    Engine engine;
    Solver solver;

    Verdict verdictOf(const Game& game, int column) {
        return Verdict::of(game, -solver.score(game.after(column)));
    }

    void checkExample(const Exercise& exercise) {
        const LessonStep& step = *exercise.step();
        const Game end = step.game();
        if (step.winner) {
            EXPECT_EQ(Verdict::of(end, solver.score(end)).winner(end.turn()), step.winner);
        }
        const app::Step shown = app::illustrateExercise(exercise);
        expectStepIsTrue(shown);
        EXPECT_FALSE(shown.diagram.cells().empty());
        for (const Cell cell : cellsNamedIn(step.text)) {
            EXPECT_TRUE(cell.column == 0 || shown.diagram.markAt(cell) != nullptr) << cell.column;
        }
        if (step.extra == LessonStep::Extra::Following) {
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

    /// It leaves the real position on the board, and counts no moves to a distant end.
    void checkRefutation(const PuzzleAttempt& attempt, int column) {
        const app::Step shown =
            app::illustrateRefutation(attempt, column, attempt.refute(engine, column));
        expectStepIsTrue(shown);
        EXPECT_EQ(shown.diagram.game, attempt.game());
        EXPECT_THAT(shown.text, testing::Not(testing::ContainsRegex("(win|loss) in [0-9]")));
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
                if (!isRight(attempt, column)) {
                    checkRefutation(attempt, column);
                    ++wrong;
                }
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
    const std::unique_ptr<Series> series = lessonSeries({progressFile, march27}, lesson);
    for (; const std::optional<Exercise> exercise = series->current(engine); series->pass()) {
        SCOPED_TRACE(exercise->step()->moves);
        EXPECT_FALSE(progressFile.read().lessons.contains(lesson.name()));
        EXPECT_LE(splitWords(exercise->step()->text).size(), 40U);
        exercise->isExample() ? checkExample(*exercise)
                              : void(series->note(checkExercise(exercise->puzzle)));
    }
    EXPECT_THAT(progressFile.read().lessons, testing::ElementsAre(lesson.name()));
}

TEST_P(EachLesson, NamesOnlyCellsAndRowsThatItsBoardHas) {
    for (const LessonStep& step : lesson.steps) {
        std::vector<Cell> there = threatsInSight(step.game());
        for (const Cell named : cellsNamedIn(fmt::format("{} {}", step.text, step.moral))) {
            EXPECT_TRUE(std::ranges::any_of(there,
                                            [&](Cell cell) {
                                                return cell.row == named.row &&
                                                       (named.column == 0 ||
                                                        cell.column == named.column);
                                            }))
                << step.moves << ": column " << named.column << ", row " << named.row;
        }
    }
}

TEST(Lessons, TheChoiceOfRowsIsTheOneOnTheBoard) {
    const LessonStep& step = lessonOn(Topic::OddEven).steps.at(3);
    std::set<int> rows;
    for (const int column : columnsFromCentre(step.game())) {
        for (const Cell threat : lastingThreatsMadeBy(step.game(), column)) {
            rows.insert(threat.row);
        }
    }
    ASSERT_EQ(rows.size(), 2U);
    EXPECT_THAT(
        std::string(step.text),
        testing::HasSubstr(fmt::format("on row {} or on row {}", *rows.begin(), *rows.rbegin())));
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

TEST(Lessons, AWrongAnswerIsRefutedInTheTermsOfTheQuestion) {
    Engine engine;
    const auto refuted = [&](std::string_view moves, int length, int column) {
        const PuzzleAttempt attempt({Game::fromMoves(moves), Goal::WinInTime, length});
        return app::illustrateRefutation(attempt, column, attempt.refute(engine, column)).text;
    };
    EXPECT_EQ(refuted("334466", 1, 1), "Column 1 does not make four.");
    EXPECT_THAT(refuted("3355", 2, 2),
                testing::ContainsRegex("^Y plays column 4.*Your quick win is gone"));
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
