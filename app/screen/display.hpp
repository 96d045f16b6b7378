#pragma once

#include <memory>
#include <optional>

#include "screen/canvas.hpp"
#include "screen/input.hpp"
#include "screen/stage.hpp"

namespace connect4::app {

/// The real terminal in full-screen mode, through ncurses. It is restored when this goes.
class Display {
public:
    /// Null if the terminal can't do full screen.
    static std::unique_ptr<Display> open(bool color);

    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display();

    /// Ends a wait for input. Any thread may call it.
    static void wake();

    /// Shows the stage and feeds it input until its last screen closes. Throws Interrupted.
    void run(Stage& stage) const;

private:
    Display(void* screen, bool color);

    void show(const Canvas& canvas) const;

    void* screen_;
    Abilities abilities_;
};

}  // namespace connect4::app
