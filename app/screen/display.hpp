#pragma once

#include <termios.h>

#include <memory>
#include <optional>
#include <string_view>

#include "io/waiting.hpp"
#include "screen/canvas.hpp"
#include "screen/keyboard.hpp"
#include "screen/navigator.hpp"

namespace connect4::app {

/// The real terminal in full-screen mode, through ncurses. The destructor restores it.
class Display final : private TerminalUser {
public:
    /// Returns null if the terminal can't do full screen.
    static std::unique_ptr<Display> open(bool color);

    ~Display();

    /// Shows the screens and feeds them input until the last one closes. Throws Interrupted.
    void run(Navigator& screens);

    /// Shows the text on the bottom row at once. It stays until the screens are next drawn.
    void showNote(std::string_view text) const;

private:
    Display() = default;
    bool start(bool color);

    void release() override;
    void reclaim() override;
    void resize() override;

    void paint(const Canvas& canvas, int top) const;

    void* screen_ = nullptr;
    termios shellModes_{};
    Abilities abilities_;
    std::optional<Keyboard> keyboard_;
};

}  // namespace connect4::app
