#include <fmt/format.h>

#include <array>
#include <deque>
#include <stdexcept>
#include <utility>

#include "screen/board_pane.hpp"
#include "screen/panel.hpp"
#include "screen/screens.hpp"
#include "wording/coach_words.hpp"
#include "wording/exercise_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

class ExerciseScreen final : public Screen {
public:
    ExerciseScreen(ScreenStack& screens, std::unique_ptr<Series> series, std::string learner)
        : screens_(screens), series_(std::move(series)), learner_(std::move(learner)) {}

    void enter() override {
        if (!exercise_ && !ranOut_) {
            findCurrent();
        }
    }

    std::vector<KeyHelp> keys() const override {
        std::vector<KeyHelp> keys{{"Enter", "next", "Go on"}};
        if (!isDone()) {
            keys = BoardPane::keys(shown_.size());
            keys.insert(keys.end(), {{"h", "hint", "The column; again for why"},
                                     {"n", "next", "Go on to the next"}});
        }
        if (series_->kind() == Series::Kind::Endless) {
            keys.insert(keys.end(), {{"+", "harder", "Another, one move longer"},
                                     {"-", "easier", "Another, one move shorter"}});
        }
        keys.push_back({"q", "back", "Go back"});
        return keys;
    }

    void draw(Canvas& canvas) override {
        const bool isCaughtUp = attempt_ && shown_ == attempt_->game();
        const Illustration note{
            message_, isCaughtUp && !board_.isFalling() && diagram_ ? *diagram_ : Diagram{shown_}};
        const Area panel = board_.draw(
            canvas, note.diagram, {},
            isCaughtUp && !isDone() ? BoardPane::Above::Disc : BoardPane::Above::Nothing);
        int y = canvas.writeWrapped(panel, (learner_.empty() ? "" : learner_ + ": ") + heading(),
                                    mutedInk);
        y = canvas.writeWrapped(panel.below(y), task_, boldInk);
        y = caption_.draw(canvas, panel.below(y + 1), note, {});
        drawKeyList(canvas, panel.below(y), keys());
        board_.drawConfetti(canvas);
    }

    void handle(const Input& input) override {
        const int longer = (input.is('+') || input.is('=') ? 1 : 0) - (input.is('-') ? 1 : 0);
        const bool goesOn =
            input.is('n') || (isDone() && (input.isConfirm() || input.key == Input::Key::Click));
        if (input.isBack() || (goesOn && ranOut_)) {
            screens_.close();
        } else if (caption_.scroll(input)) {
            return;
        } else if (goesOn || (longer != 0 && series_->kind() == Series::Kind::Endless)) {
            screens_.worker().cancel();
            series_->lengthen(longer);
            series_->pass();
            findCurrent();
        } else if (input.is('h') && isWaitingForPlayer()) {
            giveHint();
        } else if (const std::optional<int> column = board_.columnFor(input, shown_.size());
                   column && attempt_) {
            typedAhead_.push_back(*column);
        }
    }

    bool advance() override {
        board_.advance();
        // The player's disc and the defence are played together, but fall one after the other.
        if (attempt_ && shown_ != attempt_->game() && !board_.isFalling()) {
            shown_ = attempt_->game().upTo(shown_.moveCount() + 1);
            board_.drop(shown_, screens_.animates());
            if (shown_.winner()) {
                board_.celebrate();
            }
            return true;
        }
        while (!typedAhead_.empty() && isWaitingForPlayer()) {
            tryColumn(typedAhead_.front());
            typedAhead_.pop_front();
        }
        return board_.isMoving();
    }

private:
    Engine& engine() { return screens_.thinker().engine(); }

    bool isDone() const {
        return ranOut_ || (exercise_ && (exercise_->isExample() || attempt_->isSolved()));
    }
    bool isWaitingForPlayer() const { return attempt_ && !isDone() && !screens_.worker().isBusy(); }

