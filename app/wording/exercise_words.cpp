#include "wording/exercise_words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "coach/ending.hpp"
#include "coach/tactics.hpp"
#include "wording/archive_words.hpp"
#include "wording/board_words.hpp"
#include "wording/coach_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

using Goal = Puzzle::Goal;

/// Who gets each empty cell if the second player always plays on top, and a four of theirs.
void markFollowing(Diagram& diagram) {
    const Board& board = diagram.game.board();
    const auto isSeconds = [&](Cell cell) {
        return board.at(cell) == '.' ? cell.row % 2 == 0 : board.at(cell) == discOf(Side::Second);
    };
    for (int column = 1; column <= board.size().columns(); ++column) {
        for (Cell cell = landingCell(board, column); cell.row <= board.size().rows(); ++cell.row) {
            diagram.marks.push_back(
                {Mark::Kind::Claim, cell, isSeconds(cell) ? Side::Second : Side::First});
            for (const Four& four : foursThrough(board.size(), cell)) {
                if (diagram.highlighted.empty() && std::ranges::all_of(four, isSeconds)) {
                    diagram.highlight(Side::Second, four);
                }
            }
        }
    }
}

Diagram diagramOf(const LessonStep& step) {
    Diagram diagram{step.game()};
    diagram.addMoves(step.afterLine());
    if (step.marks == LessonStep::Marks::Threats) {
        diagram.addAllThreats(diagram.game.board());
    } else if (step.marks == LessonStep::Marks::WinningFour) {
        diagram.highlight(step.winner.value(), step.afterLine().board().winningLine());
    } else {
        markFollowing(diagram);
    }
    return diagram;
}

std::string_view dangerOf(Topic topic) {
    switch (topic) {
    case Topic::Under:
        return " The danger was playing under a threat.";
    case Topic::TwoThreats:
        return " The danger was two threats at once.";
    case Topic::StackedThreats:
        return " The danger was two threats stacked in one column.";
    case Topic::NoSafeMove:
        return " The danger was running out of safe moves.";
    default:
        return "";
    }
}

Illustration illustrateLastMove(const Exercise& exercise, const PuzzleAttempt& attempt) {
    const Game& game = attempt.game();
    if (game.winner()) {
        const Ending ending = endingOf(game);
        return {fmt::format("Your disc at {} makes four {}.", cellInWords(ending.cell),
                            placeOf(ending.four)),
                {game}};
    }
    const Game before = game.upTo(game.moveCount() - 1);
    const int column = game.moves().back();
    Illustration shown{"", {game}};
    if (exercise.lesson != nullptr) {
        const std::string does = forcefulEffect(before, column, {});
        shown.text = does.empty() ? "" : fmt::format("Column {} {}.", column, does);
        shown.diagram.addAllThreats(game.board());
        return shown;
    }
    const std::string does = describeMove(before, column, {}, shown.diagram);
    shown.text = fmt::format("Column {} {}.{}", column, does, dangerOf(exercise.puzzle.topic));
    if (const std::optional<int> sounder = attempt.sounderColumn()) {
        shown.text += fmt::format(
            " Column {} was better still: it holds even against perfect play.", *sounder);
    }
    return shown;
}

std::string creditInWords(const Credit& credit) {
    if (credit.rating) {
        return fmt::format("Your rating is {} ({:+}).", credit.rating->second,
                           credit.rating->second - credit.rating->first);
    }
    if (!credit.daysUntilDue) {
        return "";
    }
    if (credit.daysUntilDue == 0) {
        return "You have learnt this one, and it won't come back.";
    }
    return credit.daysUntilDue == 1
               ? "It comes back tomorrow."
               : fmt::format("It comes back in {} days.", *credit.daysUntilDue);
}

}  // namespace

std::string exerciseHeading(const Exercise& exercise) {
    if (const Lesson* const lesson = exercise.lesson) {
        return fmt::format("Lesson {}: {} ({} of {})", lesson->number(), lesson->title,
                           exercise.number, exercise.count);
    }
    if (exercise.count > 0) {
        return fmt::format("{} {} of {}", exercise.played ? "Drill" : "Puzzle", exercise.number,
                           exercise.count);
    }
    return exercise.source ? gameTitle(*exercise.source) : "";
}

std::string puzzleTask(const Puzzle& puzzle) {
    return fmt::format("{} to play and {}", discOf(puzzle.game.turn()),
                       taskInBrief(PuzzleAttempt(puzzle)));
}

