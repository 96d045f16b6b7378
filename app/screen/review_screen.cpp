#include <fmt/format.h>

#include <algorithm>

#include "play/review_walk.hpp"
#include "screen/board_pane.hpp"
#include "screen/screens.hpp"
#include "wording/coach_words.hpp"
#include "wording/game_words.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app {
namespace {

using Remark = ReviewedMove::Remark;

class ReviewScreen final : public Screen {
public:
    ReviewScreen(ScreenStack& screens, Game game, Players players)
        : screens_(screens), game_(std::move(game)), players_(std::move(players)) {
        screens_.referee().apply(play::NoteReview{game_, players_});
    }

    void enter() override {
        if (!walk_) {
            screens_.worker().start([this](const std::stop_token& stop) {
                return [this, review = reviewGame(screens_.thinker().coach(), game_, stop)] {
                    walk_.emplace(game_, players_, review);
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
        const Area panel = board_.draw(
            canvas, game_.upTo(step()), players_, false,
            move != nullptr && walk_->isRevealed() ? &move->analysis : nullptr, graphHeight + 1);
        canvas.write(panel.x, panel.y,
                     fmt::format("Review: after move {} of {}", step(), game_.moveCount()), boldInk,
                     panel.width);
        drawPlayer(canvas, {panel.x, panel.y + 1, panel.width, 1}, players_, Side::First);
        drawPlayer(canvas, {panel.x, panel.y + 2, panel.width, 1}, players_, Side::Second);
        // In a small window a long comment takes the graph's place.
        const int graphTop = canvas.height() - 1 - graphHeight;
        const int commentEnd = canvas.writeWrapped(
            {panel.x, panel.y + 4, panel.width, panel.height + graphHeight - 4}, comment());
        if (walk_ && commentEnd <= graphTop) {
            drawGraph(canvas, graphTop, barHeight);
        }
    }

    void handle(const Input& input) override {
        if (input.isBack()) {
            screens_.close();
        } else if (!walk_) {
            return;
        } else if (input.down() != 0) {
            walk_->jump(input.down());
        } else if (input.is('h') || input.isConfirm()) {
            walk_->reveal();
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

    std::string comment() const {
        if (!walk_) {
            return "Reviewing...";
        }
        const ReviewedMove* const move = currentMove();
        if (move == nullptr) {
            return game_.isOver() ? announcement(game_, players_) : "The game is unfinished.";
        }
        const std::string attempt = walk_->lastTry() ? retryInWords(*move, *walk_->lastTry()) : "";
        const std::string tried = attempt.empty() ? "" : "\n\n" + attempt;
        if (move->remark == Remark::None) {
            return fmt::format("{}\n\nNext: {}{}",
                               outlook(move->analysis.position, players_, move->side()),
                               lastMoveInWords(game_.upTo(step() + 1), players_), tried);
        }
        const std::string headline = remarkHeadline(*move, players_) +
                                     (walk_->isAtDecidingError() ? " That decided the game." : "");
        if (!walk_->isRevealed()) {
            return headline + "\n\nCan you find a better column?" + tried;
        }
        return fmt::format(
            "{}\n\n{} {}", walk_->isSolved() ? attempt : headline, betterInWords(*move, players_),
            consequenceInWords(move->before, move->column, move->verdict(), move->reply, players_));
    }

    /// A bar for each move: up if the first player could then force a win and down if the second
    /// could, the taller the nearer that win.
    void drawGraph(Canvas& canvas, int top, int barHeight) const {
        const int room = canvas.width() - 4;
        const int pitch = std::clamp(room / game_.moveCount(), 1, 4);
        const int visible = std::min(game_.moveCount(), room);
        const int first = std::clamp(step() - visible / 2, 0, game_.moveCount() - visible);
        const int left = (canvas.width() - visible * pitch) / 2 + 1;
        const int axis = top + barHeight;
        canvas.write(left - 2, axis - 1, shownSymbol(canvas, players_, Side::First),
                     discInk(Side::First));
        canvas.write(left - 2, axis + 1, shownSymbol(canvas, players_, Side::Second),
                     discInk(Side::Second));
        for (int place = 0; place < visible * pitch; ++place) {
            const int index = first + place / pitch;
            const ReviewedMove& move = walk_->review().moves[static_cast<std::size_t>(index)];
            const bool marked = place % pitch == 0 && move.remark != Remark::None;
            const std::string_view line =
                move.verdict().kind == Verdict::Kind::Unknown ? "." : canvas.choose("─", "-");
            const std::string_view mark = move.remark == Remark::Error ? "!" : "?";
            canvas.write(left + place, axis, marked ? mark : line, marked ? boldInk : mutedInk);
            if (pitch == 1 || place % pitch < pitch - 1) {
                drawBar(canvas, left + place, axis, barHeight, move);
            }
        }
        if (step() < game_.moveCount()) {
            canvas.write(left + (step() - first) * pitch, axis + barHeight + 1,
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

    ScreenStack& screens_;
    Game game_;
    Players players_;
    std::optional<ReviewWalk> walk_;
    BoardPane board_;
};

}  // namespace

std::unique_ptr<Screen> reviewScreen(ScreenStack& screens, const Game& game,
                                     const Players& players) {
    return std::make_unique<ReviewScreen>(screens, game, players);
}

}  // namespace connect4::app
