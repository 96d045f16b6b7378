#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "players/players.hpp"

namespace connect4::app {

/// `word`, with the quotes that a shell needs to read it as one argument.
std::string shellQuoted(std::string_view word);

/// The options, quoted, that start a game at this position between these players.
std::string optionsThatSetUp(const Game& game, const Players& players);

/// The command that sets up this game on any machine.
std::string commandToShare(const Game& game, const Players& players);

/// How this run was started, for suggesting commands that work exactly as shown.
struct Invocation {
    std::string program = "connect4";
    /// The saved-games file that a command would use without --file, or empty if that is not known.
    std::filesystem::path usualFile;
    /// What --bot was given, if anything.
    std::string bot = {};

    /// The program's name, then `arguments`, which must be quoted already, and then --file unless
    /// `file` is the usual one.
    std::string command(std::string_view arguments, const std::filesystem::path& file = {}) const;
};

}  // namespace connect4::app
