#include "screen/display.hpp"

#include <langinfo.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <csignal>
#include <cstdio>
#include <map>

#include "io/terminal.hpp"
#include "screen/ncurses.hpp"

namespace connect4::app {
namespace {

int colorNumber(Color color) {
    /// The number on a terminal with direct colour, with a palette of 256, and with 8 colours.
    struct Numbers {
        int direct, rich, basic;
    };
    static const std::map<Color, Numbers> table{{Color::Default, {-1, -1, -1}},
                                                {Color::Blue, {0x0087FF, 33, COLOR_BLUE}},
                                                {Color::Yellow, {0xFFD700, 220, COLOR_YELLOW}},
                                                {Color::DimBlue, {0x005F87, 24, COLOR_BLUE}},
                                                {Color::DimYellow, {0x878700, 100, COLOR_YELLOW}},
                                                {Color::Frame, {0x4E4E4E, 239, COLOR_WHITE}},
                                                {Color::Dark, {0, 16, COLOR_BLACK}},
                                                {Color::Light, {0xFFFFFF, 231, COLOR_WHITE}},
                                                {Color::Muted, {0x808080, 244, -1}},
                                                {Color::Green, {0x00AF00, 34, COLOR_GREEN}},
                                                {Color::Red, {0xFF0000, 196, COLOR_RED}},
                                                {Color::Gold, {0xAF8700, 136, COLOR_YELLOW}}};
    const Numbers& numbers = table.at(color);
    if (COLORS == 1 << 24) {
        return numbers.direct;
    }
    return COLORS >= 256 ? numbers.rich : numbers.basic;
}

short pairOf(Ink ink) {
    // No basic yellow can be read on white, so such letters get a background of their own.
    if (COLORS < 256 && ink.foreground == Color::Gold) {
        ink = discInk(Side::Second);
    }
    return static_cast<short>(
        std::max(alloc_pair(colorNumber(ink.foreground), colorNumber(ink.background)), 0));
}

bool startColors() {
    return has_colors() && start_color() != ERR && use_default_colors() != ERR && COLOR_PAIRS >= 64;
}

/// In bracketed-paste mode the terminal marks pasted text, which can then be told from keys.
void bracketPastes(bool on) {
    // Only terminfo entries from 2022 on list this mode, but any ANSI terminal tolerates it.
    if (std::string_view(tigetstr("cup")).starts_with("\x1b[")) {
        std::fputs(on ? "\x1b[?2004h" : "\x1b[?2004l", stdout);
        std::fflush(stdout);
    }
}

}  // namespace

std::unique_ptr<Display> Display::open(bool color) {
    // The Display is made before ncurses starts, because ncurses takes any signal with no handler.
    std::unique_ptr<Display> display(onTerminal() ? new Display() : nullptr);
    return display && display->start(color) ? std::move(display) : nullptr;
}

bool Display::start(bool color) {
    std::setlocale(LC_CTYPE, "");
    tcgetattr(STDIN_FILENO, &shellModes_);
    SCREEN* screen = newterm(nullptr, stdout, stdin);
    // A terminal too new to be described on this machine is sure to understand xterm's codes.
    if (const std::string name = environmentValue("TERM");
        screen == nullptr && !name.empty() && name != "dumb" && name != "unknown") {
        screen = newterm("xterm-256color", stdout, stdin);
    }
    if (screen != nullptr && tigetstr("cup") == nullptr) {
        endwin();
        delscreen(screen);
        screen = nullptr;
    }
    if (screen == nullptr) {
        return false;
    }
    screen_ = screen;
    // A UTF-8 locale may be named but not installed, so ask what was really set.
    abilities_ = {std::string_view(nl_langinfo(CODESET)) == "UTF-8", color && startColors(),
                  environmentValue("TERM") != "linux"};
    keyboard_.emplace();
    curs_set(0);
    bracketPastes(true);
    return true;
}

Display::~Display() {
    if (screen_ != nullptr) {
        // What was typed at the game is not for the shell.
        flushinp();
        release();
        delscreen(static_cast<SCREEN*>(screen_));
        // ncurses restores the modes through standard output, which we abandon if it blocks.
        tcsetattr(STDIN_FILENO, TCSANOW, &shellModes_);
    }
}

void Display::release() {
    bracketPastes(false);
    endwin();
}

void Display::reclaim() {
    refresh();
    bracketPastes(true);
}

void Display::resize() {
    if (winsize window{}; ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row > 0) {
        resize_term(window.ws_row, window.ws_col);
        clearok(curscr, true);
    }
}

void Display::run(Navigator& screens) {
    constexpr std::chrono::milliseconds frame(16);
    // Even with no input, a screen must notice that the date has changed.
    constexpr std::chrono::milliseconds longestSleep = std::chrono::minutes(1);
    while (true) {
        const std::optional<Input> input = keyboard_->read();
        const bool isMeaningless = input && input->key == Key::None;
        if (input && !isMeaningless) {
            screens.handle(*input);
        }
        const bool animating = screens.advance();
        if (!screens.isOpen()) {
            return;
        }
        throwIfInterrupted();
        // A paste is read a character at a time, and none of those changes the picture.
        if (isMeaningless) {
            continue;
        }
        Canvas canvas(COLS, LINES, abilities_);
        screens.draw(canvas);
        if (input) {
            continue;
        }
        erase();
        paint(canvas, 0);
        if (screens.afterShowing()) {
            continue;
        }
        // ncurses can't tell the end of input from no input, and would spin.
        if (waitForEvent(Watch::Input, animating ? frame : longestSleep) == Readiness::Closed) {
            std::raise(SIGHUP);
            throw Interrupted();
        }
    }
}

void Display::showNote(std::string_view text) const {
    Canvas line(COLS, 1, abilities_);
    line.write(0, 0, text, selectedInk);
    paint(line, LINES - 1);
}

void Display::paint(const Canvas& canvas, int top) const {
    for (int y = 0; y < canvas.height(); ++y) {
        for (int x = 0; x < canvas.width(); ++x) {
            const auto& [glyph, ink] = canvas.at(x, y);
            attr_set((ink.bold ? A_BOLD : A_NORMAL) | (ink.reverse ? A_REVERSE : A_NORMAL),
                     abilities_.color ? pairOf(ink) : short{0}, nullptr);
            mvaddstr(top + y, x, glyph.c_str());
        }
    }
    refresh();
}

}  // namespace connect4::app
