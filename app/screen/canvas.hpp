#pragma once

// What the full-screen game draws on. It knows nothing of the terminal, so tests can read it.

#include <connect4/game.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace connect4::app {

/// Default is the terminal's own foreground or background.
enum class Color {
    Default,
    Blue,
    Yellow,
    DimBlue,
    DimYellow,
    Frame,
    Dark,
    Light,
    Muted,
    Green,
    Red,
    Gold
};
constexpr int colorCount = static_cast<int>(Color::Gold) + 1;

constexpr Color colorOf(Side side) {
    return side == Side::First ? Color::Blue : Color::Yellow;
}

/// The colour of a side's letters on the terminal's own background. Yellow would be lost on white.
constexpr Color textColorOf(Side side) {
    return side == Side::First ? Color::Blue : Color::Gold;
}

struct Ink {
    Color foreground = Color::Default;
    Color background = Color::Default;
    bool bold = false;
    bool reverse = false;
};

/// The ink of a letter on a disc.
constexpr Ink discInk(Side side) {
    return {side == Side::First ? Color::Light : Color::Dark, colorOf(side), side == Side::First};
}

constexpr Ink boldInk{.bold = true};
constexpr Ink mutedInk{.foreground = Color::Muted};
constexpr Ink selectedInk{.bold = true, .reverse = true};

struct Area {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    bool contains(int atX, int atY) const {
        return atX >= x && atX < x + width && atY >= y && atY < y + height;
    }
};

/// What the terminal can show.
struct Abilities {
    bool unicode = true;
    bool color = true;
    /// True if its font has the block characters that round discs are made of.
    bool blocks = true;
};

/// `text` in lines of at most `width` columns. Its own line ends stay.
std::vector<std::string> wrappedLines(std::string_view text, int width);

class Canvas {
public:
    struct Spot {
        /// One character. It is empty if the character to the left is two columns wide.
        std::string glyph = " ";
        Ink ink;
    };

    Canvas(int width, int height, Abilities abilities);

    int width() const { return width_; }
    int height() const { return height_; }
    const Abilities& abilities() const { return abilities_; }
    std::string_view choose(std::string_view unicode, std::string_view ascii) const {
        return abilities_.unicode ? unicode : ascii;
    }

    /// Writes any text safely, cut off at the edge or after `maxWidth`. Returns the next free x.
    int write(int x, int y, std::string_view text, Ink ink = {}, int maxWidth = 10'000);
    void writeCentred(int x, int y, int width, std::string_view text, Ink ink = {});

    /// Wraps each line of `text` to the area, and drops what doesn't fit. Returns the next free y.
    int writeWrapped(Area area, std::string_view text, Ink ink = {});

    const Spot& at(int x, int y) const { return spots_[index(x, y)]; }

private:
    std::size_t index(int x, int y) const {
        return static_cast<std::size_t>(y) * static_cast<std::size_t>(width_) +
               static_cast<std::size_t>(x);
    }

    int width_;
    int height_;
    Abilities abilities_;
    std::vector<Spot> spots_;
};

}  // namespace connect4::app
