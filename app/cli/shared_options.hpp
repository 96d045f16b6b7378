#pragma once

// The options that mean the same to every command that takes them.

#include <connect4/solver.hpp>

#include <chrono>

#include "cli/command.hpp"
#include "io/terminal.hpp"

namespace connect4::app {

constexpr Option sizeOption{"--size", "SIZE", "Columns by rows, from 4x4 to 9x9 (default 7x6)",
                            Option::Group::Board};
constexpr Option labelsOption{"--labels", "", "Frame the board and number its columns and rows",
                              Option::Group::Display};
constexpr Option spokenOption{
    "--spoken", "", "Describe the board in sentences, for a screen reader", Option::Group::Display};
constexpr Option colorOption{"--color", "WHEN",
                             "When to use colour: auto (default), always or never",
                             Option::Group::Display};
constexpr Option jsonOption{"--json", "", "Print JSON, for other programs"};
constexpr Option seedOption{"--seed", "N", "Make the same random choices whenever N is the same",
                            Option::Group::Computer};
constexpr Option thinkOption{
    "--think", "SECONDS",
    "About how long the computer may think on boards other than 7x6 (default 1.5)",
    Option::Group::Computer};
constexpr Option noBookOption{"--no-book", "", "Don't look up scores in the built-in opening book"};
constexpr Option threadsOption{"--threads", "N", "How many threads to use (default: all cores)"};
constexpr Option memoryOption{"--memory", "MB", "Memory for the solver's hash table (default 64)"};

// Each of these functions throws UsageError if the value that was given is not allowed.

std::optional<int> chosenNumber(const Arguments& arguments, const Option& option, int lowest,
                                int highest);
/// The option's value in lower case, which must be one of `keywords`, or "" if it was not given.
std::string chosenKeyword(const Arguments& arguments, const Option& option,
                          const std::vector<std::string_view>& keywords);
std::optional<std::chrono::milliseconds> chosenTime(const Arguments& arguments,
                                                    const Option& option);

std::optional<std::uint64_t> givenSeed(const Arguments& arguments);
/// The seed that was given, or else a random one.
std::uint64_t chosenSeed(const Arguments& arguments);
double chosenThinking(const Arguments& arguments);
Style chosenStyle(const Arguments& arguments);
SolverOptions chosenSolverOptions(const Arguments& arguments);

}  // namespace connect4::app
