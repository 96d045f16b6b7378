#pragma once

#include <string>
#include <string_view>

#include "players/players.hpp"

namespace connect4::app {

/// `word` as a shell must be given it.
std::string shellQuoted(std::string_view word);

/// The options, quoted, that start a game at this position between these players.
std::string optionsThatSetUp(const Game& game, const Players& players);

/// How this run was started, for suggesting commands that work exactly as shown.
struct Invocation {
    std::string program = "connect4";
    /// The value of --file, if it was given.
    std::string file;

    /// `arguments`, which must be quoted already, between the program and the --file option.
    std::string command(std::string_view arguments) const;
};

}  // namespace connect4::app
