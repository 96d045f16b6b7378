#pragma once

#include <connect4/size.hpp>

#include <compare>
#include <string>
#include <string_view>

namespace connect4 {

constexpr int perfectLevel = 10;
constexpr int defaultLevel = 4;

/// The name of a level from 1 to perfectLevel, such as "beginner". The top level is "perfect" only
/// on the sizes where it never errs, and otherwise "strongest".
std::string_view levelName(int level, Size size = {});

/// Reads a level's number or its name, or easy, medium or hard. Throws std::invalid_argument.
int parseLevel(std::string_view typed);

/// The value in place of a level that tells the computer to fit itself to the player.
constexpr int autoLevel = 0;
int parseLevelOrAuto(std::string_view typed);

/// A level in tenths. It goes down to 0, which plays at random.
struct FineLevel {
    int tenths = 0;

    /// Reads a level such as "2.4". Throws std::invalid_argument.
    static FineLevel parse(std::string_view text);
    std::string toString() const;

    friend auto operator<=>(const FineLevel&, const FineLevel&) = default;
};

}  // namespace connect4
