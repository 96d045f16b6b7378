#include "screen/keyboard.hpp"

#include <connect4/position.hpp>

#include <algorithm>
#include <array>
#include <chrono>
#include <map>
#include <utility>

#include "io/terminal.hpp"
#include "screen/ncurses.hpp"
#include "text/unicode.hpp"

namespace connect4::app {
namespace {

constexpr int pasteBegins = KEY_MAX + 1000;
constexpr int pasteEnds = pasteBegins + 1;
constexpr int mouseReport = pasteEnds + 1;
constexpr int oldMouseReport = mouseReport + 1;
/// A key of the number pad has this code plus the character on the key.
constexpr int keypadKey = oldMouseReport + 1;

/// Gives the sequence this code, in place of any that the terminal's description gives it.
void defineKey(const std::string& sequence, int code) {
    define_key(sequence.c_str(), 0);
    define_key(sequence.c_str(), code);
}

/// The next byte of a key's sequence, or ERR if it does not come.
int nextByte() {
    timeout(get_escdelay());
    const int byte = getch();
    timeout(0);
    return byte;
}

/// Reads the rest of xterm's report of a button: three numbers and a letter, or in the old form
/// three bytes. We don't leave this to ncurses, because it keeps only eight reports in a queue, and
/// version 6.6 reversed that queue's order.
Input fromMouseReport(bool isOldForm) {
    constexpr int largest = 100'000;
    std::array<int, 3> numbers{};
    int byte = 0;
    for (int& number : numbers) {
        number = isOldForm ? nextByte() - ' ' : 0;
        while (!isOldForm && (byte = nextByte()) >= '0' && byte <= '9') {
            number = std::min(10 * number + byte - '0', largest);
        }
    }
    const auto [button, x, y] = numbers;
    const bool isPress = isOldForm || byte == 'M';
    return button == 0 && isPress ? Input{Key::Click, "", x - 1, y - 1} : Input();
}

/// Tells the Esc key from the start of a sequence that ncurses doesn't know, which is skipped.
/// `paused` is true if time passed between the escape character and whatever follows it.
Input fromEscape(bool paused) {
    wint_t next = 0;
    const int kind = get_wch(&next);
    if (kind == OK && (next == '[' || next == 'O')) {
        for (int byte = 0; byte != ERR && byte < '@';) {
            byte = nextByte();
        }
        return {};
    }
    if (kind == KEY_CODE_YES) {
        ungetch(static_cast<int>(next));
    } else if (kind == OK && (paused || next == 0x1B)) {
        unget_wch(static_cast<wchar_t>(next));
    } else if (kind == OK) {
        return {};  // Alt and a letter.
    }
    return Input{Key::Escape};
}

Input fromCharacter(wint_t code) {
    switch (code) {
    case '\n':
    case '\r':
        return Input{Key::Enter};
    case '\t':
        return Input{Key::Tab};
    case '\b':
    case 0x7F:
        return Input{Key::Backspace};
    case '\f':  // Ctrl-L
        clearok(curscr, true);
        return {};
    default:
        const std::string text = encodeCodePoint(static_cast<char32_t>(code));
        return hasControlCharacters(text) ? Input() : Input{Key::Text, text};
    }
}

}  // namespace

Keyboard::Keyboard() {
    cbreak();
    noecho();
    keypad(stdscr, true);
    timeout(0);
    mouseinterval(0);
    mousemask(BUTTON1_PRESSED, nullptr);
    // This wait is long enough for a key that a slow link has cut in two, and short enough for Esc.
    if (environmentValue("ESCDELAY").empty()) {
        set_escdelay(250);
    }
    // keypad() makes the number pad send ESC O and the key's character plus 64.
    for (const char character : std::string_view("0123456789*+,-./\r")) {
        defineKey({'\x1b', 'O', static_cast<char>(character + 64)}, keypadKey + character);
    }
    // Some terminals ignore keypad(), and go on sending these.
    for (const auto& [last, code] : {std::pair{'A', KEY_UP},
                                     {'B', KEY_DOWN},
                                     {'C', KEY_RIGHT},
                                     {'D', KEY_LEFT},
                                     {'H', KEY_HOME},
                                     {'F', KEY_END}}) {
        defineKey({'\x1b', '[', last}, code);
    }
    defineKey("\x1b[200~", pasteBegins);
    defineKey("\x1b[201~", pasteEnds);
    defineKey("\x1b[<", mouseReport);
    defineKey("\x1b[M", oldMouseReport);
}

std::optional<Input> Keyboard::read() {
    const auto started = std::chrono::steady_clock::now();
    wint_t code = 0;
    const int kind = get_wch(&code);
    if (kind == ERR) {
        return std::nullopt;
    }
    // A paste whose end was lost must not swallow the keys for good.
    if (started - std::exchange(lastRead_, started) > std::chrono::seconds(2)) {
        pasted_.reset();
    }
    if (kind == KEY_CODE_YES) {
        return fromFunctionKey(static_cast<int>(code));
    }
    if (pasted_) {
        const std::string text =
            withoutDirectionMarks(encodeCodePoint(static_cast<char32_t>(code)));
        const bool keeps =
            code == '\n' || code == '\r' || code == '\t' || !hasControlCharacters(text);
        if (pasted_->size() <= longestPosition) {
            *pasted_ += keeps ? text : " ";
        }
        return Input();
    }
    // After an escape character, ncurses has waited to see what comes next.
    const bool paused = std::chrono::steady_clock::now() - started > std::chrono::milliseconds(20);
    return code == 0x1B ? fromEscape(paused) : fromCharacter(code);
}

Input Keyboard::fromFunctionKey(int code) {
    if (code == pasteBegins) {
        pasted_.emplace();
    } else if (code == pasteEnds && pasted_) {
        return Input{Key::Paste, *std::exchange(pasted_, std::nullopt)};
    }
    if (pasted_) {
        return {};
    }
    if (code == mouseReport || code == oldMouseReport) {
        return fromMouseReport(code == oldMouseReport);
    }
    // The Linux console's mouse comes by way of GPM, a click at a time.
    if (MEVENT event{}; code == KEY_MOUSE && getmouse(&event) == OK) {
        return Input{Key::Click, "", event.x, event.y};
    }
    if (code > keypadKey) {
        return fromCharacter(static_cast<wint_t>(code - keypadKey));
    }
    static const std::map<int, Key> keys{{KEY_LEFT, Key::Left},    {KEY_RIGHT, Key::Right},
                                         {KEY_UP, Key::Up},        {KEY_DOWN, Key::Down},
                                         {KEY_HOME, Key::Home},    {KEY_END, Key::End},
                                         {KEY_PPAGE, Key::PageUp}, {KEY_NPAGE, Key::PageDown},
                                         {KEY_ENTER, Key::Enter},  {KEY_BACKSPACE, Key::Backspace}};
    return {keys.contains(code) ? keys.at(code) : Key::None};
}

}  // namespace connect4::app
