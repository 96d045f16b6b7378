#pragma once

// How a position is given on the command line.

#include "cli/command.hpp"
#include "reading/position.hpp"

namespace connect4::app {

constexpr Option fromZeroOption{"--from-zero", "", "Read column numbers as counted from 0",
                                Option::Group::Board};
constexpr Option fromOneOption{"--from-one", "", "Read a list such as [4, 4, 5] as counted from 1",
                               Option::Group::Board};
constexpr Option starterOption{"--starter", "SYMBOL",
                               "Who started a board with equal counts, such as 2 or yellow",
                               Option::Group::Board};
constexpr Option layoutOption{"--layout", "ORDER",
                              "Of an array: top-down, bottom-up, columns or columns-top-down",
                              Option::Group::Board};
constexpr Option columnOption{"--column", "NAME",
                              "A table's column of positions: its name, or number from 1",
                              Option::Group::Board};
constexpr Option inputOption{"--input", "FILE", "Read a position a line from a text or CSV file",
                             Option::Group::Board};

ReadingOptions chosenReading(const Arguments& arguments);

/// As readAnyForm, but on a terminal it asks which of several readings is meant, and for the name
/// of a file the error gives `howToReadAFile`.
Reading readArgument(const std::string& text, reading::Reader& reader,
                     std::string_view howToReadAFile);

/// The one position that the command's words make, or for "-" all of standard input.
Reading chosenPosition(const Arguments& arguments, std::string_view howToReadAFile);

}  // namespace connect4::app
