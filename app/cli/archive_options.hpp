#pragma once

// Where saved and interrupted games are, and the options of the commands that use them.

#include <filesystem>

#include "archive/lookup.hpp"
#include "cli/command.hpp"
#include "io/output.hpp"
#include "play/game_store.hpp"

namespace connect4::app {

constexpr Option fileOption{"--file", "PATH", "The saved-games file, in place of the usual one",
                            Option::Group::Saving};
constexpr Option gameOption{"--game", "N", "The game with this number in 'connect4 games'"};
constexpr Option dateOption{"--date", "DATE", "Such as today, monday, '27 March' or 2019-03-27"};
constexpr Option searchWords{"WORDS", "", "A player's name, a date, or a name and then a date"};
constexpr Option learnerWords{"NAME", "", "The player; by default, whoever trained or played last"};

std::filesystem::path journalFolder();

/// `report` is told of damage, and `announce` of a wait for another program's lock.
Archive chosenArchive(const Arguments& arguments, const Archive::DamageReport& report = warn,
                      const std::function<void(std::string_view)>& announce = warn);
/// The same file, but a wait for a lock is given up after that time, and damage is not reported.
Archive impatientArchive(const Arguments& arguments, std::chrono::milliseconds longestWait);
/// A piped run writes it only for a player whom the user has named.
ProgressFile chosenProgressFile(const Arguments& arguments, bool isNamed = false);
/// The NAME after the command, or else the usual one.
std::string chosenLearner(const Arguments& arguments);

std::optional<int> chosenGameNumber(const Arguments& arguments);

/// The name and the date that are given by `nameOption`, by --date, or else by the words after the
/// command. Throws std::invalid_argument for a bad date.
Query chosenQuery(const Arguments& arguments, const Option& nameOption, const Archive& archive);

}  // namespace connect4::app
