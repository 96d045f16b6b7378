#include <fmt/format.h>

#include <algorithm>

#include "coach/review.hpp"
#include "screen/playfield.hpp"
#include "screen/screens.hpp"
#include "wording/coach_words.hpp"
#include "wording/game_words.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app {
namespace {

using Remark = ReviewedMove::Remark;

/// It stands before a move, so that the move can be tried again.
class ReviewScreen final : public Screen {
public:
    ReviewScreen(Stage& stage, Game game, Players players)
        : stage_(stage),
          game_(std::move(game)),
          players_(std::move(players)),
          step_(game_.moveCount()) {}

    void enter() override {
        if (!review_) {
            stage_.worker().start([this](const std::stop_token& stop) {
                return [this, review = reviewGame(stage_.services().coach, game_, stop)] {
                    review_ = review;
                    const ReviewedMove* const turningPoint = review_->turningPoint();
                    goTo(turningPoint != nullptr ? turningPoint->number() - 1 : game_.moveCount());
                };
            });
        }
    }

    std::vector<KeyHelp> keys() const override {
        return {{fmt::format("1-{}", game_.size().columns()), "retry",
                 "Try another column here; a click does too"},
                {"h", "answer", "Show what was better, and every column's verdict"},
                {"p", "play on", "Play on from here against the computer"},
                {"Up/Down", "errors", "Jump between errors (!) and slips (?)"},
                {"Left/Right", "step", "Step through the game; Home and End jump"},
                {"q", "back", "Go back"}};
    }

    void draw(Canvas& canvas) override {
        const int barHeight = canvas.height() >= 40 ? 3 : 2;
        const int graphHeight = 2 * barHeight + 2;
        const ReviewedMove* const move = currentMove();
        const Area panel =
            field_.draw(canvas, game_.upTo(step_), players_, false,
                        move != nullptr && answered_ ? &move->analysis : nullptr, graphHeight + 1);
        canvas.write(panel.x, panel.y,
                     fmt::format("Review: after move {} of {}", step_, game_.moveCount()), boldInk,
                     panel.width);
        drawPlayer(canvas, {panel.x, panel.y + 1, panel.width, 1}, players_, Side::First);
        drawPlayer(canvas, {panel.x, panel.y + 2, panel.width, 1}, players_, Side::Second);
        // In a small window a long comment takes the graph's place.
        const int graphTop = canvas.height() - 1 - graphHeight;
        const int commentEnd = canvas.writeWrapped(
            {panel.x, panel.y + 4, panel.width, panel.height + graphHeight - 4}, comment());
        if (review_ && commentEnd <= graphTop) {
            drawGraph(canvas, graphTop, barHeight);
        }
    }

    void handle(const Input& input) override {
        const ReviewedMove* const move = currentMove();
        if (input.isBack()) {
            stage_.close();
        } else if (input.down() != 0) {
            jump(input.down());
        } else if (input.is('h') || input.isConfirm()) {
            answered_ = true;
        } else if (input.is('p') && !game_.upTo(step_).isOver()) {
            openGame(stage_, [&] { return Match::practice(game_.upTo(step_), players_); });
        } else if (const std::optional<int> column = field_.columnFor(input, game_.size())) {
            if (move != nullptr && move->before.canPlay(*column)) {
                attempt_ = retryInWords(*move, *column);
                solved_ = move->isImprovedBy(*column);
                answered_ = answered_ || solved_;
            }
        } else if (const int step = input.stepped(step_, game_.moveCount()); step != step_) {
            goTo(step);
        }
    }

private:
    const ReviewedMove* currentMove() const {
        return review_ && step_ < game_.moveCount()
                   ? &review_->moves[static_cast<std::size_t>(step_)]
                   : nullptr;
    }

    void goTo(int step) {
        step_ = step;
        answered_ = false;
        solved_ = false;
        attempt_.clear();
    }

    void jump(int direction) {
        for (int step = step_ + direction; review_ && step >= 0 && step < game_.moveCount();
             step += direction) {
            if (review_->moves[static_cast<std::size_t>(step)].remark != Remark::None) {
                goTo(step);
                return;
            }
        }
    }

