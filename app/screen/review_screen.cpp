#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "review/story.hpp"
#include "screen/screens.hpp"
#include "training/drills.hpp"
#include "wording/game_words.hpp"
#include "wording/progress_words.hpp"
#include "wording/review_words.hpp"

namespace connect4::app {
namespace {

class ReviewScreen final : public Screen {
public:
    ReviewScreen(Navigator& screens, SavedGame saved)
        : screens_(screens), saved_(std::move(saved)) {}

    void enter() override {
        if (story_) {
            findNextStep();
            return;
        }
        screens_.worker().start(
            [this](const std::stop_token& stop) {
                return storyOf(saved_, reviewGame(screens_.engine(), saved_, stop));
            },
            [this](const Story& story) {
                story_ = story;
                steps_ = reviewSteps(story, players_);
                findNextStep();
            });
    }

    View view() const override {
        View view{.context = "Review",
                  .text = "Reviewing...",
                  .board = BoardView{
                      .diagram = {saved_.game}, .players = players_, .namesPlayers = true}};
        if (story_) {
            movesShown_ ? describeWholeGame(view) : describeStep(view);
            view.offers.insert(
                view.offers.end(),
                {{Act::Explain, "explain", "See the proof, a disc at a time",
                  movesShown_.has_value()},
                 {Act::PlayOn, "play on", "Play on from here against the computer",
                  movesShown_.has_value()},
                 {Act::Analyse, "board", "Try out moves on an analysis board", false}});
        }
        if (nextStep_) {
            view.offers.push_back(
                {Act::NextStep, "next step", nextStepInWords(*nextStep_), isAtEnd()});
        }
        view.offers.push_back(backOffer());
        return view;
    }

    void act(const Action& action) override {
        if (action.act == Act::Back) {
            screens_.close();
        } else if (action.act == Act::NextStep) {
            takeNextStep(screens_, *nextStep_);
        } else if (action.act == Act::WholeGame) {
            movesShown_ = movesShown_ ? std::nullopt : std::optional(saved_.game.moveCount());
        } else if (action.act == Act::Next || action.act == Act::Step || action.act == Act::Jump) {
            movesShown_ ? moveInWholeGame(action) : moveInStory(action);
        } else if (action.act == Act::Drop) {
            tryColumn(action.number);
        } else {
            leaveFor(action.act);
        }
    }

private:
    const Step& step() const { return steps_[static_cast<std::size_t>(place_)]; }
    bool isAtEnd() const { return place_ + 1 == std::ssize(steps_); }

    void describeStep(View& view) const {
        const Step& shown = answer_ ? *answer_ : step();
        const Player& learner = players_[story_->learner];
        view.context =
            story_->isOnlySetUp() ? "Review" : "Review for " + addressOf(learner, learner.symbol);
        view.progress = (place_ + 1.0) / static_cast<double>(steps_.size());
        view.title = shown.heading;
        view.tone = shown.tone;
        view.text = shown.textWithRule("\n\n");
        view.board->diagram = shown.diagram;
        if (isAtEnd() && nextStep_) {
            view.text += "\n\n" + nextStepInWords(*nextStep_);
        }
        if (!step().answers.empty()) {
            view.offers.push_back({Act::Drop, "try", "Try that column"});
        }
        if (answer_ && answer_->tone != Step::Tone::Right) {
            view.offers.push_back({Act::Next, "try again", "Take that move back"});
        } else if (!isAtEnd()) {
            view.offers.push_back({Act::Next,
                                   step().answers.empty() || answer_ ? "next" : "show me",
                                   "Go on to the next step"});
        }
        view.offers.push_back({Act::Step, "step", "Go back or on a step", false});
        view.offers.push_back({Act::WholeGame, "whole game", "See every move, and the accuracy"});
    }

    void describeWholeGame(View& view) const {
        const Step shown = illustratePlace(*story_, *movesShown_, players_);
        view.context =
            fmt::format("Review: after move {} of {}", *movesShown_, saved_.game.moveCount());
        view.title = shown.heading;
        view.text = shown.text;
        view.board->diagram = shown.diagram;
        if (const ReviewedMove* const move = moveInView()) {
            view.board->verdicts = move->analysis;
        } else {
            view.text += "\n\n" + accuracyInWords(*story_, players_);
        }
        view.graph = {{}, *movesShown_};
        for (const ReviewedMove& move : story_->review.moves) {
            view.graph->points.push_back({move.firstPlayersChance(), story_->isMarked(move)});
        }
        view.offers = {{Act::Step, "step", "Step through the game"},
                       {Act::Next, "next mistake", "Go to the next mistake"},
                       {Act::Jump, "mistakes", "Jump between the mistakes", false},
                       {Act::WholeGame, "short review", "Go back to the short review"}};
    }

