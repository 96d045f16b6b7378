#pragma once

// The options that mean the same to every command that takes them.

#include <connect4/size.hpp>

#include <chrono>

#include "cli/command.hpp"
#include "io/terminal.hpp"
#include "line/board_view.hpp"

namespace connect4::app {

constexpr Option sizeOption{"--size", "SIZE", "Columns by rows, from 4x4 to 9x9 (default 7x6)",
                            Option::Group::Board};
constexpr Option labelsOption{"--labels", "", "Frame the board and number its columns and rows",
                              Option::Group::Display};
constexpr Option spokenOption{"--spoken", "", "Sentences in place of grids, for a screen reader",
                              Option::Group::Display};
constexpr Option colorOption{"--color", "WHEN", "auto (the default), always or never",
                             Option::Group::Display};
constexpr Option jsonOption{"--json", "", "Print JSON, for other programs"};
constexpr Option seedOption{"--seed", "N", "Make the computer's choices repeatable",
                            Option::Group::Computer};
constexpr Option levelOption{"--level", "LEVEL", "From 1 (child) to 10 (perfect on 7x6); default 4",
                             Option::Group::Computer};
constexpr Option thinkOption{"--think", "SECONDS",
                             "Work for a move, hint or review off 7x6 (default 1.5)",
                             Option::Group::Computer};

/// The option's value, if it was given. Throws UsageError unless it is a whole number in range.
std::optional<int> chosenNumber(const Arguments& arguments, const Option& option, int lowest,
                                int highest);

std::optional<std::uint64_t> givenSeed(const Arguments& arguments);

/// A random one without --seed.
std::uint64_t chosenSeed(const Arguments& arguments);

std::optional<std::chrono::milliseconds> chosenTime(const Arguments& arguments,
                                                    const Option& option);
double chosenThinking(const Arguments& arguments);

Layout chosenLayout(const Arguments& arguments);
Style chosenStyle(const Arguments& arguments);

}  // namespace connect4::app
