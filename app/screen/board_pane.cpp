#include "screen/board_pane.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/dice.hpp"
#include "screen/panel.hpp"

namespace connect4::app {

Area BoardPane::draw(Canvas& canvas, const BoardView& shown) {
    const Diagram diagram = isFalling() ? Diagram{shown_} : shown.diagram;
    const Players& players = shown.players;
    const Game& game = diagram.game;
    constexpr int gap = 3;
    constexpr int narrowestPanel = 28;
    constexpr int widestPanel = 46;
    const int height = canvas.height() - 1;
    layout_ =
        BoardPlace::fit(game.size(), {0, 0, canvas.width() - narrowestPanel - gap - 2, height});
    const int panelWidth = std::min(canvas.width() - layout_.area.width - gap - 2, widestPanel);
    layout_.area.x = (canvas.width() - layout_.area.width - gap - panelWidth) / 2;

    const BoardDetails details{shown.holds ? std::optional(chosenOn(game.size())) : std::nullopt,
                               fallen_, shown.verdicts ? &*shown.verdicts : nullptr, true,
                               shown.holds};
    drawBoardPicture(canvas, layout_, diagram, players, details);
    if (shown.namesPlayers) {
        const Area& board = layout_.area;
        const int y = board.y + std::max(layout_.scale - 2, 0);
        const int x =
            drawPlayer(canvas, {board.x, y, board.width / 2, 1}, players, Side::First) + 2;
        drawPlayer(canvas, {x, y, board.x + board.width - x, 1}, players, Side::Second);
    }
    const int top = height < 30 ? 1 : layout_.area.y + layout_.scale;
    return {layout_.area.x + layout_.area.width + gap, top, panelWidth, height - top};
}

void BoardPane::follow(const BoardView& board) {
    const Game& game = board.diagram.game;
    if (std::exchange(suggested_, board.suggested) != board.suggested && suggested_) {
        chosen_ = suggested_;
        isAimed_ = true;
    }
    if (const std::optional<Game> before = std::exchange(followed_, game); before != game) {
        const bool falls = board.discsFall && before &&
                           game.moveCount() <= before->moveCount() + 2 &&
                           game.upTo(before->moveCount()) == before;
        shown_ = falls ? *before : game;
        fallen_ = celebrated_ = 1;
    }
    advance();
    if (shown_ != game && !isFalling()) {
        shown_ = game.upTo(shown_.moveCount() + 1);
        drop(shown_, true);
        if (shown_.winner()) {
            celebrate(board.celebrates);
        }
    }
}

std::optional<int> BoardPane::columnFor(const Input& input, Size size) {
    std::optional<int> column = input.digit();
    if (input.key == Input::Key::Click) {
        column = layout_.columnAt(input.x, input.y);
    } else if (input.isConfirm() && isAimed_) {
        column = chosenOn(size);
    }
    isAimed_ = isAimed_ || input.across() != 0;
    chosen_ = column && size.hasColumn(*column)
                  ? *column
                  : std::clamp(chosenOn(size) + input.across(), 1, size.columns());
    return column;
}

void BoardPane::drop(const Game& game, bool animate) {
    const int cellsDown = game.size().rows() + 1 - game.lastMove()->row;
    droppedAt_ = Clock::now();
    fallTime_ = std::chrono::milliseconds(130) * std::sqrt(cellsDown);
    fallen_ = animate ? 0 : 1;
    celebrated_ = 1;
}

void BoardPane::advance() {
    if (isFalling()) {
        fallen_ = std::min((Clock::now() - droppedAt_) / fallTime_, 1.0);
    } else if (celebrated_ < 1) {
        constexpr std::chrono::duration<double> celebration(1.8);
        celebrated_ = std::clamp((Clock::now() - droppedAt_ - fallTime_) / celebration, 0.0, 1.0);
    }
}

void BoardPane::drawConfetti(Canvas& canvas) const {
    // The same scraps in every frame, each with its own place, delay and speed.
    Dice dice(1);
    for (int scrap = 0;
         hasConfetti_ && !isFalling() && celebrated_ < 1 && scrap < canvas.width() * 3 / 2;
         ++scrap) {
        const double sway = std::sin(celebrated_ * 12 + scrap);
        const int x = dice.below(canvas.width()) + static_cast<int>(2 * sway);
        const int start = -dice.below(canvas.height());
        const int y =
            start + static_cast<int>(celebrated_ * canvas.height() * (20 + dice.below(10)) / 10);
        const auto isBlank = [&](int at) {
            return at >= 0 && at < canvas.width() && canvas.at(at, y).glyph == " " &&
                   canvas.at(at, y).ink.background == Color::Default;
        };
        if (y >= 0 && y < canvas.height() - 1 && isBlank(x - 1) && isBlank(x) && isBlank(x + 1)) {
            canvas.write(x, y, sway > 0 ? canvas.choose("★", "*") : canvas.choose("•", "+"),
                         {scrap % 2 == 0 ? Color::Blue : Color::Yellow});
        }
    }
}

}  // namespace connect4::app
