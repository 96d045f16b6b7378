#include <fmt/format.h>

#include "play/review_walk.hpp"
#include "screen/board_pane.hpp"
#include "screen/panel.hpp"
#include "screen/review_graph.hpp"
#include "screen/screens.hpp"
#include "wording/better_move.hpp"
#include "wording/board_words.hpp"
#include "wording/exercise_words.hpp"
#include "wording/game_words.hpp"
#include "wording/review_words.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app {
namespace {

class ReviewScreen final : public Screen {
public:
    ReviewScreen(ScreenStack& screens, Game game, Players players)
        : screens_(screens), game_(std::move(game)), players_(std::move(players)) {
        screens_.referee().apply(play::NoteReview{game_, players_});
    }

    void enter() override {
        if (!walk_) {
            screens_.worker().start([this](const std::stop_token& stop) {
                return [this, review = reviewGame(screens_.thinker().engine(), game_, stop)] {
                    walk_.emplace(game_, players_, review);
                };
            });
        }
    }

    std::vector<KeyHelp> keys() const override {
        return {{"Enter", "next", "Go on: how it ended, where it turned, why, and what was better"},
                {fmt::format("1-{}", game_.size().columns()), "retry",
                 "Try another column; or click it"},
                {"x", "explain", "Step through the reason, and try other defences"},
                {"p", "play on", "Play on from here against the computer"},
                {"b", "board", "Try out moves on an analysis board"},
                {"Left/Right", "step", "Step through the game; Home and End jump"},
                {"Up/Down", "", "Jump between errors and slips"},
                {"h", "", "Show the answer, and every column's verdict"},
                {"l", "", "Take the lesson for this error"},
                {"q", "back", "Go back"}};
    }

    void draw(Canvas& canvas) override {
        const ReviewedMove* const move = currentMove();
        const Illustration shown = illustration(shownPlayers(canvas, players_));
        // The verdicts are of the position before the move, so they don't go with what came of it.
        const bool verdicts = move != nullptr && walk_->isRevealed() && !showsConsequence();
        const Area panel = board_.draw(canvas, shown.diagram, players_, BoardPane::Above::Names,
                                       verdicts ? &move->analysis : nullptr);
        canvas.write(panel.x, panel.y,
                     fmt::format("Review: after move {} of {}", shown.diagram.game.moveCount(),
                                 game_.moveCount()),
                     mutedInk, panel.width);
        canvas.write(panel.x, panel.y + 1, title(), boldInk, panel.width);
        const int y = caption_.draw(canvas, panel.below(panel.y + 3), shown, players_);
        // In a small window a long comment takes the graph's place.
        if (walk_) {
            const int graphTop = drawReviewGraph(canvas, panel.below(y + 1), *walk_);
            drawKeyList(canvas, {panel.x, y, panel.width, graphTop - y}, keys());
        }
    }

    void handle(const Input& input) override {
        if (input.isBack()) {
            screens_.close();
        } else if (!walk_ || caption_.scroll(input)) {
            return;
        } else if (input.down() != 0) {
            walk_->jump(input.down());
        } else if (input.isConfirm()) {
            walk_->advance();
        } else if (input.is('h')) {
            walk_->reveal();
        } else if (input.is('x')) {
            const Game position = game_.upTo(step() + (showsConsequence() ? 1 : 0));
            if (!position.isOver()) {
                screens_.open(explanationScreen(screens_, position, players_));
            }
        } else if (input.is('l') && hasRemark()) {
            screens_.open(lessonScreen(screens_, lessonOn(topicOf(*currentMove()))));
        } else if (input.is('b')) {
            screens_.open(analysisScreen(screens_, game_, step(), players_));
        } else if (input.is('p') && walk_->practice()) {
            openGame(screens_, play::Start{*walk_->practice()});
        } else if (const std::optional<int> column = board_.columnFor(input, game_.size())) {
            walk_->tryColumn(*column);
        } else if (const int next = input.stepped(step(), game_.moveCount()); next != step()) {
            walk_->goTo(next);
        }
    }

private:
    int step() const { return walk_ ? walk_->step() : game_.moveCount(); }
    const ReviewedMove* currentMove() const { return walk_ ? walk_->move() : nullptr; }

