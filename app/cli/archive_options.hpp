#pragma once

// Where the saved games and the interrupted games are kept.

#include <filesystem>

#include "archive/archive.hpp"
#include "cli/command.hpp"
#include "io/output.hpp"

namespace connect4::app {

constexpr Option fileOption{"--file", "PATH", "Use this saved-games file in place of the usual one",
                            Option::Group::Saving};
constexpr Option gameOption{"--game", "N", "Choose the game with this number in 'connect4 games'"};

std::filesystem::path journalFolder();

/// `report` is told of damage in the file, and `announce` of a wait for another program's lock.
Archive chosenArchive(const Arguments& arguments, const Archive::DamageReport& report = warn,
                      const std::function<void(std::string_view)>& announce = warn);
/// As chosenArchive(), but it waits only so long for a lock, and does not report damage.
Archive impatientArchive(const Arguments& arguments, std::chrono::milliseconds longestWait);

std::optional<int> chosenGameNumber(const Arguments& arguments);

}  // namespace connect4::app