    std::string comment() const {
        if (!review_) {
            return "Reviewing...";
        }
        const ReviewedMove* const move = currentMove();
        if (move == nullptr) {
            return game_.isOver() ? announcement(game_, players_) : "The game is unfinished.";
        }
        const std::string tried = attempt_.empty() ? "" : "\n\n" + attempt_;
        if (move->remark == Remark::None) {
            return fmt::format("{}\n\nNext: {}{}",
                               outlook(move->analysis.position, players_, move->side()),
                               lastMoveInWords(game_.upTo(step_ + 1), players_), tried);
        }
        const bool decided =
            game_.isOver() && move == review_->turningPoint() && move->remark == Remark::Error;
        const std::string headline =
            remarkHeadline(*move, players_) + (decided ? " That decided the game." : "");
        if (!answered_) {
            return headline + "\n\nCan you find a better column?" + tried;
        }
        return fmt::format(
            "{}\n\n{} {}", solved_ ? attempt_ : headline, betterInWords(*move, players_),
            consequenceInWords(move->before, move->column, move->verdict(), move->reply, players_));
    }

    /// A bar for each move: up if the first player could then force a win and down if the second
    /// could, the taller the nearer that win.
    void drawGraph(Canvas& canvas, int top, int barHeight) const {
        const int room = canvas.width() - 4;
        const int pitch = std::clamp(room / game_.moveCount(), 1, 4);
        const int visible = std::min(game_.moveCount(), room);
        const int first = std::clamp(step_ - visible / 2, 0, game_.moveCount() - visible);
        const int left = (canvas.width() - visible * pitch) / 2 + 1;
        const int axis = top + barHeight;
        canvas.write(left - 2, axis - 1, shownSymbol(canvas, players_, Side::First),
                     discInk(Side::First));
        canvas.write(left - 2, axis + 1, shownSymbol(canvas, players_, Side::Second),
                     discInk(Side::Second));
        for (int place = 0; place < visible * pitch; ++place) {
            const int index = first + place / pitch;
            const ReviewedMove& move = review_->moves[static_cast<std::size_t>(index)];
            const bool marked = place % pitch == 0 && move.remark != Remark::None;
            const std::string_view line =
                move.verdict().kind == Verdict::Kind::Unknown ? "." : canvas.choose("─", "-");
            const std::string_view mark = move.remark == Remark::Error ? "!" : "?";
            canvas.write(left + place, axis, marked ? mark : line, marked ? boldInk : mutedInk);
            if (pitch == 1 || place % pitch < pitch - 1) {
                drawBar(canvas, left + place, axis, barHeight, move);
            }
        }
        if (step_ < game_.moveCount()) {
            canvas.write(left + (step_ - first) * pitch, axis + barHeight + 1,
                         canvas.choose("▲", "^"), boldInk);
        }
    }

    static void drawBar(Canvas& canvas, int x, int axis, int barHeight, const ReviewedMove& move) {
        const std::optional<Side> leader = leaderAfter(move);
        const int halves =
            leader ? std::max(2 * barHeight - (move.verdict().moves - 1) * barHeight / 6, 1) : 0;
        const bool up = leader == Side::First;
        for (int row = 1; 2 * row - 1 <= halves; ++row) {
            const std::string_view half = up ? canvas.choose("▄", ":") : canvas.choose("▀", ":");
            canvas.write(x, up ? axis - row : axis + row,
                         2 * row <= halves ? canvas.choose("█", "#") : half, {colorOf(*leader)});
        }
    }

    Stage& stage_;
    Game game_;
    Players players_;
    std::optional<Review> review_;
    Playfield field_;
    int step_;
    bool answered_ = false;
    bool solved_ = false;
    std::string attempt_;
};

}  // namespace

std::unique_ptr<Screen> reviewScreen(Stage& stage, const Game& game, const Players& players) {
    return std::make_unique<ReviewScreen>(stage, game, players);
}

}  // namespace connect4::app
