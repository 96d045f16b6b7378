#pragma once

#include <optional>
#include <string>

namespace connect4::app {

struct Input {
    enum class Key {
        Text,
        Enter,
        Escape,
        Backspace,
        Tab,
        Left,
        Right,
        Up,
        Down,
        Home,
        End,
        PageUp,
        PageDown,
        Click,
        /// It never acts as keys. Its only control characters are line ends and tabs.
        Paste
    };

    Key key = Key::Text;
    /// The character typed, or the text pasted.
    std::string text = {};
    /// Where the click was.
    int x = 0;
    int y = 0;

    /// Whether it is this character, in either case.
    bool is(char lowerCase) const {
        return key == Key::Text && text.size() == 1 &&
               (text[0] == lowerCase ||
                (text[0] >= 'A' && text[0] <= 'Z' && text[0] - 'A' + 'a' == lowerCase));
    }
    std::optional<int> digit() const;
    bool isConfirm() const { return key == Key::Enter || is(' '); }

    /// -1 for Left, 1 for Right, else 0; and the same for Up and Down, and the page keys.
    int across() const { return (key == Key::Right ? 1 : 0) - (key == Key::Left ? 1 : 0); }
    int down() const { return (key == Key::Down ? 1 : 0) - (key == Key::Up ? 1 : 0); }
    int pages() const { return (key == Key::PageDown ? 1 : 0) - (key == Key::PageUp ? 1 : 0); }

    /// Applies a typed character, a paste or Backspace to a line of text. Returns whether it was
    /// one.
    bool edit(std::string& line) const;
};

}  // namespace connect4::app