    /// The move that is spoken of, or that comes next in the whole game. It may be null.
    const ReviewedMove* moveInView() const {
        if (!movesShown_) {
            return story_->moment();
        }
        const std::vector<ReviewedMove>& moves = story_->review.moves;
        return movesShown_ < std::ssize(moves) ? &moves[static_cast<std::size_t>(*movesShown_)]
                                               : nullptr;
    }

    void moveInStory(const Action& action) {
        const bool takesBack =
            action.act == Act::Next && answer_ && answer_->tone != Step::Tone::Right;
        const int steps = action.act == Act::Next ? 1 : action.number;
        place_ =
            takesBack ? place_ : std::clamp(place_ + steps, 0, static_cast<int>(steps_.size()) - 1);
        answer_.reset();
    }

    /// The search for a mistake goes round, past the end of the game.
    void moveInWholeGame(const Action& action) {
        const int last = saved_.game.moveCount();
        if (action.act == Act::Step) {
            movesShown_ = std::clamp(*movesShown_ + action.number, 0, last);
            return;
        }
        do {
            movesShown_ = (*movesShown_ + (action.number < 0 ? last : 1)) % (last + 1);
        } while (moveInView() != nullptr && !story_->isMarked(*moveInView()));
    }

    void tryColumn(int column) {
        if (saved_.game.size().hasColumn(column)) {
            answer_ = step().answers[static_cast<std::size_t>(column - 1)];
        }
        if (answer_ && answer_->column) {
            steps_[static_cast<std::size_t>(++place_)] = *std::exchange(answer_, std::nullopt);
        }
    }

    void leaveFor(Act act) {
        const ReviewedMove* const move = moveInView();
        const Game& position = move != nullptr ? move->before : saved_.game;
        if (act == Act::Analyse) {
            screens_.open(
                analysisScreen(screens_, saved_.game, position.moveCount(), saved_.players));
        } else if (position.isOver()) {
            return;
        } else if (act == Act::PlayOn) {
            openGame(screens_, play::Start{LiveGame::practice(position, saved_.players)});
        } else {
            screens_.open(explanationScreen(
                screens_, move != nullptr && move->advice ? move->positionToExplain() : position,
                saved_.players));
        }
    }

    /// The step follows from all the learner's saved games if the review speaks to the learner, and
    /// otherwise from this game alone.
    void findNextStep() {
        const ReviewedMove* const moment = story_->moment();
        const ProgressReport alone{
            .learner = {},
            .next = moment == nullptr ? ProgressReport::Next::Daily : ProgressReport::Next::Learn,
            .lesson = moment == nullptr ? nullptr : &lessonOn(moment->advice->topic)};
        const Progress progress = screens_.progress();
        if (SideFinder(progress.owner(), progress)(saved_.players) != story_->learner) {
            nextStep_ = alone;
            return;
        }
        screens_.worker().start(
            [alone, name = progress.owner(), file = screens_.store().progressFile(),
             day = screens_.store().today()](const std::stop_token& stop) {
                try {
                    const ProgressReport report = progressOf(name, file, day, stop);
                    return report.recent.games > 0 ? report : alone;
                } catch (const std::runtime_error&) {
                    return ProgressReport(alone);
                }
            },
            [this](const ProgressReport& report) { nextStep_ = report; });
    }

    Navigator& screens_;
    SavedGame saved_;
    Players players_ = screens_.shown(saved_.players);
    std::optional<Story> story_;
    std::vector<Step> steps_;
    int place_ = 0;
    /// The answer to the column that has been tried at this step.
    std::optional<Step> answer_;
    /// How many moves are on the board, while the whole game is shown.
    std::optional<int> movesShown_;
    std::optional<ProgressReport> nextStep_;
};

}  // namespace

void openReview(Navigator& screens, const SavedGame& saved) {
    const play::NoteReview note{saved.game, saved.players};
    if (!saved.game.moves().empty() && screens.controller().allows(note)) {
        screens.controller().apply(note);
        screens.open(std::make_unique<ReviewScreen>(screens, saved));
    }
}

}  // namespace connect4::app
