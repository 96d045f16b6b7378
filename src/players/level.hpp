#pragma once

#include <connect4/size.hpp>

#include <string_view>

namespace connect4 {

constexpr int perfectLevel = 10;
constexpr int defaultLevel = 4;

/// Such as "beginner". `level` is from 1 to perfectLevel, which is called perfect only where it is.
std::string_view levelName(int level, Size size = {});

/// Reads a level's number or its name. Throws std::invalid_argument.
int parseLevel(std::string_view typed);

}  // namespace connect4
