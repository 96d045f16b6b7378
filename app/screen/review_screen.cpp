#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "review/story.hpp"
#include "screen/board_screen.hpp"
#include "screen/screens.hpp"
#include "training/drills.hpp"
#include "wording/game_words.hpp"
#include "wording/progress_words.hpp"
#include "wording/review_words.hpp"

namespace connect4::app {
namespace {

class ReviewScreen final : public BoardScreen {
public:
    ReviewScreen(Navigator& screens, SavedGame saved)
        : BoardScreen(screens), saved_(std::move(saved)) {}

private:
    void enter() override {
        if (story_) {
            findNextStep();
            return;
        }
        screens().worker().start(
            [this](const std::stop_token& stop) {
                return storyOf(saved_, reviewGame(screens().engine(), saved_, stop));
            },
            [this](const Story& story) {
                story_ = story;
                steps_ = reviewSteps(story, players_);
                findNextStep();
            });
    }

    const Step& step() const { return steps_[static_cast<std::size_t>(place_)]; }
    bool isAtEnd() const { return place_ + 1 == std::ssize(steps_); }

    Scene scene() const override {
        Scene scene{.step = {"Reviewing...", {saved_.game}},
                    .players = players_,
                    .context = "Review",
                    .namesPlayers = true};
        if (story_) {
            movesShown_ ? describeWholeGame(scene) : describeStep(scene);
        }
        return scene;
    }

    void describeStep(Scene& scene) const {
        const Player& learner = players_[story_->learner];
        scene.context += story_->isOnlySetUp() ? "" : " for " + addressOf(learner, learner.symbol);
        scene.progress = (place_ + 1.0) / static_cast<double>(steps_.size());
        scene.step = answer_.value_or(step());
        scene.step.text = scene.step.textWithRule("\n\n");
        if (isAtEnd() && nextStep_) {
            scene.step.text += "\n\n" + nextStepInWords(*nextStep_);
        }
    }

    void describeWholeGame(Scene& scene) const {
        scene.context +=
            fmt::format(": after move {} of {}", *movesShown_, saved_.game.moveCount());
        scene.step = illustratePlace(*story_, *movesShown_, players_);
        if (const ReviewedMove* const move = moveInView()) {
            scene.verdicts = &move->analysis;
        } else {
            scene.step.text += "\n\n" + accuracyInWords(*story_, players_);
        }
        scene.graph = &*story_;
        scene.movesShown = *movesShown_;
    }

    Keys keys() override {
        if (!story_) {
            return {backKey()};
        }
        Keys all = movesShown_ ? keysOfWholeGame() : keysOfStep();
        all.insert(all.end(), {{"x", movesShown_ ? "explain" : "",
                                "See the proof, a disc at a time", [this] { explain(); }},
                               {"p", movesShown_ ? "play on" : "",
                                "Play on from here against the computer", [this] { playOn(); }},
                               {"b", "", "Try out moves on an analysis board", [this] {
                                    openAnalysis(screens(), saved_.game, position().moveCount(),
                                                 saved_.players);
                                }}});
        if (nextStep_) {
            all.push_back({"n", isAtEnd() ? "next step" : "", nextStepInWords(*nextStep_),
                           [this] { takeNextStep(screens(), *nextStep_); }});
        }
        all.push_back(backKey());
        return all;
    }

    Keys keysOfStep() {
        const bool asks = !step().answers.empty();
        Keys all;
        if (asks) {
            all.push_back(
                columnKeys("try", "Try that column", [this](int column) { tryColumn(column); }));
        }
        if (answer_ && answer_->tone != Step::Tone::Right) {
            all.push_back(
                {"Enter", "try again", "Take that move back", [this] { answer_.reset(); }});
        } else if (!isAtEnd()) {
            all.push_back({"Enter", asks && !answer_ ? "show me" : "next", "Go on to the next step",
                           [this] { moveBy(1); }});
        }
        all.push_back(stepKeys("", "Go back or on a step", [this](int steps) { moveBy(steps); }));
        all.push_back({"w", "whole game", "See every move, and the accuracy",
                       [this] { movesShown_ = saved_.game.moveCount(); }});
        return all;
    }

    Keys keysOfWholeGame() {
        const auto step = [this](int moves) {
            movesShown_ = std::clamp(*movesShown_ + moves, 0, saved_.game.moveCount());
        };
        return {
            stepKeys("step", "Step through the game", step),
            {"Enter", "next mistake", "Go to the next mistake", [this] { jumpToMistake(1); }},
            {"Up/Down", "", "Jump between the mistakes",
             [this](const Input& input) { jumpToMistake(input.down()); }},
            {"w", "short review", "Go back to the short review", [this] { movesShown_.reset(); }}};
    }

    /// The move that the short review is about, or that comes next in the whole game; or null.
    const ReviewedMove* moveInView() const {
        if (!movesShown_) {
            return story_->moment();
        }
        const std::vector<ReviewedMove>& moves = story_->review.moves;
        return movesShown_ < std::ssize(moves) ? &moves[static_cast<std::size_t>(*movesShown_)]
                                               : nullptr;
    }

    const Game& position() const {
        return moveInView() != nullptr ? moveInView()->before : saved_.game;
    }

    void moveBy(int steps) {
        place_ = std::clamp(place_ + steps, 0, static_cast<int>(steps_.size()) - 1);
        answer_.reset();
    }

    /// The search wraps round, and also stops at the end of the game.
    void jumpToMistake(int direction) {
        const int places = saved_.game.moveCount() + 1;
        do {
            movesShown_ = (*movesShown_ + direction + places) % places;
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

    void explain() {
        const ReviewedMove* const move = moveInView();
        if (!position().isOver()) {
            openExplanation(
                screens(), move != nullptr && move->advice ? move->positionToExplain() : position(),
                saved_.players);
        }
    }

    void playOn() {
        if (!position().isOver()) {
            openGame(screens(), play::Start{LiveGame::practice(position(), saved_.players)});
        }
    }

    /// The next step in training follows from all the learner's saved games if the review speaks to
    /// the learner, and otherwise from this game alone.
    void findNextStep() {
        const ReviewedMove* const moment = story_->moment();
        const ProgressReport fromThisGame{
            .learner = {},
            .next = moment == nullptr ? ProgressReport::Next::Daily : ProgressReport::Next::Learn,
            .lesson = moment == nullptr ? nullptr : &lessonOn(moment->advice->topic)};
        const Progress progress = screens().progress();
        if (SideFinder(progress.owner(), progress)(saved_.players) != story_->learner) {
            nextStep_ = fromThisGame;
            return;
        }
        screens().worker().start(
            [fromThisGame, name = progress.owner(), file = screens().store().progressFile(),
             day = screens().store().today()](const std::stop_token& stop) {
                try {
                    const ProgressReport report = progressOf(name, file, day, stop);
                    return report.recent.games > 0 ? report : fromThisGame;
                } catch (const std::runtime_error&) {
                    return ProgressReport(fromThisGame);
                }
            },
            [this](const ProgressReport& report) { nextStep_ = report; });
    }

    SavedGame saved_;
    Players players_ = screens().shown(saved_.players);
    std::optional<Story> story_;
    std::vector<Step> steps_;
    /// The index of the step that is shown.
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
