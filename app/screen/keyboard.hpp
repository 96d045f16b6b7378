#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "screen/input.hpp"

namespace connect4::app {

/// Turns what ncurses reads into keys, clicks and pasted text. ncurses must be running.
class Keyboard {
public:
    Keyboard();

    /// Nothing if no key is waiting. A key may mean nothing to us, and is then an empty list.
    std::optional<std::vector<Input>> read();

private:
    std::optional<Input> fromFunctionKey(int code);

    /// What has come so far of a paste.
    std::optional<std::string> pasted_;
    std::chrono::steady_clock::time_point lastRead_;
};

}  // namespace connect4::app
