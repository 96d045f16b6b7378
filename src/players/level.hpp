#pragma once

#include <connect4/size.hpp>

#include <compare>
#include <string>
#include <string_view>

namespace connect4 {

constexpr int perfectLevel = 10;
constexpr int defaultLevel = 4;

/// Such as "beginner". `level` is from 1 to perfectLevel, which is called perfect only where it is.
std::string_view levelName(int level, Size size = {});

/// Reads a level's number or its name, or easy, medium or hard. Throws std::invalid_argument.
int parseLevel(std::string_view typed);

/// In place of a level: the computer is to fit itself to the player.
constexpr int autoLevel = 0;
int parseLevelOrAuto(std::string_view typed);

/// A level in tenths, which goes down to 0 for dropping at random.
struct FineLevel {
    int tenths = 0;

    /// Such as "2.4". Throws std::invalid_argument.
    static FineLevel parse(std::string_view text);
    std::string toString() const;

    friend auto operator<=>(const FineLevel&, const FineLevel&) = default;
};

}  // namespace connect4
