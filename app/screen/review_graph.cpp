#include "screen/review_graph.hpp"

#include <algorithm>
#include <cmath>

namespace connect4::app {
namespace {

void drawBar(Canvas& canvas, int x, int axis, int barHeight, double chance,
             const Players& players) {
    const auto halves = std::lround(std::abs(chance - 0.5) * 4 * barHeight + 0.3);
    const bool up = chance > 0.5;
    for (int row = 1; 2 * row - 1 <= halves && row <= barHeight; ++row) {
        const std::string_view half = up ? canvas.choose("▄", ":") : canvas.choose("▀", ":");
        canvas.write(x, up ? axis - row : axis + row,
                     2L * row <= halves ? canvas.choose("█", "#") : half,
                     {colorOf(players.colourOf(up ? Side::First : Side::Second))});
    }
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
    canvas.write(area.x, axis - barHeight - 1, "Winning chance", mutedInk);
    canvas.write(area.x, axis - 1, players.first.symbol, discInk(players.colourOf(Side::First)));
    canvas.write(area.x, axis + 1, players.second.symbol, discInk(players.colourOf(Side::Second)));
    for (int index = first; index < first + visible; ++index) {
        const GraphView::Point& move = graph.points[static_cast<std::size_t>(index)];
        const int x = area.x + 2 + (index - first) * pitch;
        for (int part = 0; part < pitch; ++part) {
            canvas.write(x + part, axis, canvas.choose("─", "-"), mutedInk);
            drawBar(canvas, x + std::min(part, std::max(pitch - 2, 0)), axis, barHeight,
                    move.chance, players);
        }
        const Ink ink = move.isMistake ? boldInk : mutedInk;
        canvas.write(x, axis, move.isMistake ? "x" : canvas.choose("─", "-"),
                     index == graph.step ? selectedInk : ink);
        if ((index + 1) % 5 == 0 || index == 0) {
            canvas.write(x, bottom - 2, std::to_string(index + 1), mutedInk);
        }
    }
    canvas.write(area.x, bottom - 1, "by move; x is a mistake", mutedInk);
    return axis - barHeight - 1;
}

}  // namespace connect4::app
