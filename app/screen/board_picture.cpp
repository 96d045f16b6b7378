#include "screen/board_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "screen/block_art.hpp"
#include "text/unicode.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app {
namespace {

struct Disc {
    int column = 0;
    /// In cells from the top, where it hovers.
    double depth = 0;
    Side side = Side::First;
    enum class Mark { None, Last, Winning } mark = Mark::None;
};

std::vector<Disc> discsOf(const Game& game, const BoardDetails& details) {
    const std::vector<Cell> winning =
        details.fallen < 1 ? std::vector<Cell>() : game.board().winningLine();
    std::vector<Disc> discs;
    for (int column = 1; column <= game.size().columns(); ++column) {
        for (Cell cell{column, 1}; game.board().at(cell) != '.'; ++cell.row) {
            Disc& disc = discs.emplace_back(
                column, game.size().rows() + 1 - cell.row,
                game.board().at(cell) == discOf(Side::First) ? Side::First : Side::Second);
            if (std::ranges::count(winning, cell) > 0) {
                disc.mark = Disc::Mark::Winning;
            } else if (cell == game.lastMove()) {
                disc.mark = details.fallen < 1 ? Disc::Mark::None : Disc::Mark::Last;
                disc.depth *= details.fallen * details.fallen;
            }
        }
    }
    if (details.hover && details.fallen >= 1) {
        discs.push_back({*details.hover, 0, game.turn()});
    }
    return discs;
}

/// The symbol, flanked so that a mark shows without colour.
std::string labelOf(const Canvas& canvas, const Disc& disc, const Players& players,
                    std::string_view plainLeft, std::string_view plainRight) {
    const std::string symbol = shownSymbol(canvas, players, disc.side);
    if (disc.mark == Disc::Mark::None) {
        return fmt::format("{}{}{}", plainLeft, symbol, plainRight);
    }
    return disc.mark == Disc::Mark::Last ? ">" + symbol + "<" : "*" + symbol + "*";
}

/// Round discs behind a frame with holes. Lengths are in character widths.
class RoundBoard {
public:
    RoundBoard(const BoardLayout& layout, Size size, const std::vector<Disc>& discs)
        : layout_(layout), size_(size), pitch_(layout.cellWidth()) {
        for (const Disc& disc : discs) {
            discsIn_.at(static_cast<std::size_t>(disc.column)).push_back(disc);
        }
    }

    void draw(Canvas& canvas, const Players& players) const {
        const Area& area = layout_.area;
        paintBlocks(canvas, {area.x, area.y, area.width, area.height - 2},
                    [this](double x, double y) { return colorAt(x, y); });
        for (const std::vector<Disc>& discs : discsIn_) {
            for (const Disc& disc : discs) {
                if (disc.depth == std::floor(disc.depth)) {
                    canvas.writeCentred(area.x + 1 + (disc.column - 1) * pitch_,
                                        area.y + static_cast<int>(disc.depth) * layout_.scale +
                                            (layout_.scale - 1) / 2,
                                        pitch_ - 1, labelOf(canvas, disc, players, "", ""),
                                        discInk(disc.side));
                }
            }
        }
    }

private:
    /// A tile is three characters wide, which is too few for a curve. It starts at the top of its
    /// letter's row, so the frame around it starts in the row above.
    bool hasTiles() const { return layout_.scale == 2; }

    bool isInDisc(double across, double down) const {
        const double radius = layout_.scale * 0.94 - 0.2;
        return hasTiles() ? std::max(std::abs(across), std::abs(down + 0.5)) < 1.5
                          : across * across + down * down <= radius * radius;
    }

    Color colorAt(double x, double y) const {
        const int column = std::clamp(static_cast<int>((x - 0.5) / pitch_) + 1, 1, size_.columns());
        const auto covers = [&](double depth) {
            return isInDisc(x - 0.5 - (column - 0.5) * pitch_, y - (depth + 0.5) * pitch_);
        };
        const int row = static_cast<int>(y / pitch_);
        const int framedRow = hasTiles() ? static_cast<int>((y + 1) / pitch_) : row;
        const bool seeThrough = framedRow == 0 || covers(row);
        Color frame = Color::Frame;
        for (const Disc& disc : discsIn_[static_cast<std::size_t>(column)]) {
            if (seeThrough && covers(disc.depth)) {
                return colorOf(disc.side);
            }
            if (disc.mark == Disc::Mark::Winning &&
                (disc.depth == row || disc.depth == framedRow)) {
                frame = Color::Glow;
            }
        }
        return seeThrough ? Color::Default : frame;
    }

