#include "screen/canvas.hpp"

#include <algorithm>

#include "text/unicode.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {

std::vector<std::string> wrappedLines(std::string_view text, int width) {
    const std::string joined = wrapped(text, width);
    const std::vector<std::string_view> lines = splitLines(joined);
    return {lines.begin(), lines.end()};
}

Canvas::Canvas(int width, int height, Abilities abilities)
    : width_(width), height_(height), abilities_(abilities), spots_(index(0, height)) {}

int Canvas::write(int x, int y, std::string_view text, Ink ink, int maxWidth) {
    const int end = std::min(width_, x + maxWidth);
    if (x < 0 || y < 0 || y >= height_) {
        return x;
    }
    const int start = x;
    const std::string safe = printable(text);
    for (const std::string_view character : splitCharacters(safe)) {
        std::string glyph(character);
        const int width = displayWidth(glyph);
        if (x + width > end) {
            if (x > start && displayWidth(spots_[index(x - 1, y)].glyph) == 1) {
                spots_[index(x - 1, y)].glyph = choose("…", ">");
            }
            break;
        }
        const bool substituted = !abilities_.unicode && !isAscii(glyph);
        if (substituted) {
            const std::string plain = withoutAccents(glyph);
            glyph = plain.size() == 1 ? plain : "?";
        }
        for (int part = 0; part < width; ++part) {
            spots_[index(x++, y)] = {part == 0 || substituted ? glyph : "", ink};
        }
    }
    return x;
}

void Canvas::writeCentred(int x, int y, int width, std::string_view text, Ink ink) {
    write(x + std::max(width - displayWidth(text), 0) / 2, y, text, ink, width);
}

int Canvas::writeWrapped(Area area, std::string_view text, Ink ink) {
    int y = area.y;
    for (const std::string& line : wrappedLines(text, area.width)) {
        if (y < area.y + area.height) {
            write(area.x, y++, line, ink, area.width);
        }
    }
    return y;
}

}  // namespace connect4::app
