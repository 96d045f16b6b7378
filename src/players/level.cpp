#include "players/level.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "text/number.hpp"

namespace connect4 {
namespace {

constexpr std::array<std::string_view, perfectLevel> names{"child",  "beginner", "casual", "steady",
                                                           "keen",   "club",     "strong", "expert",
                                                           "master", "perfect"};
/// The top level, on a board where it may err.
constexpr std::string_view strongest = "strongest";

}  // namespace

std::string_view levelName(int level, Size size) {
    constexpr int mostCellsAlwaysSolved = 25;
    if (level == perfectLevel && size != Size() && size.cells() > mostCellsAlwaysSolved) {
        return strongest;
    }
    return names.at(static_cast<std::size_t>(level - 1));
}

int parseLevel(std::string_view typed) {
    const std::string name = lowerAscii(trim(typed));
    const auto* const named = std::ranges::find(names, name == strongest ? names.back() : name);
    const int level = named != names.end() ? static_cast<int>(named - names.begin()) + 1
                                           : parseWholeNumber(typed).value_or(0);
    if (level < 1 || level > perfectLevel) {
        throw std::invalid_argument(fmt::format("a level is a number from 1 to {}, or its name: {}",
                                                perfectLevel, fmt::join(names, ", ")));
    }
    return level;
}

}  // namespace connect4
