#include "screen/board_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "screen/navigator.hpp"

namespace connect4::app {

Motion BoardScreen::update() {
    const Scene shown = scene();
    if (std::exchange(suggested_, shown.step.column) != shown.step.column && suggested_) {
        aim_ = suggested_;
        hasAimed_ = true;
    }
    if (std::exchange(text_, shown.step.text) != shown.step.text) {
        scroll_ = 0;
    }
    animation_.follow(shown.step.diagram.game, shown.discsFall);
    return animation_.motion();
}

Input BoardScreen::interpret(const Input& input) {
    constexpr int linesInAPage = 8;
    scroll_ += input.pages() * linesInAPage;
    const bool enterIsTaken = hasKey("Enter");
    if (!hasKey(fmt::format("1-{}", size().columns()))) {
        // The key that has just turned a page must not drop a disc on the next page.
        hasAimed_ = hasAimed_ && !enterIsTaken;
        // Nor may a key that was pressed to drop a disc turn the page before it has been read.
        if (input.hasWaited &&
            (input.key == Key::Enter || input.key == Key::Click || input.is(' '))) {
            return {Key::None};
        }
        return input.key == Key::Click && !hasKey("Type") ? Input{Key::Enter} : input;
    }
    std::optional<int> column = input.digit();
    if (input.key == Key::Click) {
        column = place_.columnAt(input.x, input.y);
    } else if (hasAimed_ && ((input.key == Key::Enter && !enterIsTaken) ||
                             (input.is(' ') && (!enterIsTaken || hasKey("Space"))))) {
        column = aimedColumn();
    }
    hasAimed_ = hasAimed_ || input.across() != 0;
    aim_ = column && size().hasColumn(*column)
               ? *column
               : std::clamp(aimedColumn() + input.across(), 1, size().columns());
    return column ? Input{.key = Key::Text, .text = std::to_string(*column), .time = input.time}
                  : input;
}

Binding BoardScreen::columnKeys(std::string label, const std::string& help,
                                const std::function<void(int)>& drop, bool waitsForTurn) const {
    return {fmt::format("1-{}", size().columns()), std::move(label), help + "; or click",
            [drop](const Input& input) { drop(*input.digit()); }, waitsForTurn};
}

Keys BoardScreen::withAiming(const Binding& columns, const char* dropKeys) {
    return {columns,
            {"Left, Right", "", "Choose a column"},
            {dropKeys, "", "Drop a disc in the chosen column"}};
}

int BoardScreen::aimedColumn() const {
    return std::min(aim_.value_or((size().columns() + 1) / 2), size().columns());
}

void BoardScreen::draw(Canvas& canvas) {
    constexpr int gap = 3;
    constexpr int narrowestPanel = 28;
    constexpr int widestPanel = 46;
    const int height = canvas.height() - 1;
    place_ = BoardPlace::fit(size(), {0, 0, canvas.width() - narrowestPanel - gap - 2, height});
    Area& board = place_.area;
    const int panelWidth = std::min(canvas.width() - board.width - gap - 2, widestPanel);
    board.x = (canvas.width() - board.width - gap - panelWidth) / 2;

    Scene shown = scene();
    const bool isFalling = animation_.motion() == Motion::Falling;
    drawBoardPicture(canvas, place_, isFalling ? Diagram{animation_.shown()} : shown.step.diagram,
                     shown.players,
                     {shown.waitingDisc, aimedColumn(), animation_.fallen(), shown.verdicts, true});
    if (shown.namesPlayers) {
        const int y = board.y + std::max(place_.scale - 2, 0);
        const int x =
            drawPlayer(canvas, {board.x, y, board.width / 2, 1}, shown.players, Side::First) + 2;
        drawPlayer(canvas, {x, y, board.x + board.width - x, 1}, shown.players, Side::Second);
    }

    // A game's result is not told before its last disc has landed.
    if (isFalling && shown.referee != nullptr && shown.referee->isOver()) {
        shown.step.heading = "...";
    }
    shown.missedNews = screens().missedNews();
    const int top = height < 30 ? 1 : board.y + place_.scale;
    drawPanel(canvas, {board.x + board.width + gap, top, panelWidth, height - top}, shown, keys(),
              scroll_);
    if (shown.hasConfetti) {
        animation_.drawConfetti(canvas);
    }
}

}  // namespace connect4::app
