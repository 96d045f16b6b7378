#include <fmt/format.h>

#include "play/review_walk.hpp"
#include "views/screens.hpp"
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
    ReviewScreen(Navigator& screens, Game game, Players players)
        : screens_(screens), game_(std::move(game)), players_(std::move(players)) {}

    void enter() override {
        if (!walk_) {
            screens_.worker().start(
                [this](const std::stop_token& stop) {
                    return reviewGame(screens_.engine(), game_, stop);
                },
                [this](const Review& review) { walk_.emplace(game_, players_, review); });
        }
    }

    View view() const override {
        const Players players = screens_.shown(players_);
        const Illustration shown = illustration(players);
        // The verdicts are of the position before the move, so they don't go with what came of it.
        const bool hasVerdicts =
            currentMove() != nullptr && walk_->isRevealed() && !showsConsequence();
        return {
            .context = fmt::format("Review: after move {} of {}", shown.diagram.game.moveCount(),
                                   game_.moveCount()),
            .title = std::string(title()),
            .text = shown.text,
            .board = BoardView{.diagram = shown.diagram,
                               .players = players,
                               .namesPlayers = true,
                               .verdicts = hasVerdicts ? std::optional(currentMove()->analysis)
                                                       : std::nullopt},
            .graph = walk_ ? std::optional(graph()) : std::nullopt,
            .offers = {{Act::Next, "next",
                        "Go on: how it ended, where it turned, why, and what was better"},
                       {Act::Drop, "retry", "Try another column"},
                       {Act::Explain, "explain", "Step through the reason, and try other defences"},
                       {Act::PlayOn, "play on", "Play on from here against the computer"},
                       {Act::Analyse, "board", "Try out moves on an analysis board"},
                       {Act::Step, "step", "Step through the game"},
                       {Act::Jump, "errors", "Jump between errors and slips", false},
                       {Act::Hint, "answer", "Show the answer, and every column's verdict", false},
                       {Act::Lesson, "lesson", "Take the lesson for this error", false},
                       backOffer()}};
    }

    void act(const Action& action) override {
        if (action.act == Act::Back) {
            screens_.close();
        } else if (!walk_) {
            return;
        } else if (action.act == Act::Jump) {
            walk_->jump(action.number < 0 ? -1 : 1);
        } else if (action.act == Act::Next) {
            walk_->advance();
        } else if (action.act == Act::Hint) {
            walk_->reveal();
        } else if (action.act == Act::Explain) {
            const Game position = game_.upTo(step() + (showsConsequence() ? 1 : 0));
            if (!position.isOver()) {
                screens_.open(explanationScreen(screens_, position, players_));
            }
        } else if (action.act == Act::Lesson && hasRemark()) {
            screens_.open(lessonScreen(screens_, lessonOn(topicOf(*currentMove()))));
        } else if (action.act == Act::Analyse) {
            screens_.open(analysisScreen(screens_, game_, step(), players_));
        } else if (action.act == Act::PlayOn && walk_->practice()) {
            openGame(screens_, play::Start{*walk_->practice()});
        } else if (action.act == Act::Drop) {
            walk_->tryColumn(action.number);
        } else if (action.act == Act::Step) {
            walk_->goTo(std::clamp(step() + action.number, 0, game_.moveCount()));
        }
    }

private:
    GraphView graph() const {
        using Sign = GraphView::Point::Sign;
        GraphView graph{{}, step()};
        for (const ReviewedMove& move : walk_->review().moves) {
            Sign sign = move.verdict().kind == Verdict::Kind::Unknown ? Sign::Unknown : Sign::None;
            if (move.remark != ReviewedMove::Remark::None) {
                sign = move.remark == ReviewedMove::Remark::Error ? Sign::Error : Sign::Slip;
            }
            graph.points.push_back(
                {move.verdict().winner(move.side()), move.verdict().moves, sign});
        }
        return graph;
    }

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
                fmt::format("\n\nFor more, take {}.", lessonInWords(lessonOn(topicOf(*move))));
            return shown;
        }
        const std::string headline = remarkHeadline(*move, players);
        if (!walk_->isRevealed()) {
            return {headline + "\n\nCan you find a better column? Or go on to see why it matters." +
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
                                                   : "Go on to see where it turned."),
                {game_}};
    }

    Navigator& screens_;
    Game game_;
    Players players_;
    std::optional<ReviewWalk> walk_;
};

}  // namespace

void openReview(Navigator& screens, const Game& game, const Players& players) {
    const play::NoteReview note{game, players};
    if (!game.moves().empty() && screens.controller().allows(note)) {
        screens.controller().apply(note);
        screens.open(std::make_unique<ReviewScreen>(screens, game, players));
    }
}

}  // namespace connect4::app
