#include <fmt/format.h>

#include <map>
#include <stdexcept>
#include <utility>

#include "views/screens.hpp"
#include "wording/coach_words.hpp"
#include "wording/exercise_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

class ExerciseScreen final : public Screen {
public:
    ExerciseScreen(Navigator& screens, std::unique_ptr<Series> series, std::string learner,
                   std::string link)
        : screens_(screens),
          series_(std::move(series)),
          learner_(std::move(learner)),
          link_(std::move(link)) {}

    void enter() override {
        if (!exercise_ && !ranOut_) {
            findCurrent();
        }
    }

    View view() const override {
        View view{.context = (learner_.empty() ? "" : learner_ + ": ") + heading(),
                  .title = task_,
                  .text = unrecorded_.empty() ? shown_.text : shown_.text + "\n\n" + unrecorded_,
                  .board = BoardView{.diagram = shown_.diagram,
                                     .players = {},
                                     .suggested = suggested_,
                                     .discsFall = screens_.animates(),
                                     .celebrates = true}};
        view.link = link_;
        const bool isBusy = screens_.worker().isBusy();
        if (isDone()) {
            view.offers = {{Act::Next, "next", "Go on"}};
        } else if (attempt_) {
            view.board->holds = attempt_->game().turn();
            view.offers = {{Act::Drop, "drop", "Drop a disc in that column", true, isBusy},
                           {Act::Hint, "hint", "The column; again for why", true, isBusy}};
        }
        view.offers.push_back({Act::Skip, "skip", "Go on to the next", !isDone()});
        if (series_->kind() == Series::Kind::Lesson &&
            (ranOut_ || (exercise_ && exercise_->number > 1))) {
            view.offers.push_back({Act::Previous, "page back", "Go to the page before"});
        }
        if (series_->kind() == Series::Kind::Endless) {
            view.offers.push_back({Act::Harder, "harder", "Another, one move longer"});
            view.offers.push_back({Act::Easier, "easier", "Another, one move shorter"});
        }
        view.offers.push_back(backOffer());
        return view;
    }

    void act(const Action& action) override {
        if (action.act == Act::Previous) {
            screens_.worker().cancel();
            series_->goBack();
            ranOut_ = false;
            findCurrent();
        } else if (action.act == Act::Back || ranOut_) {
            screens_.close();
        } else if (action.act == Act::Hint) {
            giveHint();
        } else if (action.act == Act::Drop) {
            tryColumn(action.number);
        } else {
            screens_.worker().cancel();
            series_->lengthen((action.act == Act::Harder ? 1 : 0) -
                              (action.act == Act::Easier ? 1 : 0));
            series_->pass();
            findCurrent();
        }
    }

private:
    bool isDone() const {
        return ranOut_ || (exercise_ && (exercise_->isExample() || attempt_->isSolved()));
    }

    std::string heading() const {
        if (const std::string own = exercise_ ? exerciseHeading(*exercise_) : ""; !own.empty()) {
            return own;
        }
        using enum Series::Kind;
        const std::map<Series::Kind, std::string> titles{{Endless, "Puzzle"},
                                                         {Daily, "Today's puzzle"},
                                                         {OwnErrors, "Your own errors"},
                                                         {Workout, "Training"},
                                                         {Lesson, "Lesson"}};
        return titles.at(series_->kind());
    }

    /// With no marks, the board is the one that is being played on.
    void show(const Step& illustration) {
        shown_ = illustration;
        if (attempt_ && illustration.diagram.cells().empty()) {
            shown_.diagram = {attempt_->game()};
        }
        suggested_.reset();
    }

    void findCurrent() {
        exercise_.reset();
        attempt_.reset();
        task_ = "Finding one...";
        show({"", {shown_.diagram.game}});
        screens_.worker().start([this](const std::stop_token& stop) -> Worker::Delivery {
            try {
                return [this, exercise = series_->current(screens_.engine(), stop)] {
                    exercise ? present(*exercise) : finish(lastWords());
                };
            } catch (const std::runtime_error& error) {
                return [this, reason = asSentence(error.what())] { finish(reason); };
            }
        });
    }

    std::string lastWords() const {
        return shown_.diagram.game.moves().empty() && series_->kind() == Series::Kind::OwnErrors
                   ? "The saved games have no error of yours that makes a puzzle. Those that were "
                     "tried come back on a later day."
                   : closingWords(*series_);
    }

    void finish(std::string words) {
        ranOut_ = true;
        task_.clear();
        shown_.text = std::move(words);
    }

    void present(const Exercise& exercise) {
        exercise_ = exercise;
        attempt_.emplace(exercise.puzzle);
        task_ = exercise.isExample() ? "" : puzzleTask(*attempt_);
        show(illustrateExercise(exercise));
    }

    void take(const PuzzleAttempt& attempt) {
        attempt_ = attempt;
        if (const std::optional<std::string> failure = series_->note(attempt)) {
            unrecorded_ = notRememberedInWords(*failure);
        }
    }

    void giveHint() {
        screens_.worker().start(
            [this, attempt = *attempt_](const std::stop_token& /*stop*/) mutable {
                const HintStep step = attempt.takeHint(screens_.engine());
                return [this, attempt, step] {
                    take(attempt);
                    show(illustrateHint(step, attempt.game(), {}));
                    suggested_ = step.hint.column;
                };
            });
    }

    void tryColumn(int column) {
        if (!attempt_->game().canPlay(column)) {
            show({fmt::format("Column {} can't be played.", column), {}});
            return;
        }
        screens_.worker().start([this, column, attempt = *attempt_](
                                    const std::stop_token& stop) mutable -> Worker::Delivery {
            Engine& engine = screens_.engine();
            if (!attempt.tryColumn(engine, column)) {
                return [this, attempt,
                        refuted = illustrateRefutation(attempt, column,
                                                       attempt.refute(engine, column, stop))] {
                    take(attempt);
                    show(refuted);
                };
            }
            return [this, attempt] {
                take(attempt);
                show(attempt.isSolved() ? illustrateSolution(*exercise_, attempt)
                                        : illustrateProgress(attempt));
                task_ =
                    attempt.isSolved() ? "Solved!" : fmt::format("Now {}.", taskInBrief(attempt));
            };
        });
    }

    Navigator& screens_;
    /// The worker's while it is finding an exercise.
    std::unique_ptr<Series> series_;
    std::string learner_;
    std::string link_;
    bool ranOut_ = false;
    std::optional<Exercise> exercise_;
    std::optional<PuzzleAttempt> attempt_;
    std::string task_;
    Step shown_;
    std::optional<int> suggested_;
    std::string unrecorded_;
};

}  // namespace

NewScreen exerciseScreen(Navigator& screens, std::unique_ptr<Series> series, std::string learner) {
    const std::string link = series->kind() == Series::Kind::Daily ? "puzzle=daily" : "";
    return std::make_unique<ExerciseScreen>(screens, std::move(series), std::move(learner), link);
}

NewScreen lessonScreen(Navigator& screens, const Lesson& lesson) {
    return std::make_unique<ExerciseScreen>(screens,
                                            lessonSeries(lesson, screens.store().progressFile()),
                                            "", fmt::format("learn={}", lesson.name()));
}

}  // namespace connect4::app
