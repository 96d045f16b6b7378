#include <fmt/format.h>

#include <stdexcept>

#include "api/coaching.hpp"
#include "review/review_walk.hpp"
#include "screen/screens.hpp"
#include "training/drills.hpp"
#include "wording/progress_words.hpp"

namespace connect4::app {
namespace {

class ReviewScreen final : public Screen {
public:
    ReviewScreen(Navigator& screens, SavedGame saved)
        : screens_(screens), saved_(std::move(saved)) {}

    void enter() override {
        if (walk_) {
            findNextStep();
            return;
        }
        screens_.worker().start(
            [this](const std::stop_token& stop) {
                return pagesOf(saved_, reviewGame(screens_.engine(), saved_, stop));
            },
            [this](const ReviewPages& pages) {
                walk_.emplace(pages);
                findNextStep();
            });
    }

    View view() const override {
        const Players players = screens_.shown(saved_.players);
        View view{
            .context = "Review",
            .text = "Reviewing...",
            .board = BoardView{.diagram = {saved_.game}, .players = players, .namesPlayers = true},
            .offers = {backOffer()}};
        if (!walk_) {
            return view;
        }
        view.context =
            fmt::format("Review: after move {} of {}", walk_->step(), saved_.game.moveCount());
        describePlace(view, players);
        view.graph = {{}, walk_->step()};
        for (const ReviewedMove& move : walk_->pages().review.moves) {
            view.graph->points.push_back({move.firstPlayersChance(), move.isMistake()});
        }
        view.offers = {{Act::Next, "more", "Go on: how it ended, and each mistake"},
                       {Act::Drop, "retry", "Try another column"},
                       {Act::Explain, "explain", "See the proof, a disc at a time"},
                       {Act::PlayOn, "play on", "Play on from here against the computer"},
                       {Act::Step, "step", "Step through the game"},
                       {Act::Analyse, "board", "Try out moves on an analysis board", false},
                       {Act::Jump, "pages", "Jump between the mistakes", false},
                       backOffer()};
        if (nextStep_) {
            view.offers.insert(view.offers.begin(),
                               {Act::NextStep, "next step", nextStepInWords(*nextStep_)});
        }
        return view;
    }

    void act(const Action& action) override {
        if (action.act == Act::Back) {
            screens_.close();
        } else if (action.act == Act::Next || action.act == Act::Jump) {
            walk_->turnPage(action.number < 0 ? -1 : 1);
        } else if (action.act == Act::Step) {
            walk_->goTo(walk_->step() + action.number);
        } else if (action.act == Act::Drop) {
            walk_->tryColumn(action.number);
        } else if (action.act == Act::NextStep) {
            takeNextStep(screens_, *nextStep_);
        } else if (action.act == Act::Analyse) {
            screens_.open(analysisScreen(screens_, saved_.game, walk_->step(), saved_.players));
        } else if (walk_->position().isOver()) {
            return;
        } else if (action.act == Act::PlayOn) {
            openGame(screens_, play::Start{LiveGame::practice(walk_->position(), saved_.players)});
        } else {
            const ReviewedMove* const move = walk_->move();
            screens_.open(explanationScreen(
                screens_,
                move != nullptr && move->advice ? move->positionToExplain() : walk_->position(),
                saved_.players));
        }
    }

private:
    void describePlace(View& view, const Players& players) const {
        const Step step = api::reviewStep(*walk_, players);
        view.title = step.heading;
        view.text = step.text;
        view.board->diagram = step.diagram;
        if (walk_->lastTry()) {
            return;
        }
        const Page* const page = walk_->page();
        if (page == nullptr && walk_->move() != nullptr) {
            view.board->verdicts = walk_->move()->analysis;
        } else if (page != nullptr && page->kind == Page::Kind::Summary && nextStep_) {
            view.text += ' ' + nextStepInWords(*nextStep_);
        }
    }

    /// The step follows from all the learner's saved games if the review speaks to the learner, and
    /// otherwise from this game alone.
    void findNextStep() {
        const ReviewPages& pages = walk_->pages();
        const ReviewedMove* const moment = pages.moment();
        const ProgressReport alone{
            .learner = {},
            .next = moment == nullptr ? ProgressReport::Next::Daily : ProgressReport::Next::Learn,
            .lesson = moment == nullptr ? nullptr : &lessonOn(moment->advice->topic)};
        const Progress progress = screens_.progress();
        if (SideFinder(progress.owner(), progress)(saved_.players) != pages.learner) {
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
    std::optional<ReviewWalk> walk_;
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
