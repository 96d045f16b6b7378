#pragma once

// How a position is given on the command line.

#include "cli/command.hpp"
#include "reading/position.hpp"

namespace connect4::app {

constexpr Option columnOption{
    "--column", "NAME", "The CSV column that has the positions: its heading, or its number from 1",
    Option::Group::Board};
constexpr Option inputOption{"--input", "FILE",
                             "Read positions from a text or CSV file, one per line",
                             Option::Group::Board};

/// `options`, followed by those that say how to read a position.
std::vector<Option> withPositionOptions(std::vector<Option> options);
ReadingOptions chosenReading(const Arguments& arguments);

/// As readAnyForm(), but on a terminal it asks which of several readings is meant. If `text` is the
/// name of a file, the error tells the user `howToReadAFile`.
Reading readArgument(const std::string& text, reading::Reader& reader,
                     std::string_view howToReadAFile);

/// The one position that the command's words make. For "-", it is all of standard input.
Reading chosenPosition(const Arguments& arguments, std::string_view howToReadAFile);

}  // namespace connect4::app
