#pragma once

// What the player presses, and what a screen does about it.

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace connect4::app {

enum class Key {
    /// A key that means nothing here, or part of a paste that has not ended yet.
    None,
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
    /// Pasted text never acts as keys. Its only control characters are line ends and tabs.
    Paste
};

struct Input {
    Key key = Key::None;
    /// The character typed, or the text pasted.
    std::string text = {};
    /// Where the click was.
    int x = 0;
    int y = 0;
    std::chrono::steady_clock::time_point time = std::chrono::steady_clock::now();
    /// True if the input came while an earlier one was still being dealt with.
    bool hasWaited = false;

    /// True if this character was typed, in either case.
    bool is(char lowerCase) const;
    std::optional<int> digit() const;

    /// -1 for Left, 1 for Right and otherwise 0; and the same for Up and Down, and the page keys.
    int across() const { return (key == Key::Right ? 1 : 0) - (key == Key::Left ? 1 : 0); }
    int down() const { return (key == Key::Down ? 1 : 0) - (key == Key::Up ? 1 : 0); }
    int pages() const { return (key == Key::PageDown ? 1 : 0) - (key == Key::PageUp ? 1 : 0); }

    /// Applies a typed character, a paste or Backspace to a line of text.
    void edit(std::string& line) const;
};

using Action = std::function<void()>;
/// The action of a key that needs to know the direction, the digit or the text.
using InputAction = std::function<void(const Input&)>;

/// A key of a screen, with what it does and how it is described to the player.
struct Binding {
    /// The name that the player sees, which also decides what input matches: a character, "Enter"
    /// (or Space), "Esc", "Tab", "Backspace", "Left/Right" (or Home and End), "Up/Down", "Paste",
    /// "Type" for whatever edits a line, or a range such as "1-7" for any digit. Esc also matches
    /// "q". Any other name matches nothing, and only adds a line to the help.
    std::string key;
    /// A word or two for the bottom line, and a line for the help. An empty one is not shown.
    std::string label;
    std::string help;
    std::variant<Action, InputAction> action = [] {};
    /// True if the key is to be kept until it is the player's turn.
    bool waitsForTurn = false;
};
using Keys = std::vector<Binding>;

/// The first binding that matches the input.
std::optional<Binding> bindingFor(const Keys& keys, const Input& input);

/// A key that is not shown still works, so that it can say why it has no place here.
Binding shownIf(bool isShown, Binding binding);
/// Left and Right call `step` with -1 and 1, and Home and End with more moves than any game has.
Binding stepKeys(std::string label, const std::string& help, const std::function<void(int)>& step);

}  // namespace connect4::app
