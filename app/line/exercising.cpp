#include "line/exercising.hpp"

#include <fmt/format.h>

#include <cmath>

#include "io/worker.hpp"
#include "line/board_view.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"
#include "wording/coach_words.hpp"
#include "wording/exercise_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

constexpr std::string_view exerciseHelp =
    "Find the column that does what is asked: the computer answers as well as can be. \"Win in 2\" "
    "means with two more discs of yours, and to defend is to stop a quick loss. Type its number, "
    "or hint for the column and again for why, skip for the next, back for the page before, or "
    "quit to leave. A hint counts as a miss, as a wrong column does.";

class ExerciseDialogue {
public:
    enum class End { Done, Skipped, Back, Quit };

    ExerciseDialogue(Console& console, Engine& engine, Series& series, const Exercise& exercise)
        : console_(console),
          engine_(engine),
          series_(series),
          exercise_(exercise),
          attempt_(exercise.puzzle) {}

    End run() {
        introduce();
        while (!exercise_.isExample() && !attempt_.isSolved()) {
            console_.startParagraph();
            const Game& game = attempt_.game();
            const std::string answer = lowerAscii(console_.ask(
                fmt::format("{}, {}: which column? (1-{}, hint or quit) ", discOf(game.turn()),
                            taskInBrief(attempt_), game.size().columns())));
            if (answer == "quit" || answer == "skip") {
                return answer == "quit" ? End::Quit : End::Skipped;
            }
            if (answer == "back" && series_.goBack()) {
                return End::Back;
            }
            take(answer);
        }
        return End::Done;
    }

private:
    void showBold(const std::string& text) {
        if (!text.empty()) {
            console_.showParagraph(console_.style().bold(text) + '\n');
        }
    }

    void showBoard() {
        console_.showParagraph(drawBoard(attempt_.game(), {}, Layout::Labelled, console_.style()));
    }

    /// Such as "  [####......]". A screen reader gets only the count in the heading.
    std::string progressBar() const {
        constexpr int width = 10;
        if (exercise_.count < 2 || console_.style().spoken) {
            return "";
        }
        const auto done =
            static_cast<std::size_t>(std::lround(width * shareDone(exercise_, attempt_)));
        return fmt::format("  [{:.<{}}]", std::string(done, '#'), width);
    }

    void introduce() {
        const Step shown = illustrateExercise(exercise_);
        showBold(exerciseHeading(exercise_) + progressBar());
        if (exercise_.isExample()) {
            console_.style().spoken ? showBoard() : void();
            showStep(console_, shown, {});
            return;
        }
        showBold(puzzleTask(attempt_));
        showBoard();
        showProse(console_, shown.text);
    }

    void take(const std::string& answer) {
        const std::optional<int> column = parseWholeNumber(answer);
        if (answer == "help") {
            showProse(console_, exerciseHelp);
            showProse(console_, console_.style().spoken ? spokenHelp : "");
        } else if (answer == "hint") {
            giveHint();
        } else if (attempt_.game().canPlay(column.value_or(0))) {
            tryColumn(*column);
        } else if (attempt_.game().size().hasColumn(column.value_or(0))) {
            console_.say(fmt::format("Column {} is full.", *column));
        } else if (!answerAboutBoard(console_, answer, attempt_.game(), {})) {
            console_.say(fmt::format("{}{}", columnRefusal,
                                     !column && onTerminal() ? " Or type help." : ""));
        }
    }

    void noteAttempt() {
        if (const std::optional<std::string> failure = series_.note(attempt_)) {
            showProse(console_, notRememberedInWords(*failure));
        }
    }

    void giveHint() {
        const bool wasClean = attempt_.isClean();
        const HintStep step =
            waitFor([&](const std::stop_token& /*stop*/) { return attempt_.takeHint(engine_); });
        noteAttempt();
        const Step hint = illustrateHint(step, attempt_.game(), {});
        step.kind == HintStep::Kind::Reason ? showStep(console_, hint, {})
                                            : console_.say(hint.text);
        if (wasClean && series_.credit().rating) {
            sayProse(console_, "A hint counts as a miss. " + creditInWords(series_.credit()));
        }
    }

    void tryColumn(int column) {
        const bool isRight = attempt_.tryColumn(engine_, column);
        noteAttempt();
        if (!isRight) {
            const Refutation refutation = waitFor([&](const std::stop_token& stop) {
                return attempt_.refute(engine_, column, stop);
            });
            showStep(console_, illustrateRefutation(attempt_, column, refutation), {});
            showProse(console_, "Your move is taken back. " + (exercise_.puzzle.opening
                                                                   ? creditInWords(series_.credit())
                                                                   : questionAgain()));
        } else if (!attempt_.isSolved()) {
            showStep(console_, illustrateProgress(attempt_), {});
        } else {
            Step shown = illustrateSolution(exercise_, attempt_);
            shown.text = withCredit(shown.text, exercise_, series_.credit());
            showStep(console_, shown, {});
        }
    }

    /// A lesson's question, for as long as it applies, which is until the first right move.
    std::string questionAgain() const {
        return exercise_.lesson != nullptr && attempt_.game() == exercise_.puzzle.game
                   ? illustrateExercise(exercise_).text
                   : "";
    }

    Console& console_;
    Engine& engine_;
    Series& series_;
    const Exercise& exercise_;
    PuzzleAttempt attempt_;
};

using End = ExerciseDialogue::End;

/// The prompt between two exercises. A script is not asked: it gets one puzzle, but the whole of a
/// lesson or a workout.
End askToGoOn(Console& console, Series& series, const Exercise& last) {
    if (last.count == 0) {
        const bool wantsMore =
            onTerminal() && (series.kind() == Series::Kind::Daily ||
                             console.askYesOrNo("Another? (yes or no) ").value_or(false));
        return wantsMore ? End::Done : End::Quit;
    }
    if (!onTerminal() || last.number == last.count) {
        return End::Done;
    }
    console.startParagraph();
    std::string answer;
    do {
        answer = lowerAscii(console.ask(last.lesson != nullptr && last.number > 1
                                            ? "Enter to go on, back, or quit: "
                                            : "Enter to go on, or quit: "));
    } while (last.isExample() && answerAboutBoard(console, answer, last.puzzle.game, {}));
    if (answer == "quit" || answer == "q") {
        return End::Quit;
    }
    return (answer == "back" || answer == "b") && series.goBack() ? End::Back : End::Done;
}

}  // namespace

std::optional<Exercise> currentExercise(Series& series, Engine& engine) {
    return waitFor([&](const std::stop_token& stop) { return series.current(engine, stop); });
}

bool playSeries(Console& console, Engine& engine, Series& series) {
    while (std::optional<Exercise> exercise = currentExercise(series, engine)) {
        // A script gets a single puzzle, which is not shown as one of a round.
        const bool isOnlyOne = series.kind() == Series::Kind::Puzzles && !onTerminal();
        exercise->count = isOnlyOne ? 0 : exercise->count;
        End end = ExerciseDialogue(console, engine, series, *exercise).run();
        end = end == End::Done ? askToGoOn(console, series, *exercise) : end;
        if (end == End::Quit || isOnlyOne) {
            return false;
        }
        // After End::Back the series has no current exercise, so this does nothing.
        series.pass();
    }
    showProse(console, closingWords(series));
    return true;
}

}  // namespace connect4::app
