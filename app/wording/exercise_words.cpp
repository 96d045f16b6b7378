#include "wording/exercise_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "proof/ending.hpp"
#include "proof/tactics.hpp"
#include "wording/archive_words.hpp"
#include "wording/board_words.hpp"
#include "wording/game_words.hpp"
#include "wording/proof_words.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app {
namespace {

using Goal = Puzzle::Goal;

void append(std::string& text, std::string_view gap, std::string_view words) {
    text.append(text.empty() || words.empty() ? "" : gap).append(words);
}

std::string withNames(std::string_view lessonText, const Players& players) {
    return fmt::format(fmt::runtime(lessonText), players.first.nameOrSymbol(),
                       players.second.nameOrSymbol());
}

Diagram diagramOf(const LessonStep& step) {
    Diagram diagram{step.game()};
    diagram.addMoves(step.afterLine());
    if (step.marks == LessonStep::Marks::Threats) {
        diagram.addAllThreats(diagram.game.board());
    } else if (step.marks == LessonStep::Marks::WinningFour) {
        diagram.highlight(step.winner.value(), step.afterLine().board().winningLine());
    } else {
        diagram.addFollowing();
        diagram.highlight(step.winner.value(),
                          directProof(diagram.game, *step.winner).value().winningFour());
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

Step illustrateLastMove(const Exercise& exercise, const PuzzleAttempt& attempt,
                        const Players& players) {
    const Game& game = attempt.game();
    if (game.winner()) {
        const Ending ending = endingOf(game);
        return {fmt::format("Your disc at {} makes four {}.", cellInWords(ending.cell),
                            placeOf(ending.four)),
                {game}};
    }
    const Game before = game.upTo(game.moveCount() - 1);
    const int column = game.moves().back();
    Step shown{"", {game}};
    if (exercise.lesson == nullptr && exercise.puzzle.topic == Topic::Following) {
        shown.text = column == before.moves().back()
                         ? "Following works: the even rows give you a four first."
                         : "Following would have given the other side a four first.";
        return shown;
    }
    if (exercise.lesson != nullptr) {
        const std::string does = forcefulEffect(before, column, players);
        shown.text = does.empty() ? "" : fmt::format("Column {} {}.", column, does);
        shown.diagram.addAllThreats(game.board());
        return shown;
    }
    const std::string does = describeMove(before, column, players, shown.diagram);
    shown.text = fmt::format("Column {} {}.{}", column, does, dangerOf(exercise.puzzle.topic));
    if (const std::optional<int> sounder = attempt.sounderColumn()) {
        shown.text += fmt::format(
            " Column {} was better still: it holds even against perfect play.", *sounder);
    }
    return shown;
}

Step illustrateFlaw(const Flaw& flaw, const Game& game, int column, const Players& players) {
    const Side side = game.turn();
    const std::string& other = players[opponent(side)].nameOrSymbol();
    Diagram diagram{game};
    diagram.addMoves(game.after(column));
    diagram.showsRowOwners = flaw.kind == Flaw::Kind::WrongRow || flaw.kind == Flaw::Kind::NoThreat;
    const std::string_view own = side == Side::First ? "odd" : "even";
    switch (flaw.kind) {
    case Flaw::Kind::WastesThreat:
        diagram.addThreats(side, std::span(&flaw.cell, 1));
        return {fmt::format("It is right under your own threat, which {} can now block.", other),
                diagram};
    case Flaw::Kind::WrongRow:
        diagram.addThreats(side, std::span(&flaw.cell, 1));
        return {fmt::format(
                    "It makes a threat on row {}, but the rows that fall to you are the {} ones.",
                    flaw.cell.row, own),
                diagram};
    case Flaw::Kind::NoThreat:
        return {fmt::format("It makes no threat that lasts. You need one on an {} row.", own),
                diagram};
    case Flaw::Kind::NotUnder:
        diagram.addThreats(opponent(side), std::span(&flaw.cell, 1));
        return {fmt::format("It makes no threat under {}'s at {}.", other, cellInWords(flaw.cell)),
                diagram};
    case Flaw::Kind::StopsFollowing:
        return {fmt::format("It stops following, so {} can take an even row's cell, on top of its "
                            "own last disc.",
                            other),
                diagram};
    case Flaw::Kind::FollowingFails:
        diagram.highlight(opponent(side), flaw.four);
        return {
            fmt::format(
                "Following fails here: it gives {} the odd rows, and with them the marked four.",
                other),
            diagram};
    case Flaw::Kind::FewFours:
        break;
    }
    return {
        fmt::format("Only {} possible fours pass through that cell. More pass nearer the centre.",
                    flaw.fours),
        diagram};
}

/// The flaw, unless a quick loss is plainer; or else the proof if it loses, or the best reply.
Step illustrateConsequence(const Game& before, int column, const Refutation& refutation,
                           const Players& players) {
    if (refutation.flaw && !refutation.verdict.isLossWithin(2)) {
        return illustrateFlaw(*refutation.flaw, before, column, players);
    }
    if (refutation.proof) {
        return illustrateProof(*refutation.proof, before, players);
    }
    const Game next = before.after(column);
    Diagram diagram{before};
    diagram.addMoves(refutation.reply ? next.after(refutation.reply->column) : next);
    if (!refutation.reply) {
        return {"It fills the board, for a tie.", diagram};
    }
    const int reply = refutation.reply->column;
    const std::string does = describeMove(next, reply, players, diagram);
    return {fmt::format("{} answers in column {}, which {}. {}",
                        players[next.turn()].nameOrSymbol(), reply, does,
                        refutation.verdict.kind == Verdict::Kind::Win
                            ? "You would still win, but more slowly."
                            : outlook(refutation.verdict, players, before.turn())),
            diagram};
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

std::string puzzleTask(const PuzzleAttempt& attempt, const Players& players) {
    return fmt::format("{} to play and {}", players[attempt.puzzle().game.turn()].nameOrSymbol(),
                       taskInBrief(attempt));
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

Step illustrateExercise(const Exercise& exercise, const Players& players) {
    const LessonStep* const step = exercise.step();
    Diagram plain = exercise.isExample() ? diagramOf(*step) : Diagram{exercise.puzzle.game};
    plain.showsRowOwners = exercise.puzzle.topic == Topic::OddEven;
    if (step != nullptr) {
        return {withNames(step->text, players), plain};
    }
    if (exercise.puzzle.goal == Goal::KeepOutcome) {
        return {
            exercise.puzzle.topic == Topic::Following
                ? "You could answer every disc on top of it from here. Picture the full board: "
                  "does that win, or must you play elsewhere?"
                : "You can make a threat on an odd row or on an even one. Only one column wins.",
            plain};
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

Step illustrateRefutation(const PuzzleAttempt& attempt, int column, const Refutation& refutation,
                          const Players& players) {
    Step shown = illustrateConsequence(attempt.game(), column, refutation, players);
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

Step illustrateProgress(const PuzzleAttempt& attempt, const Players& players) {
    const Game& game = attempt.game();
    const Game before = game.upTo(game.moveCount() - 2);
    const Game played = game.upTo(game.moveCount() - 1);
    const int column = played.moves().back();
    // No marks: they would show where to play next.
    std::string does = forcefulEffect(before, column, players);
    if (!does.empty()) {
        does = fmt::format(" That {}.", does);
    } else if (columnsThatGiveTheCellAbove(played).size() == columnsFromCentre(played).size()) {
        does = fmt::format(
            " That leaves {} no safe move, and it must play under your threat at {}.",
            players[played.turn()].nameOrSymbol(), cellInWords(above(*game.lastMove())));
    }
    if (attempt.puzzle().goal == Goal::Defend) {
        return {fmt::format("That gains time.{} {} The danger is still there.", does,
                            lastMoveInWords(game, players)),
                {game}};
    }
    return {fmt::format("Right.{} {}", does, lastMoveInWords(game, players)), {game}};
}

Step illustrateSolution(const Exercise& exercise, const PuzzleAttempt& attempt,
                        const Players& players) {
    Step shown = illustrateLastMove(exercise, attempt, players);
    if (const LessonStep* const step = exercise.step()) {
        append(shown.text, " ", withNames(step->moral, players));
    }
    return shown;
}

std::string withCredit(std::string solution, const Exercise& exercise, const Credit& credit) {
    if (exercise.lesson == nullptr && !exercise.played) {
        append(solution, "\n",
               fmt::format("Theme: {}. Difficulty: {}.", themeName(exercise.puzzle.theme()),
                           exercise.puzzle.difficulty()));
    }
    append(solution, "\n", creditInWords(credit));
    append(solution, " ",
           credit.streak == 0 ? "" : fmt::format("Daily streak: {}.", credit.streak));
    return solution;
}

std::string_view themeTitle(Theme theme) {
    using enum Theme;
    static const std::map<Theme, std::string_view> titles{{FourInARow, "Four in a row"},
                                                          {TwoThreats, "Two threats"},
                                                          {StackedThreats, "Stacked threats"},
                                                          {NoSafeMove, "No safe move"},
                                                          {Defend, "Defence"},
                                                          {OddEven, "Odd and even"},
                                                          {Following, "Following"}};
    return titles.at(theme);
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
