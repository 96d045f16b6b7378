#include "players/level.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "rules/solved_size.hpp"
#include "text/number.hpp"

namespace connect4 {
namespace {

constexpr std::array<std::string_view, perfectLevel> names{"child",  "beginner", "casual", "steady",
                                                           "keen",   "club",     "strong", "expert",
                                                           "master", "perfect"};
/// The name of the top level on a board where it may err.
constexpr std::string_view strongest = "strongest";

}  // namespace

std::string_view levelName(int level, Size size) {
    constexpr int mostCellsAlwaysSolved = 25;
    if (level == perfectLevel && !isSolvedExactly(size) && size.cells() > mostCellsAlwaysSolved) {
        return strongest;
    }
    return names.at(static_cast<std::size_t>(level - 1));
}

int parseLevel(std::string_view typed) {
    const std::string name = lowerAscii(trim(typed));
    for (const auto& [word, level] : {std::pair<std::string_view, int>{"easy", 2},
                                      {"medium", defaultLevel},
                                      {"normal", defaultLevel},
                                      {"hard", 7},
                                      {strongest, perfectLevel}}) {
        if (name == word) {
            return level;
        }
    }
    const auto named = std::ranges::find(names, name);
    const int level = named != names.end() ? static_cast<int>(named - names.begin()) + 1
                                           : parseWholeNumber(typed).value_or(0);
    if (level < 1 || level > perfectLevel) {
        throw std::invalid_argument(fmt::format("a level is a number from 1 to {}, or its name: {}",
                                                perfectLevel, fmt::join(names, ", ")));
    }
    return level;
}

int parseLevelOrAuto(std::string_view typed) {
    try {
        return lowerAscii(trim(typed)) == "auto" ? autoLevel : parseLevel(typed);
    } catch (const std::invalid_argument& error) {
        throw std::invalid_argument(fmt::format("{}; or auto, to fit the player", error.what()));
    }
}

FineLevel FineLevel::parse(std::string_view text) {
    for (FineLevel level; level.tenths <= 10 * perfectLevel; ++level.tenths) {
        if (level.toString() == text) {
            return level;
        }
    }
    throw std::invalid_argument(fmt::format("'{}' is not a level from 0.0 to 10.0", excerpt(text)));
}

std::string FineLevel::toString() const {
    return fmt::format("{}.{}", tenths / 10, tenths % 10);
}

}  // namespace connect4
