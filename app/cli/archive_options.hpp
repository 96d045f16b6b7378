#pragma once

// Where saved and interrupted games are, and the options of the commands that use them.

#include <filesystem>

#include "archive/archive.hpp"
#include "cli/command.hpp"
#include "io/output.hpp"
#include "line/sitting.hpp"

namespace connect4::app {

constexpr Option fileOption{
    "--file", "PATH", "The saved-games file (else $CONNECT4_FILE, or in ~/.local/share/connect4)"};
constexpr Option saveOption{"--save", "", "Save the game when it ends or is left"};
constexpr Option gameOption{"--game", "N", "The game with this number in 'connect4 games'"};
constexpr Option dateOption{"--date", "DATE", "Such as 2019-03-27, '27 March 2019' or today"};

LocalTime localTime();

std::filesystem::path journalFolder();

Archive chosenArchive(const Arguments& arguments, const Archive::DamageReport& report = warn);
std::optional<int> chosenGameNumber(const Arguments& arguments);

/// Empty without --date. Throws std::invalid_argument.
std::vector<Date> chosenDates(const Arguments& arguments);

Invocation chosenInvocation(const Arguments& arguments);

/// With an empty match, for the command to replace.
Sitting chosenSitting(const Arguments& arguments);

/// Runs the line game, and says how it went.
ExitStatus playOn(Sitting& sitting);

}  // namespace connect4::app
