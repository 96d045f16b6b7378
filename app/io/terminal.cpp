#include "io/terminal.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "text/unicode.hpp"

namespace connect4::app {
namespace {

bool localeIsUtf8() {
    for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"}) {
        const std::string locale = lowerAscii(environmentValue(variable));
        if (!locale.empty()) {
            return locale.find("utf-8") != std::string::npos ||
                   locale.find("utf8") != std::string::npos;
        }
    }
    return false;
}

Style::Palette availablePalette() {
    const bool extended = environmentValue("TERM").find("256") != std::string::npos ||
                          !environmentValue("COLORTERM").empty();
    return extended ? Style::Palette::Extended : Style::Palette::Basic;
}

std::string_view colorCode(Style::Palette palette, Side side) {
    const bool blue = side == Side::First;
    switch (palette) {
    case Style::Palette::Extended:
        // Mid tones, with a contrast of over 3 to 1 on black and on white.
        return blue ? ";38;5;33" : ";38;5;136";
    case Style::Palette::Basic:
        // No basic yellow can be read on white, so yellow is shown as a background.
        return blue ? ";34" : ";30;43";
    case Style::Palette::None:
        break;
    }
    return "";
}

}  // namespace

std::string environmentValue(const char* name) {
    const char* const value = std::getenv(name);
    return value == nullptr ? "" : value;
}

bool inputIsTerminal() {
    return isatty(STDIN_FILENO) == 1;
}

bool onTerminal() {
    return inputIsTerminal() && isatty(STDOUT_FILENO) == 1;
}

void discardTypedAhead() {
    tcflush(STDIN_FILENO, TCIFLUSH);
}

std::optional<int> windowWidth() {
    winsize window{};
    const bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0;
    return known ? std::optional<int>(window.ws_col) : std::nullopt;
}

std::string withoutColors(std::string_view text) {
    std::string plain(text);
    for (std::size_t code = 0; (code = plain.find('\x1b')) != std::string::npos;) {
        plain.erase(code, std::min(plain.find('m', code), plain.size()) - code + 1);
    }
    return plain;
}

Style Style::detect(ColorChoice choice) {
    Style style;
    style.watched = isatty(STDOUT_FILENO) == 1;
    style.lineDrawing = style.watched && localeIsUtf8();
    const bool capable = style.watched && environmentValue("TERM") != "dumb";
    const bool forced = choice == ColorChoice::Always;
    style.emphasis = forced || (choice == ColorChoice::Auto && capable);
    if (forced || (style.emphasis && environmentValue("NO_COLOR").empty())) {
        style.palette = availablePalette();
    }
    return style;
}

std::string Style::paint(std::string_view text, Side side, bool marked) const {
    if (!emphasis || (palette == Palette::None && !marked)) {
        return std::string(text);
    }
    // Many terminals turn bold black into grey.
    const bool heavy = palette != Palette::Basic || side == Side::First;
    return fmt::format("\x1b[{}{}{}m{}\x1b[0m", heavy ? 1 : 0, marked ? ";7" : "",
                       colorCode(palette, side), text);
}

std::string Style::judged(std::string_view text, bool isRight) const {
    return palette == Palette::None ? bold(text)
                                    : fmt::format("\x1b[1;{}m{}\x1b[0m", isRight ? 32 : 31, text);
}

std::string Style::bold(std::string_view text) const {
    return emphasis ? fmt::format("\x1b[1m{}\x1b[0m", text) : std::string(text);
}

}  // namespace connect4::app