    bool hasRemark() const {
        return currentMove() != nullptr && currentMove()->remark != ReviewedMove::Remark::None;
    }
    bool showsConsequence() const {
        return hasRemark() && walk_->page() == ReviewWalk::Page::Consequence;
    }

    std::string_view title() const {
        if (!walk_ || currentMove() == nullptr) {
            if (!walk_ || !game_.isOver()) {
                return "";
            }
            return game_.winner() && walk_->hasSeenAllStops() ? "In short" : "How it ended";
        }
        if (walk_->isAtLastChance()) {
            return "The last chance";
        }
        if (walk_->isAtPlainWin()) {
            return "When it became plain";
        }
        if (hasRemark() && walk_->page() == ReviewWalk::Page::Better) {
            return "What was better";
        }
        if (walk_->isAtDecidingError()) {
            return "Where it turned";
        }
        if (currentMove()->remark != ReviewedMove::Remark::Error) {
            return hasRemark() ? "A slip" : "";
        }
        if (walk_->isChance()) {
            return "A chance";
        }
        return walk_->learner() && currentMove() == walk_->review().simplestError(*walk_->learner())
                   ? "The simplest error to learn from"
                   : "An error";
    }

    Illustration illustration(const Players& players) const {
        const ReviewedMove* const move = currentMove();
        if (move == nullptr) {
            return walk_ ? ending(players) : Illustration{"Reviewing...", {game_}};
        }
        if (walk_->isAtLastChance() && !walk_->lastTry()) {
            return illustrateLastChance(walk_->review(), walk_->game(), players);
        }
        if (walk_->isAtPlainWin() && !walk_->lastTry()) {
            return illustratePlainWin(walk_->review(), players);
        }
        const std::string attempt =
            walk_->lastTry() ? "\n\n" + retryInWords(*move, *walk_->lastTry()) : "";
        if (!hasRemark()) {
            return {fmt::format("{}\n\nNext: {}{}",
                                outlook(move->analysis.position, players, move->side()),
                                lastMoveInWords(game_.upTo(step() + 1), players), attempt),
                    {move->before}};
        }
        if (walk_->page() == ReviewWalk::Page::Better) {
            Illustration shown = illustrateBetter(*move, players);
            shown.text +=
                fmt::format("\n\nPress l for {}.", lessonInWords(lessonOn(topicOf(*move))));
            return shown;
        }
        const std::string headline = remarkHeadline(*move, players);
        if (!walk_->isRevealed()) {
            return {headline + "\n\nCan you find a better column? Enter shows why it matters." +
                        attempt,
                    {move->before}};
        }
        Illustration shown = illustrateConsequence(*move, players);
        shown.text =
            fmt::format("{}\n\n{}", walk_->isSolved() ? attempt.substr(2) : headline, shown.text);
        return shown;
    }

    Illustration ending(const Players& players) const {
        if (game_.winner()) {
            Illustration shown = illustrateEnding(game_, players);
            if (walk_->hasSeenAllStops()) {
                shown.text = summaryOf(walk_->review(), game_, players);
            }
            shown.text += walk_->review().provenLostFrom()
                              ? "\n\n" + provenLossInWords(walk_->review(), players)
                              : "";
            return shown;
        }
        return {fmt::format("{} {}",
                            game_.isOver() ? announcement(Result::of(game_), players)
                                           : "Nobody has four in a row.",
                            walk_->stops().empty() ? "No error is proven in it."
                                                   : "Enter shows where it turned."),
                {game_}};
    }

    ScreenStack& screens_;
    Game game_;
    Players players_;
    std::optional<ReviewWalk> walk_;
    BoardPane board_;
    Caption caption_;
};

}  // namespace

std::unique_ptr<Screen> reviewScreen(ScreenStack& screens, const Game& game,
                                     const Players& players) {
    return std::make_unique<ReviewScreen>(screens, game, players);
}

}  // namespace connect4::app
