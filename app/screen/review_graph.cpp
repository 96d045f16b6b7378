#include "screen/review_graph.hpp"

#include <algorithm>

namespace connect4::app {
namespace {

using Sign = GraphView::Point::Sign;

void drawBar(Canvas& canvas, int x, int axis, int barHeight, const GraphView::Point& move,
             const Players& players) {
    const std::optional<Side> leader = move.leader;
    const int halves =
        leader ? std::max(2 * barHeight - (move.movesToWin - 1) * barHeight / 6, 1) : 0;
    const bool up = leader == Side::First;
    for (int row = 1; 2 * row - 1 <= halves; ++row) {
        const std::string_view half = up ? canvas.choose("▄", ":") : canvas.choose("▀", ":");
        canvas.write(x, up ? axis - row : axis + row,
                     2 * row <= halves ? canvas.choose("█", "#") : half,
                     {colorOf(players.colourOf(*leader))});
    }
}

std::string_view signOf(const Canvas& canvas, Sign sign) {
    if (sign == Sign::Error || sign == Sign::Slip) {
        return sign == Sign::Error ? "x" : "~";
    }
    return sign == Sign::Unknown ? "?" : canvas.choose("─", "-");
}

}  // namespace

int drawReviewGraph(Canvas& canvas, Area area, const GraphView& graph, const Players& players) {
    const int barHeight = std::min((area.height - 4) / 2, canvas.height() >= 40 ? 3 : 1);
    const int bottom = area.y + area.height;
    if (barHeight < 1) {
        return bottom;
    }
    const int count = static_cast<int>(graph.points.size());
    const int room = area.width - 2;
    const int pitch = std::clamp(room / count, 1, 3);
    const int visible = std::min(count, room);
    const int first = std::clamp(graph.step - visible / 2, 0, count - visible);
    const int axis = bottom - 3 - barHeight;
    canvas.write(area.x, axis - barHeight - 1, "Who can force a win", mutedInk);
    canvas.write(area.x, axis - 1, players.first.symbol, discInk(players.colourOf(Side::First)));
    canvas.write(area.x, axis + 1, players.second.symbol, discInk(players.colourOf(Side::Second)));
    for (int index = first; index < first + visible; ++index) {
        const GraphView::Point& move = graph.points[static_cast<std::size_t>(index)];
        const int x = area.x + 2 + (index - first) * pitch;
        for (int part = 0; part < pitch; ++part) {
            canvas.write(x + part, axis, canvas.choose("─", "-"), mutedInk);
            drawBar(canvas, x + std::min(part, std::max(pitch - 2, 0)), axis, barHeight, move,
                    players);
        }
        const Ink ink = move.sign == Sign::Error || move.sign == Sign::Slip ? boldInk : mutedInk;
        canvas.write(x, axis, signOf(canvas, move.sign), index == graph.step ? selectedInk : ink);
        if ((index + 1) % 5 == 0 || index == 0) {
            canvas.write(x, bottom - 2, std::to_string(index + 1), mutedInk);
        }
    }
    canvas.write(area.x, bottom - 1, "by move; x error, ~ slip", mutedInk);
    return axis - barHeight - 1;
}

}  // namespace connect4::app