std::string taskInBrief(const PuzzleAttempt& attempt) {
    switch (attempt.puzzle().goal) {
    case Goal::WinInTime:
        return fmt::format("win in {}", attempt.movesLeft());
    case Goal::Defend:
        return "defend";
    case Goal::KeepOutcome:
        return "choose well";
    case Goal::Win:
        break;
    }
    return "win";
}

Illustration illustrateExercise(const Exercise& exercise) {
    const Diagram plain{exercise.puzzle.game};
    if (const LessonStep* const step = exercise.step()) {
        return {std::string(step->text), exercise.isExample() ? diagramOf(*step) : plain};
    }
    if (!exercise.played) {
        return {exercise.puzzle.goal == Goal::Defend ? "Every column but one loses." : "", plain};
    }
    const std::string game =
        exercise.source ? fmt::format("{}, on {}. ", pairing(exercise.source->saved.players),
                                      dateInWords(exercise.source->saved.date))
                        : "This is from a game of yours. ";
    return {fmt::format("{}Here you played column {}, and {}.", game, *exercise.played,
                        exercise.puzzle.goal == Goal::Defend ? "that allowed a quick loss"
                                                             : "missed a quick win"),
            plain};
}

Illustration illustrateRefutation(const PuzzleAttempt& attempt, int column,
                                  const Refutation& refutation) {
    Illustration shown = illustrateConsequence(attempt.game(), column, refutation, {});
    const std::string_view loses = refutation.verdict.isLossWithin(longestPuzzle)
                                       ? "That loses."
                                       : "That loses to perfect play.";
    const std::string_view other =
        refutation.verdict.kind == Verdict::Kind::Loss ? loses : "That lets the win go.";
    shown.text = fmt::format("{} {} Try another column in place of disc 1.",
                             attempt.puzzle().goal == Goal::WinInTime
                                 ? fmt::format("That is no {}.", taskInBrief(attempt))
                                 : std::string(other),
                             shown.text);
    return shown;
}

Illustration illustrateProgress(const PuzzleAttempt& attempt) {
    const Game& game = attempt.game();
    const Game before = game.upTo(game.moveCount() - 2);
    const Game played = game.upTo(game.moveCount() - 1);
    const int column = played.moves().back();
    // No marks: they would show where to play next.
    std::string does = forcefulEffect(before, column, {});
    if (!does.empty()) {
        does = fmt::format(" That {}.", does);
    } else if (columnsThatGiveTheCellAbove(played).size() == columnsFromCentre(played).size()) {
        does =
            fmt::format(" That leaves {} no safe move, and it must play under your threat at {}.",
                        discOf(played.turn()), cellInWords(above(*game.lastMove())));
    }
    if (attempt.puzzle().goal == Goal::Defend) {
        return {fmt::format("That gains time.{} {} The danger is still there.", does,
                            lastMoveInWords(game, {})),
                {game}};
    }
    return {fmt::format("Right.{} {}", does, lastMoveInWords(game, {})), {game}};
}

Illustration illustrateSolution(const Exercise& exercise, const PuzzleAttempt& attempt,
                                const Credit& credit) {
    Illustration shown = illustrateLastMove(exercise, attempt);
    const auto add = [&](std::string_view gap, std::string_view words) {
        shown.text += fmt::format("{}{}", shown.text.empty() || words.empty() ? "" : gap, words);
    };
    if (const LessonStep* const step = exercise.step()) {
        add(" ", step->moral);
    } else if (!exercise.played) {
        add("\n", fmt::format("Theme: {}. Difficulty: {}.", themeName(exercise.puzzle.theme()),
                              exercise.puzzle.difficulty()));
    }
    add("\n", creditInWords(credit));
    return shown;
}

std::string closingWords(const Series& series) {
    switch (series.kind()) {
    case Series::Kind::Workout:
        return fmt::format("That is the workout: {} of {} solved at the first try.",
                           series.solvedCleanly(), series.tried());
    case Series::Kind::Lesson:
        return "That is the end of this lesson.";
    case Series::Kind::Daily:
        return "There is a new one tomorrow.";
    default:
        return "That was the last one.";
    }
}

std::string lessonInWords(const Lesson& lesson) {
    return fmt::format("lesson {}, {}", lesson.number(), lesson.title);
}

}  // namespace connect4::app
