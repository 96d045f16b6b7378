#include <fmt/format.h>

#include <map>
#include <stdexcept>
#include <utility>

#include "screen/board_screen.hpp"
#include "screen/screens.hpp"
#include "wording/exercise_words.hpp"
#include "wording/game_words.hpp"
#include "wording/progress_words.hpp"

namespace connect4::app {
namespace {

class ExerciseScreen final : public BoardScreen {
public:
    ExerciseScreen(Navigator& screens, const Series::Choice& choice)
        : BoardScreen(screens), choice_(choice) {}

private:
    using Kind = Series::Kind;

    /// Starts the series as it is today.
    void enter() override {
        screens().worker().cancel();
        pupil_.today = screens().store().today();
        series_ = api::seriesFor(choice_, pupil_, screens().nextSeed());
        findCurrent();
    }

    /// After midnight the daily puzzle is replaced by the new day's. One that was begun may still
    /// be finished, unless another window has recorded a later day.
    Motion update() override {
        if (choice_.kind == Kind::Daily && screens().store().today() != pupil_.today &&
            (tries_.empty() ||
             screens().progress().learner(*pupil_.name).daily.tried > pupil_.today)) {
            enter();
        }
        return BoardScreen::update();
    }

    Scene scene() const override {
        const bool namesLearner = choice_.kind == Kind::Workout && !pupil_.name->empty();
        Scene scene{.step = shown_,
                    .players = {},
                    .context = (namesLearner ? *pupil_.name + ": " : "") + context(),
                    .progress = progress(),
                    .discsFall = screens().animates(),
                    .hasConfetti = true};
        scene.step.heading = heading();
        scene.step.text += recordingFailure_.empty() ? "" : "\n\n" + recordingFailure_;
        if (attempt_ && !isDone()) {
            scene.waitingDisc = attempt_->game().turn();
        }
        return scene;
    }

    Keys keys() override {
        const bool isBusy = screens().worker().isBusy();
        Keys all;
        if (isDone()) {
            all = {{"Enter", ranOut_ ? "done" : "next", "Go on", [this] { goOn(); }}};
        } else if (attempt_) {
            all = withAiming(columnKeys(
                "drop", "Drop a disc in that column", [this](int column) { drop(column); },
                isBusy));
            all.push_back({"h", "hint", "The column; again for why",
                           [this] { attempt(api::askForHint); }, isBusy});
        }
        if (nextStep_) {
            all.push_back({"n", "next step", nextStepInWords(*nextStep_), [this] {
                               screens().close();
                               takeNextStep(screens(), *nextStep_);
                           }});
        } else {
            all.push_back({"n", isDone() ? "" : "skip", "Go on to the next", [this] { goOn(); }});
        }
        if (choice_.kind == Kind::Lesson && (ranOut_ || (exercise_ && exercise_->number > 1))) {
            all.push_back({"b", "page back", "Go to the page before", [this] { goBack(); }});
        }
        if (choice_.kind == Kind::Puzzles && !ranOut_) {
            all.push_back({"+", "harder", "Another, one move longer", [this] { goOn(1); }});
            // On most keyboards this is the same key without Shift.
            all.push_back({"=", "", "", [this] { goOn(1); }});
            all.push_back({"-", "easier", "Another, one move shorter", [this] { goOn(-1); }});
        }
        all.push_back(backKey());
        return all;
    }

    /// Leaves this exercise. Any further puzzles are `longerBy` moves longer.
    void goOn(int longerBy = 0) {
        if (ranOut_) {
            screens().close();
            return;
        }
        screens().worker().cancel();
        series_->lengthen(longerBy);
        series_->pass();
        findCurrent();
    }

    void goBack() {
        screens().worker().cancel();
        series_->goBack();
        findCurrent();
    }

    void drop(int column) {
        attempt_->game().canPlay(column)
            ? attempt(column)
            : show({fmt::format("Column {} can't be played.", column), {}});
    }

    bool isDone() const {
        return ranOut_ || (exercise_ && (exercise_->isExample() || attempt_->isSolved()));
    }

    std::string context() const {
        if (const std::string own = exercise_ ? exerciseHeading(*exercise_) : ""; !own.empty()) {
            return own;
        }
        using enum Series::Kind;
        const std::map<Kind, std::string> titles{
            {Puzzles, "Puzzles"},  {Daily, "Today's puzzle"}, {OwnErrors, "Your own errors"},
            {Workout, "Training"}, {Lesson, "Lesson"},        {Opening, "Beat the perfect player"}};
        return titles.at(choice_.kind);
    }

