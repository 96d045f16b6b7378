#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "screen/keys.hpp"

namespace connect4::app {

/// Turns what ncurses reads into keys, clicks and pasted text. ncurses must be running.
class Keyboard {
public:
    Keyboard();

    /// Returns nothing if no key is waiting.
    std::optional<Input> read();

private:
    Input fromFunctionKey(int code);

    /// The text so far, while a paste is being read.
    std::optional<std::string> pasted_;
    std::chrono::steady_clock::time_point lastRead_;
};

}  // namespace connect4::app
