#include "wording/exercise_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "proof/effect.hpp"
#include "proof/ending.hpp"
#include "review/repertoire.hpp"
#include "rules/position_key.hpp"
#include "wording/archive_words.hpp"
#include "wording/flaw_words.hpp"
#include "wording/game_words.hpp"
#include "wording/move_words.hpp"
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
    const Game game = step.game();
    if (step.extra == LessonStep::Extra::Following) {
        Diagram diagram{game};
        diagram.addFollowing();
        diagram.addLine(step.winner.value(), directProof(game, *step.winner).value().winningFour());
        return diagram;
    }
    Diagram diagram = Diagram::ofLastMove(game, Mark::Kind::Latest);
    if (game.winner()) {
        diagram.addLine(*game.winner(), endingOf(game).four);
        return diagram;
    }
    for (const Side side : {Side::First, Side::Second}) {
        for (const Threat& threat : threatsOf(game.board(), side)) {
            diagram.addThreat(side, threat.cell);
            if (step.extra == LessonStep::Extra::CellUnder) {
                diagram.marks.push_back(
                    {Mark::Kind::CrossedOut, below(threat.cell), opponent(side)});
            }
        }
    }
    return diagram;
}

std::string introductionTo(const Exercise& exercise, const Players& players) {
    const Puzzle& puzzle = exercise.puzzle;
    if (const LessonStep* const step = exercise.step()) {
        return withNames(step->text, players);
    }
    if (puzzle.opening) {
        return "The first player can force a win, and each of your moves has to keep it. The first "
               "five replies vary. After them, the defence is perfect.";
    }
    if (exercise.wasSolved) {
        return "You have solved today's puzzle. You can play it again, but it counts only once.";
    }
    if (exercise.played) {
        const std::string game =
            exercise.source ? fmt::format("{}, on {}. ", pairing(exercise.source->saved.players),
                                          dateInWords(exercise.source->saved.date))
                            : "This is from a game of yours. ";
        const std::map<Goal, std::string_view> faults{
            {Goal::Defend, "that allowed a quick loss"},
            {Goal::WinInTime, "missed a quick win"},
            {Goal::KeepOutcome, "that let a win or a draw go. Find a move that keeps it"}};
        return fmt::format("{}Here you played column {}, and {}.", game, *exercise.played,
                           faults.at(puzzle.goal));
    }
    if (puzzle.goal != Goal::KeepOutcome) {
        return puzzle.goal == Goal::Defend ? "Every column but one loses." : "";
    }
    return puzzle.topic == Topic::Following
               ? "You could answer every disc on top of it from here. Picture the full board: "
                 "does that win, or must you play elsewhere?"
               : "You can make a threat on an odd row or on an even one. Only one column wins.";
}

Voice voiceOf(const PuzzleAttempt& attempt, const Players& players) {
    return {players, attempt.puzzle().game.turn()};
}

/// What is wrong with a column, in the terms of what was asked.
Step illustrateWrongMove(const PuzzleAttempt& attempt, int column, const Refutation& refutation,
                         const Voice& voice) {
    const Game game = attempt.game().after(column);
    const Goal goal = attempt.puzzle().goal;
    if (!refutation.reply || (goal == Goal::WinInTime && attempt.movesLeft() == 1)) {
        return {fmt::format("Column {} does not make four.", column),
                Diagram::ofLastMove(game, Mark::Kind::Played)};
    }
    const bool isPlainLoss = refutation.verdict.isLossWithin(2);
    std::optional<Step> reason;
    if (!isPlainLoss) {
        reason = illustrateFlaw(attempt.game(), column, refutation.answers.front(),
                                attempt.puzzle().topic, voice);
    }
    if (!reason && (isPlainLoss || goal != Goal::WinInTime)) {
        reason = illustratePunishment(game, voice);
    }
    if (reason) {
        return *reason;
    }
    Step shown = illustrateMove(game.after(*refutation.reply), voice);
    shown.diagram.markLastMove(game, Mark::Kind::Played);
    if (goal == Goal::WinInTime) {
        shown.text += " Your quick win is gone.";
    } else {
        shown.text += refutation.verdict.kind == Verdict::Kind::Loss
                          ? voice.say(game.turn(), " With best play, {actor} now win{s}.")
                          : " With best play, it is now a draw.";
    }
    return shown;
}

