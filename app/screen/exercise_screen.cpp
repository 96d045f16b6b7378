#include <fmt/format.h>

#include <map>
#include <stdexcept>
#include <utility>

#include "screen/screens.hpp"
#include "wording/exercise_words.hpp"
#include "wording/game_words.hpp"
#include "wording/progress_words.hpp"

namespace connect4::app {
namespace {

class ExerciseScreen final : public Screen {
public:
    ExerciseScreen(Navigator& screens, const api::SeriesChoice& choice)
        : screens_(screens),
          lesson_(choice.lesson),
          pupil_{screens.store().progressFile(), screens.store().today(),
                 screens.progress().owner()},
          series_(api::seriesFor(choice, pupil_, screens.nextSeed())) {}

    void enter() override {
        if (!exercise_ && !ranOut_) {
            findCurrent();
        }
    }

    View view() const override {
        const bool namesLearner = series_->kind() == Series::Kind::Workout && !pupil_.name->empty();
        View view{.context = (namesLearner ? *pupil_.name + ": " : "") + heading(),
                  .title = title(),
                  .tone = shown_.tone,
                  .progress = progress(),
                  .text = unrecorded_.empty() ? shown_.text : shown_.text + "\n\n" + unrecorded_,
                  .board = BoardView{.diagram = shown_.diagram,
                                     .players = {},
                                     .suggested = shown_.column,
                                     .discsFall = screens_.animates(),
                                     .celebrates = true}};
        const bool isBusy = screens_.worker().isBusy();
        if (isDone()) {
            view.offers = {{Act::Next, ranOut_ ? "done" : "next", "Go on"}};
        } else if (attempt_) {
            view.board->holds = attempt_->game().turn();
            view.offers = {{Act::Drop, "drop", "Drop a disc in that column", true, isBusy},
                           {Act::Hint, "hint", "The column; again for why", true, isBusy}};
        }
        view.offers.push_back(nextStep_
                                  ? Offer{Act::NextStep, "next step", nextStepInWords(*nextStep_)}
                                  : Offer{Act::Skip, "skip", "Go on to the next", !isDone()});
        if (series_->kind() == Series::Kind::Lesson &&
            (ranOut_ || (exercise_ && exercise_->number > 1))) {
            view.offers.push_back({Act::Previous, "page back", "Go to the page before"});
        }
        if (series_->kind() == Series::Kind::Puzzles && !ranOut_) {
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
            nextStep_.reset();
            findCurrent();
        } else if (action.act == Act::NextStep) {
            screens_.close();
            takeNextStep(screens_, *nextStep_);
        } else if (action.act == Act::Back || ranOut_) {
            screens_.close();
        } else if (action.act == Act::Hint) {
            attempt(api::askForHint);
        } else if (action.act == Act::Drop && attempt_->game().canPlay(action.number)) {
            attempt(action.number);
        } else if (action.act == Act::Drop) {
            show({fmt::format("Column {} can't be played.", action.number), {}});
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
        const std::map<Series::Kind, std::string> titles{
            {Puzzles, "Puzzles"},  {Daily, "Today's puzzle"}, {OwnErrors, "Your own errors"},
            {Workout, "Training"}, {Lesson, "Lesson"},        {Opening, "Beat the perfect player"}};
        return titles.at(series_->kind());
    }

    std::optional<double> progress() const {
        if (ranOut_) {
            return 1;
        }
        return exercise_ && exercise_->count > 0 ? std::optional(shareDone(*exercise_, *attempt_))
                                                 : std::nullopt;
    }

    /// The question stays in view beside what is said of the last try.
    std::string title() const {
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

    /// With no marks, the board is the one that is being played on.
    void show(const Step& illustration) {
        shown_ = illustration;
        if (attempt_ && illustration.diagram.cells().empty()) {
            shown_.diagram = {attempt_->game()};
        }
    }

    void findCurrent() {
        exercise_.reset();
        attempt_.reset();
        tries_.clear();
        show({"", {shown_.diagram.game}});
        screens_.worker().start([this](const std::stop_token& stop) -> Worker::Delivery {
            try {
                if (const std::optional<Exercise> exercise =
                        series_->current(screens_.engine(), stop)) {
                    return [this, exercise] { present(*exercise); };
                }
                return [this, report = progressOf(*pupil_.name, pupil_.file, pupil_.today, stop)] {
                    finishWith(report);
                };
            } catch (const std::runtime_error& error) {
                return [this, reason = asSentence(error.what())] { finish(reason); };
            }
        });
    }

    void finishWith(ProgressReport report) {
        if (lesson_ != nullptr && lesson_->next() != nullptr &&
            lesson_->isTaken(screens_.progress())) {
            report.next = ProgressReport::Next::Learn;
            report.lesson = lesson_->next();
        }
        std::string words = series_->kind() == Series::Kind::Opening ? openingInWords(report)
                                                                     : closingWords(*series_);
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
        screens_.worker().start(
            [this, exercise = *exercise_, tries = tries_](const std::stop_token& stop) {
                return api::attemptAt(screens_.engine(), exercise, tries, {}, stop);
            },
            [this](const api::Attempt& tried) { take(tried); });
    }

    void take(const api::Attempt& tried) {
        attempt_ = tried.state;
        if (const std::optional<std::string> failure = series_->note(tried.state)) {
            unrecorded_ = notRememberedInWords(*failure);
        }
        show(tried.step);
        if (tried.state.isSolved()) {
            shown_.text = withCredit(shown_.text, *exercise_, series_->credit());
        } else if (exercise_->puzzle.opening) {
            shown_.text += "\n\n" + creditInWords(series_->credit());
        }
    }

    Navigator& screens_;
    const Lesson* lesson_;
    Pupil pupil_;
    /// The worker's while it is finding an exercise.
    std::unique_ptr<Series> series_;
    bool ranOut_ = false;
    std::optional<Exercise> exercise_;
    std::optional<PuzzleAttempt> attempt_;
    std::vector<int> tries_;
    Step shown_;
    std::string unrecorded_;
    std::optional<ProgressReport> nextStep_;
};

}  // namespace

NewScreen exerciseScreen(Navigator& screens, const api::SeriesChoice& choice) {
    return std::make_unique<ExerciseScreen>(screens, choice);
}

}  // namespace connect4::app
