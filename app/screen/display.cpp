// The only file that includes ncurses.

#include "screen/display.hpp"

#include <fcntl.h>
#include <langinfo.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <clocale>
#include <csignal>
#include <tuple>

#include "io/signals.hpp"
#include "io/terminal.hpp"
#include "text/unicode.hpp"

#define NCURSES_NOMACROS
#define NCURSES_WIDECHAR 1
#include <curses.h>

namespace connect4::app {
namespace {

using Key = Input::Key;
using SignalAction = struct sigaction;

constexpr std::array endingSignals{SIGINT, SIGHUP, SIGTERM, SIGQUIT};

// Signal handlers can reach nothing but globals.
std::array<int, 2> wakePipe{-1, -1};
volatile std::sig_atomic_t endingSignal = 0;
SignalAction ncursesOnResize{};

void onSignal(int signal) {
    const int savedErrno = errno;
    if (signal != SIGWINCH) {
        endingSignal = signal;
    } else if (ncursesOnResize.sa_handler != SIG_DFL && ncursesOnResize.sa_handler != SIG_IGN) {
        ncursesOnResize.sa_handler(signal);
    }
    Display::wake();
    errno = savedErrno;
}

/// Leaves alone a signal that is ignored, as under nohup.
void handleSignal(int signal, void (*handler)(int), SignalAction* before = nullptr) {
    SignalAction action{};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler != SIG_IGN) {
        action.sa_handler = handler;
        sigaction(signal, &action, before);
    }
}

short colorNumber(Color color) {
    // In the order of Color.
    constexpr std::array<short, colorCount> rich{-1, 33, 220, 239, 114, 16, 231, 244};
    constexpr std::array<short, colorCount> basic{
        -1, COLOR_BLUE, COLOR_YELLOW, COLOR_WHITE, COLOR_GREEN, COLOR_BLACK, COLOR_WHITE, -1};
    return (COLORS >= 256 ? rich : basic).at(static_cast<std::size_t>(color));
}

short pairOf(Color foreground, Color background) {
    return static_cast<short>(static_cast<int>(foreground) * colorCount +
                              static_cast<int>(background));
}

bool startColors() {
    if (!has_colors() || start_color() == ERR || use_default_colors() == ERR ||
        COLOR_PAIRS < colorCount * colorCount) {
        return false;
    }
    for (short pair = 1; pair < colorCount * colorCount; ++pair) {
        init_pair(pair, colorNumber(static_cast<Color>(pair / colorCount)),
                  colorNumber(static_cast<Color>(pair % colorCount)));
    }
    return true;
}

/// ncurses reports clicks that came together as one key, and hands them out newest first.
std::vector<Input> takeClicks() {
    std::vector<Input> clicks;
    for (MEVENT event{}; getmouse(&event) == OK;) {
        if ((event.bstate & BUTTON1_PRESSED) != 0) {
            clicks.insert(clicks.begin(), Input{Key::Click, "", event.x, event.y});
        }
    }
    return clicks;
}

/// Escape itself, or the start of the sequence of a key that ncurses doesn't know.
std::optional<Input> fromEscape() {
    wint_t next = 0;
    const int kind = get_wch(&next);
    if (kind == OK && (next == '[' || next == 'O')) {
        while (get_wch(&next) == OK && next < '@') {
        }
        return std::nullopt;
    }
    if (kind == KEY_CODE_YES) {
        ungetch(static_cast<int>(next));
    } else if (kind == OK && next == 0x1B) {
        unget_wch(static_cast<wchar_t>(next));
    } else if (kind == OK) {
        return std::nullopt;  // Alt and a letter.
    }
    return Input{Key::Escape};
}

std::optional<Input> fromFunctionKey(wint_t code) {
    constexpr std::array<std::pair<wint_t, Key>, 10> keys{{{KEY_LEFT, Key::Left},
                                                           {KEY_RIGHT, Key::Right},
                                                           {KEY_UP, Key::Up},
                                                           {KEY_DOWN, Key::Down},
                                                           {KEY_HOME, Key::Home},
                                                           {KEY_END, Key::End},
                                                           {KEY_PPAGE, Key::PageUp},
                                                           {KEY_NPAGE, Key::PageDown},
                                                           {KEY_ENTER, Key::Enter},
                                                           {KEY_BACKSPACE, Key::Backspace}}};
    for (const auto& [known, key] : keys) {
        if (code == known) {
            return Input{key};
        }
    }
    return std::nullopt;
}

std::optional<Input> fromCharacter(wint_t code) {
    switch (code) {
    case '\n':
    case '\r':
        return Input{Key::Enter};
    case '\t':
        return Input{Key::Tab};
    case '\b':
    case 0x7F:
        return Input{Key::Backspace};
    case 0x1B:
        return fromEscape();
    default:
        const std::string text = encodeCodePoint(static_cast<char32_t>(code));
        return hasControlCharacters(text) ? std::nullopt : std::optional(Input{Key::Text, text});
    }
}

/// Nothing if no key is waiting. A key may mean nothing to us, or be several clicks.
std::optional<std::vector<Input>> readKey() {
    wint_t code = 0;
    const int kind = get_wch(&code);
    if (kind == ERR) {
        return std::nullopt;
    }
    if (kind == KEY_CODE_YES && code == KEY_MOUSE) {
        return takeClicks();
    }
    const std::optional<Input> input =
        kind == KEY_CODE_YES ? fromFunctionKey(code) : fromCharacter(code);
    return input ? std::vector{*input} : std::vector<Input>();
}

/// Sleeps until there is input, a result or a signal, or for one frame if `animating`.
void waitForEvent(bool animating) {
    constexpr int frameMilliseconds = 16;
    std::array<pollfd, 2> watched{{{STDIN_FILENO, POLLIN, 0}, {wakePipe[0], POLLIN, 0}}};
    poll(watched.data(), watched.size(), animating ? frameMilliseconds : -1);
    for (std::array<char, 64> drained{}; read(wakePipe[0], drained.data(), drained.size()) > 0;) {
    }
    // ncurses can't tell the end of input from no input, and would spin.
    if (endingSignal == 0 && (watched[0].revents & (POLLHUP | POLLERR)) != 0) {
        endingSignal = SIGHUP;
    }
    if (endingSignal != 0) {
        throw Interrupted(endingSignal);
    }
}

}  // namespace