    const BoardLayout& layout_;
    Size size_;
    /// From one cell to the next.
    int pitch_;
    std::array<std::vector<Disc>, Size::maxSide + 1> discsIn_;
};

void drawTextBoard(Canvas& canvas, const BoardLayout& layout, Size size,
                   const std::vector<Disc>& discs, const Players& players) {
    const Area& area = layout.area;
    const int width = layout.cellWidth();
    const int bottom = area.y + area.height - 3;
    const auto put = [&](int column, int depth, std::string_view text, Ink ink) {
        canvas.writeCentred(area.x + 1 + (column - 1) * width, area.y + depth * layout.scale,
                            std::max(width - 1, 3), text, ink);
    };
    for (int y = area.y + layout.scale; y <= bottom; ++y) {
        canvas.write(area.x, y, y < bottom ? canvas.choose("│", "|") : canvas.choose("└", "+"));
        canvas.write(area.x + area.width - 1, y,
                     y < bottom ? canvas.choose("│", "|") : canvas.choose("┘", "+"));
    }
    for (int x = area.x + 1; x < area.x + area.width - 1; ++x) {
        canvas.write(x, bottom, canvas.choose("─", "-"));
    }
    for (int cell = 0; cell < size.cells(); ++cell) {
        put(cell % size.columns() + 1, cell / size.columns() + 1, ".", mutedInk);
    }
    for (const Disc& disc : discs) {
        const bool round = disc.side == Side::First;
        // Yellow letters alone would be faint on a light background.
        Ink ink = discInk(disc.side);
        ink.reverse = disc.mark == Disc::Mark::Winning;
        put(disc.column, static_cast<int>(disc.depth),
            labelOf(canvas, disc, players, round ? "(" : "[", round ? ")" : "]"), ink);
    }
}

/// "win 5", or "W5" where there is less room.
std::string shortVerdict(const Analysis& analysis, int column, int width) {
    const std::optional<Verdict>& verdict = analysis.column(column);
    const std::string word = columnLabel(analysis, column)[0];
    if (!verdict || verdict->moves == 0) {
        const std::string_view sign = verdict ? "=" : "-";
        return displayWidth(word) <= width ? word : std::string(sign);
    }
    if (width < 3 && verdict->moves > 9) {
        return verdict->kind == Verdict::Kind::Win ? "W" : "L";
    }
    return width >= 7 ? fmt::format("{} {}", word, verdict->moves)
                      : fmt::format("{}{}", verdict->kind == Verdict::Kind::Win ? 'W' : 'L',
                                    verdict->moves);
}

}  // namespace

BoardLayout BoardLayout::fit(Size size, Area room) {
    BoardLayout layout;
    layout.scale = std::max(
        std::min((room.height - 2) / (size.rows() + 1), (room.width - 1) / (2 * size.columns())),
        1);
    const int smallest = layout.scale == 1 ? 1 : 0;
    const int width = layout.cellWidth() * size.columns() + 1 + smallest;
    const int height = layout.scale * (size.rows() + 1) + 2 + smallest;
    layout.area = {room.x + std::max(room.width - width, 0) / 2,
                   room.y + std::max(room.height - height, 0) / 2, width, height};
    return layout;
}

std::optional<int> BoardLayout::columnAt(int x, int y) const {
    if (!area.contains(x, y)) {
        return std::nullopt;
    }
    return std::clamp((x - area.x - 1) / cellWidth() + 1, 1, (area.width - 1) / cellWidth());
}

std::string shownSymbol(const Canvas& canvas, const Players& players, Side side) {
    return canvas.abilities().unicode || isAscii(players.symbols()) ? players[side].symbol
                                                                    : std::string(1, discOf(side));
}

void drawBoardPicture(Canvas& canvas, const BoardLayout& layout, const Game& game,
                      const Players& players, const BoardDetails& details) {
    const Abilities& abilities = canvas.abilities();
    if (abilities.unicode && abilities.color && abilities.blocks && layout.scale > 1) {
        RoundBoard(layout, game.size(), discsOf(game, details)).draw(canvas, players);
    } else {
        drawTextBoard(canvas, layout, game.size(), discsOf(game, details), players);
    }
    const int width = std::max(layout.cellWidth() - 1, 3);
    const int y = layout.area.y + layout.area.height - 2;
    for (int column = 1; column <= game.size().columns(); ++column) {
        const int x = layout.area.x + 1 + (column - 1) * layout.cellWidth();
        canvas.writeCentred(x, y, width, std::to_string(column),
                            details.hover == column ? boldInk : mutedInk);
        if (details.verdicts != nullptr) {
            const bool best = !columnLabel(*details.verdicts, column)[2].empty();
            canvas.writeCentred(x, y + 1, width,
                                shortVerdict(*details.verdicts, column, layout.cellWidth() - 1),
                                best ? selectedInk : Ink());
        }
    }
}

}  // namespace connect4::app