/// Shows the recommended move with its effect, and marks the cells of the other right moves.
Step illustrateAnswers(const Game& game, int column, const Refutation& refutation,
                       const Voice& voice) {
    const std::vector<int>& answers = refutation.answers;
    Step shown = illustrateEffect(game.after(answers.front()), voice);
    shown.diagram = shown.diagram.over(game);
    shown.diagram.markLastMove(game.after(column), Mark::Kind::Played);
    for (const int answer : answers) {
        shown.diagram.markLastMove(game.after(answer), Mark::Kind::Better);
    }
    std::vector<int> inOrder = answers;
    std::ranges::sort(inOrder);
    const std::string advice =
        answers.size() == 1 ? fmt::format("Only column {} keeps it.", answers.front())
                            : fmt::format("{} keep it; learn column {}.",
                                          capitalised(columnsInWords(inOrder)), answers.front());
    shown.text = fmt::format("Column {} lets the {} go. {} {}", column,
                             kindWord(refutation.verdict.kind), advice, shown.text);
    shown.column = answers.front();
    return shown;
}

}  // namespace

std::string exerciseHeading(const Exercise& exercise) {
    if (const Lesson* const lesson = exercise.lesson) {
        return fmt::format("Lesson {}: {} ({} of {})", lesson->number(), lesson->title,
                           exercise.number, exercise.count);
    }
    if (exercise.puzzle.opening) {
        return "Beat the perfect player";
    }
    if (exercise.count == 0) {
        return exercise.source ? gameTitle(*exercise.source) : "";
    }
    return exercise.played ? fmt::format("Drill {} of {}", exercise.number, exercise.drills)
                           : fmt::format("Puzzle {} of {}", exercise.number - exercise.drills,
                                         exercise.count - exercise.drills);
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
        return "find a strong move";
    case Goal::Win:
        break;
    }
    return attempt.puzzle().opening ? "keep the win" : "win";
}

Step illustrateExercise(const Exercise& exercise, const Players& players) {
    Step shown{introductionTo(exercise, players),
               exercise.isExample() ? diagramOf(*exercise.step()) : Diagram{exercise.puzzle.game}};
    shown.diagram.showsRowOwners = exercise.puzzle.topic == Topic::OddEven;
    if (exercise.wasSolved) {
        shown.heading = "Solved today";
        shown.tone = Step::Tone::Right;
    }
    return shown;
}

Step illustrateRefutation(const PuzzleAttempt& attempt, int column, const Refutation& refutation,
                          const Players& players) {
    const Voice voice = voiceOf(attempt, players);
    Step shown;
    if (!attempt.puzzle().showsAnswers) {
        shown = illustrateWrongMove(attempt, column, refutation, voice);
        shown.diagram = shown.diagram.over(attempt.game());
    } else {
        shown = illustrateAnswers(attempt.game(), column, refutation, voice);
    }
    shown.heading = "Not that one";
    shown.tone = Step::Tone::Wrong;
    return shown;
}

