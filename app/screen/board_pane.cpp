#include "screen/board_pane.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace connect4::app {

std::vector<KeyHelp> BoardPane::keys(Size size) {
    return {{fmt::format("1-{}", size.columns()), "drop", "Drop a disc in that column"},
            {"Left, Right", "", "Choose a column"},
            {"Enter, Space", "", "Drop a disc in the chosen column"},
            {"Click", "", "Drop a disc in the column under the mouse"}};
}

Area BoardPane::draw(Canvas& canvas, const Game& game, const Players& players, bool hovering,
                     const Analysis* verdicts, int rowsBelow) {
    constexpr int gap = 3;
    constexpr int narrowestPanel = 28;
    constexpr int widestPanel = 46;
    const int height = canvas.height() - rowsBelow;
    layout_ =
        BoardLayout::fit(game.size(), {0, 0, canvas.width() - narrowestPanel - gap - 2, height});
    const int panelWidth = std::min(canvas.width() - layout_.area.width - gap - 2, widestPanel);
    layout_.area.x = (canvas.width() - layout_.area.width - gap - panelWidth) / 2;

    const BoardDetails details{hovering ? std::optional(chosenOn(game.size())) : std::nullopt,
                               fallen_, verdicts};
    drawBoardPicture(canvas, layout_, game, players, details);
    const int top = height < 30 ? 1 : layout_.area.y + layout_.scale;
    return {layout_.area.x + layout_.area.width + gap, top, panelWidth, height - top};
}

bool BoardPane::isDrop(const Input& input) {
    return input.digit() || input.key == Input::Key::Click || input.isConfirm();
}

std::optional<int> BoardPane::columnFor(const Input& input, Size size) {
    std::optional<int> column = input.digit();
    if (input.key == Input::Key::Click) {
        column = layout_.columnAt(input.x, input.y);
    } else if (input.isConfirm()) {
        column = chosenOn(size);
    }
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
}

void BoardPane::advance() {
    if (isFalling()) {
        fallen_ = std::min((Clock::now() - droppedAt_) / fallTime_, 1.0);
    }
}

int drawPlayer(Canvas& canvas, Area line, const Players& players, Side side, Ink ink) {
    const Player& player = players[side];
    const std::string symbol = shownSymbol(canvas, players, side);
    const int x = canvas.write(line.x, line.y, fmt::format(" {} ", symbol), discInk(side));
    const std::string name = player.name.empty() ? "Player " + symbol : player.name;
    return canvas.write(x + 1, line.y,
                        player.level ? fmt::format("{}, level {}", name, *player.level) : name, ink,
                        line.width - 4);
}

}  // namespace connect4::app