std::unique_ptr<Display> Display::open(bool color) {
    if (!onTerminal() || (wakePipe[0] < 0 && pipe2(wakePipe.data(), O_CLOEXEC | O_NONBLOCK) != 0)) {
        return nullptr;
    }
    std::setlocale(LC_CTYPE, "");
    SCREEN* screen = newterm(nullptr, stdout, stdin);
    // New terminals such as kitty and ghostty often have no entry on the machine that runs this.
    if (screen == nullptr && environmentValue("TERM").starts_with("xterm-")) {
        screen = newterm("xterm-256color", stdout, stdin);
    }
    if (screen != nullptr && tigetstr("cup") == nullptr) {
        endwin();
        delscreen(screen);
        screen = nullptr;
    }
    return screen == nullptr ? nullptr : std::unique_ptr<Display>(new Display(screen, color));
}

Display::Display(void* screen, bool color)
    // A UTF-8 locale may be named but not installed, so ask what was really set.
    : screen_(screen),
      abilities_{std::string_view(nl_langinfo(CODESET)) == "UTF-8", color && startColors(),
                 environmentValue("TERM") != "linux"} {
    for (const int signal : endingSignals) {
        handleSignal(signal, onSignal);
    }
    handleSignal(SIGWINCH, onSignal, &ncursesOnResize);
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, true);
    nodelay(stdscr, true);
    set_escdelay(25);
    mouseinterval(0);
    mousemask(BUTTON1_PRESSED, nullptr);
}

Display::~Display() {
    endwin();
    delscreen(static_cast<SCREEN*>(screen_));
    for (const int signal : {SIGINT, SIGHUP, SIGTERM, SIGQUIT, SIGWINCH, SIGTSTP}) {
        handleSignal(signal, SIG_DFL);
    }
}

void Display::wake() {
    std::ignore = write(wakePipe[1], "", 1);
}

void Display::run(Stage& stage) const {
    while (true) {
        const std::optional<std::vector<Input>> inputs = readKey();
        for (const Input& input : inputs.value_or(std::vector<Input>())) {
            stage.handle(input);
        }
        const bool animating = stage.advance();
        if (!stage.isOpen()) {
            return;
        }
        Canvas canvas(COLS, LINES, abilities_);
        stage.draw(canvas);
        if (!inputs) {
            show(canvas);
            waitForEvent(animating);
        }
    }
}

void Display::show(const Canvas& canvas) const {
    erase();
    for (int y = 0; y < canvas.height(); ++y) {
        for (int x = 0; x < canvas.width(); ++x) {
            const auto& [glyph, ink] = canvas.at(x, y);
            attr_set((ink.bold ? A_BOLD : A_NORMAL) | (ink.reverse ? A_REVERSE : A_NORMAL),
                     abilities_.color ? pairOf(ink.foreground, ink.background) : short{0}, nullptr);
            mvaddstr(y, x, glyph.c_str());
        }
    }
    refresh();
}

}  // namespace connect4::app