Step illustrateProgress(const PuzzleAttempt& attempt, const Players& players) {
    const Game& game = attempt.game();
    const PuzzleAttempt::Try& tried = attempt.lastTry().value();
    const Game played = tried.position.after(tried.column);
    const bool blocks = effectOf(played, game.moves().back()).kind == Effect::Kind::Blocks;
    // No line is drawn, because it would show where to play next.
    Step shown{
        voiceOf(attempt, players)
            .say(played.turn(), blocks ? "{Actor} blocks column {0}." : "{Actor} plays column {0}.",
                 game.moves().back()),
        Diagram::ofLastMove(game, Mark::Kind::Latest), "Right", Step::Tone::Right};
    if (attempt.puzzle().goal == Goal::Defend) {
        shown.heading = "That gains time";
        shown.text += " The danger is still there.";
    }
    if (const std::optional<int> advised = attempt.puzzle().opening
                                               ? recommendedRepertoire().answerIn(tried.position)
                                               : std::nullopt;
        advised && positionKey(tried.position.after(*advised)) != positionKey(played)) {
        shown.text = fmt::format("Column {} wins too, but column {} would leave less to learn. {}",
                                 tried.column, *advised, shown.text);
    }
    return shown;
}

Step illustrateSolution(const Exercise& exercise, const PuzzleAttempt& attempt,
                        const Players& players) {
    const Game& game = attempt.game();
    const PuzzleAttempt::Try& tried = attempt.lastTry().value();
    const LessonStep* const step = exercise.step();
    // What a quiet move does for some other line would only distract from the lesson's point.
    Step shown = step != nullptr && effectOf(tried.position, tried.column).isQuiet()
                     ? Step{"", {game}}
                     : illustrateEffect(game, voiceOf(attempt, players));
    shown.diagram.markLastMove(game, Mark::Kind::Better);
    shown.diagram.showsRowOwners = exercise.puzzle.topic == Topic::OddEven;
    shown.heading = "Solved!";
    shown.tone = Step::Tone::Right;
    if (step != nullptr) {
        append(shown.text, " ", withNames(step->moral, players));
    } else if (exercise.puzzle.opening) {
        shown.heading = attempt.isClean() ? "You won, with no help!" : "You won";
        shown.text += attempt.isClean() ? " You kept the win from the first move to the last."
                                        : " Now try to do it with no help.";
    } else if (exercise.puzzle.topic == Topic::Following) {
        shown.text = tried.column == tried.position.moves().back()
                         ? "Following works: the even rows give you a four first."
                         : "Following would have given the other side a four first.";
        shown.diagram = Diagram::ofLastMove(game, Mark::Kind::Better);
    } else if (const std::optional<int> sounder = attempt.sounderColumn()) {
        shown.text += fmt::format(
            " Column {} was better still: it holds even against perfect play.", *sounder);
    }
    return shown;
}

std::string creditInWords(const Credit& credit) {
    if (credit.isFirstWin) {
        return "That is your first such win. Congratulations!";
    }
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
               ? "This position comes back tomorrow."
               : fmt::format("It comes back in {} days.", *credit.daysUntilDue);
}

std::string withCredit(std::string solution, const Exercise& exercise, const Credit& credit) {
    if (exercise.isAPuzzle()) {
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
    const auto [set, solved, clean] = series.tally();
    const std::string score =
        fmt::format("{} of {} solved, {} at the first try.", solved, set, clean);
    switch (series.kind()) {
    case Series::Kind::Workout:
        return "That is the workout: " + score;
    case Series::Kind::Lesson:
        return solved == set
                   ? "Lesson complete: " + score
                   : "That is the end of the lesson: " + score +
                         " A lesson is taken once you have solved each exercise, on any visit.";
    case Series::Kind::Daily:
        return "There is a new one tomorrow.";
    case Series::Kind::Opening:
        return "That is the end of this game.";
    default:
        return "That was the last one: " + score;
    }
}

double shareDone(const Exercise& exercise, const PuzzleAttempt& attempt) {
    const Game& game = attempt.game();
    const double part = exercise.puzzle.opening ? 1.0 * game.moveCount() / game.size().cells() : 0;
    return (exercise.number - 1 + (exercise.isExample() || attempt.isSolved() ? 1 : part)) /
           exercise.count;
}

std::string lessonInWords(const Lesson& lesson) {
    return fmt::format("lesson {}, {}", lesson.number(), lesson.title);
}

}  // namespace connect4::app
