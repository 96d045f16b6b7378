#pragma once

#include <fmt/format.h>

#include <concepts>
#include <string>
#include <string_view>

namespace connect4::app {

/// "1 game", or "2 games". The plural of `thing` must be made by adding an "s".
std::string countOf(std::integral auto count, std::string_view thing) {
    return fmt::format("{} {}{}", count, thing, count == 1 ? "" : "s");
}

}  // namespace connect4::app