    std::optional<double> progress() const {
        if (ranOut_) {
            return 1;
        }
        return exercise_ && exercise_->count > 0 ? std::optional(shareDone(*exercise_, *attempt_))
                                                 : std::nullopt;
    }

    /// The task stays in view beside the answer to the last try.
    std::string heading() const {
        if (!exercise_) {
            return ranOut_ ? "" : "Finding one...";
        }
        if (isDone()) {
            return shown_.heading;
        }
        const std::string task = attempt_->game() == exercise_->puzzle.game
                                     ? puzzleTask(*attempt_)
                                     : fmt::format("Now {}.", taskInBrief(*attempt_));
        return shown_.heading.empty() ? task : shown_.heading + ". " + task;
    }

    /// A step with no marks is shown beside the board that is being played on.
    void show(const Step& illustration) {
        shown_ = illustration;
        if (attempt_ && illustration.diagram.cells().empty()) {
            shown_.diagram = {attempt_->game()};
        }
    }

    void findCurrent() {
        ranOut_ = false;
        nextStep_.reset();
        exercise_.reset();
        attempt_.reset();
        tries_.clear();
        show({"", {shown_.diagram.game}});
        const Date today = screens().store().today();
        screens().worker().start([this, today](const std::stop_token& stop) -> Worker::Delivery {
            try {
                if (const std::optional<Exercise> exercise =
                        series_->current(screens().engine(), stop)) {
                    return [this, exercise] { present(*exercise); };
                }
                return [this, report = progressOf(*pupil_.name, pupil_.file, today, stop)] {
                    finishWith(report);
                };
            } catch (const std::runtime_error& error) {
                return [this, reason = asSentence(error.what())] { finish(reason); };
            }
        });
    }

    void finishWith(ProgressReport report) {
        const Lesson* const lesson = choice_.lesson;
        if (lesson != nullptr && lesson->next() != nullptr &&
            lesson->isTaken(screens().progress())) {
            report.next = ProgressReport::Next::Learn;
            report.lesson = lesson->next();
        }
        std::string words =
            choice_.kind == Kind::Opening ? openingInWords(report) : closingWords(*series_);
        if (series_->tally().set == 0) {
            words =
                "The saved games have no error of yours that makes a puzzle. Those that were "
                "tried come back on a later day.";
        }
        finish(words + "\n\n" + nextStepInWords(report));
        nextStep_ = report;
    }

    void finish(std::string words) {
        ranOut_ = true;
        shown_.text = std::move(words);
    }

    void present(const Exercise& exercise) {
        exercise_ = exercise;
        attempt_.emplace(exercise.puzzle);
        show(illustrateExercise(exercise));
    }

    /// Tries a column that can be played, or takes a hint.
    void attempt(int column) {
        tries_.push_back(column);
        screens().worker().start(
            [this, exercise = *exercise_, tries = tries_](const std::stop_token& stop) {
                return api::attemptAt(screens().engine(), exercise, tries, {}, stop);
            },
            [this](const api::Attempt& tried) { take(tried); });
    }

    void take(const api::Attempt& tried) {
        attempt_ = tried.state;
        if (const std::optional<std::string> failure = series_->note(tried.state)) {
            recordingFailure_ = notRememberedInWords(*failure);
        }
        show(tried.step);
        if (tried.state.isSolved()) {
            shown_.text = withCredit(shown_.text, *exercise_, series_->credit());
        } else if (exercise_->puzzle.opening) {
            shown_.text += "\n\n" + creditInWords(series_->credit());
        }
    }

    Series::Choice choice_;
    Pupil pupil_{screens().store().progressFile(), {}, screens().progress().owner()};
    /// Only the worker may use it while an exercise is being found.
    std::optional<Series> series_;
    bool ranOut_ = false;
    std::optional<Exercise> exercise_;
    std::optional<PuzzleAttempt> attempt_;
    std::vector<int> tries_;
    Step shown_;
    std::string recordingFailure_;
    std::optional<ProgressReport> nextStep_;
};

}  // namespace

void openExercises(Navigator& screens, const Series::Choice& choice) {
    screens.open(std::make_unique<ExerciseScreen>(screens, choice));
}

}  // namespace connect4::app
