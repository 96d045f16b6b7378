#include "screen/block_art.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>

namespace connect4::app {
namespace {

/// A character is sampled at 4 by 8 dots: a hexadecimal digit for each row, the top one lowest.
using Dots = std::uint32_t;
constexpr int dotsAcross = 4;
constexpr int dotsDown = 8;

struct Block {
    std::string_view glyph;
    Dots dots;
};

// Exchanging the two colours of these blocks gives all the other shapes.
constexpr std::array<Block, 15> blocks{{
    {" ", 0x00000000},
    {"▁", 0xF0000000},
    {"▂", 0xFF000000},
    {"▃", 0xFFF00000},
    {"▄", 0xFFFF0000},
    {"▅", 0xFFFFF000},
    {"▆", 0xFFFFFF00},
    {"▇", 0xFFFFFFF0},
    {"▎", 0x11111111},
    {"▌", 0x33333333},
    {"▊", 0x77777777},
    {"▘", 0x00003333},
    {"▝", 0x0000CCCC},
    {"▖", 0x33330000},
    {"▗", 0xCCCC0000},
}};

Canvas::Spot closestBlock(const std::array<Dots, colorCount>& dotsOf) {
    std::array<std::size_t, colorCount> colors{};
    std::iota(colors.begin(), colors.end(), 0);
    std::ranges::partial_sort(colors, colors.begin() + 2, std::greater(),
                              [&](std::size_t color) { return std::popcount(dotsOf[color]); });
    Block best = blocks.front();
    Ink ink;
    int bestMatch = -1;
    for (const Block& block : blocks) {
        for (const auto& [fore, back] :
             {std::pair(colors[1], colors[0]), std::pair(colors[0], colors[1])}) {
            const int match = std::popcount(block.dots & dotsOf[fore]) +
                              std::popcount(~block.dots & dotsOf[back]);
            if (match > bestMatch) {
                bestMatch = match;
                best = block;
                ink = {static_cast<Color>(fore), static_cast<Color>(back)};
            }
        }
    }
    // Only reverse video can draw a shape in the terminal's own background colour.
    if (ink.foreground == Color::Default && best.dots != 0) {
        ink = {.foreground = ink.background, .reverse = true};
    }
    return {std::string(best.glyph), ink};
}

}  // namespace

void paintBlocks(Canvas& canvas, Area area,
                 const std::function<Color(double x, double y)>& picture) {
    for (int y = 0; y < area.height; ++y) {
        for (int x = 0; x < area.width; ++x) {
            std::array<Dots, colorCount> dotsOf{};
            for (int dot = 0; dot < dotsAcross * dotsDown; ++dot) {
                const int row = dot / dotsAcross;
                const Color color = picture(x + (dot % dotsAcross + 0.5) / dotsAcross,
                                            2 * (y + (row + 0.5) / dotsDown));
                dotsOf[static_cast<std::size_t>(color)] |= Dots{1} << dot;
            }
            const auto [glyph, ink] = closestBlock(dotsOf);
            canvas.write(area.x + x, area.y + y, glyph, ink);
        }
    }
}

}  // namespace connect4::app