    std::string heading() const {
        if (const std::string own = exercise_ ? exerciseHeading(*exercise_) : ""; !own.empty()) {
            return own;
        }
        // In the order of Series::Kind.
        constexpr std::array titles{"Puzzle", "Today's puzzle", "Your own errors", "Training",
                                    "Lesson"};
        return titles.at(static_cast<std::size_t>(series_->kind()));
    }

    void show(const Illustration& illustration) {
        message_ = illustration.text;
        diagram_ = illustration.diagram.cells().empty() ? std::nullopt
                                                        : std::optional(illustration.diagram);
    }

    void findCurrent() {
        exercise_.reset();
        attempt_.reset();
        typedAhead_.clear();
        task_ = "Finding one...";
        show({"", {shown_}});
        screens_.worker().start([this](const std::stop_token& stop) -> Worker::Delivery {
            try {
                return [this, exercise = series_->current(engine(), stop)] {
                    exercise ? present(*exercise) : finish(lastWords());
                };
            } catch (const std::runtime_error& error) {
                return [this, reason = asSentence(error.what())] { finish(reason); };
            }
        });
    }

    std::string lastWords() const {
        return shown_.moves().empty() && series_->kind() == Series::Kind::OwnErrors
                   ? "The saved games have no error of yours that makes a puzzle. Those that were "
                     "tried come back on a later day."
                   : closingWords(*series_);
    }

    void finish(std::string words) {
        ranOut_ = true;
        task_.clear();
        message_ = std::move(words);
    }

    void present(const Exercise& exercise) {
        exercise_ = exercise;
        attempt_.emplace(exercise.puzzle);
        shown_ = exercise.puzzle.game;
        board_.land();
        task_ = exercise.isExample() ? "" : puzzleTask(exercise.puzzle);
        show(illustrateExercise(exercise));
    }

    void take(const PuzzleAttempt& attempt) {
        attempt_ = attempt;
        series_->note(attempt);
    }

    void giveHint() {
        screens_.worker().start(
            [this, attempt = *attempt_](const std::stop_token& /*stop*/) mutable {
                const HintStep step = attempt.takeHint(engine());
                return [this, attempt, step] {
                    take(attempt);
                    show(illustrateHint(step, attempt.game(), {}));
                    board_.choose(step.hint.column);
                };
            });
    }

    void tryColumn(int column) {
        if (!attempt_->game().canPlay(column)) {
            show({fmt::format("Column {} can't be played.", column), {shown_}});
            return;
        }
        screens_.worker().start([this, column, attempt = *attempt_](
                                    const std::stop_token& stop) mutable -> Worker::Delivery {
            if (!attempt.tryColumn(engine(), column)) {
                return [this, attempt,
                        refuted = illustrateRefutation(attempt, column,
                                                       attempt.refute(engine(), column, stop))] {
                    take(attempt);
                    show(refuted);
                };
            }
            return [this, attempt] {
                take(attempt);
                show(attempt.isSolved() ? illustrateSolution(*exercise_, attempt, series_->credit())
                                        : illustrateProgress(attempt));
                task_ =
                    attempt.isSolved() ? "Solved!" : fmt::format("Now {}.", taskInBrief(attempt));
            };
        });
    }

    ScreenStack& screens_;
    /// The worker's while it is finding an exercise.
    std::unique_ptr<Series> series_;
    std::string learner_;
    bool ranOut_ = false;
    std::optional<Exercise> exercise_;
    std::optional<PuzzleAttempt> attempt_;
    Game shown_;
    BoardPane board_;
    std::deque<int> typedAhead_;
    std::string task_;
    std::string message_;
    std::optional<Diagram> diagram_;
    Caption caption_;
};

}  // namespace

std::unique_ptr<Screen> exerciseScreen(ScreenStack& screens, std::unique_ptr<Series> series,
                                       std::string learner) {
    return std::make_unique<ExerciseScreen>(screens, std::move(series), std::move(learner));
}

std::unique_ptr<Screen> lessonScreen(ScreenStack& screens, const Lesson& lesson) {
    return exerciseScreen(screens, lessonSeries(lesson, screens.referee().store().progressFile()));
}

}  // namespace connect4::app
