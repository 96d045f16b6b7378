#pragma once

#include <string>
#include <string_view>

namespace connect4::app {

/// `word` as a shell must be given it.
std::string shellQuoted(std::string_view word);

/// How this run was started, for suggesting commands that work exactly as shown.
struct Invocation {
    std::string program = "connect4";
    /// The value of --file, if it was given.
    std::string file;

    /// `arguments`, which must be quoted already, between the program and the --file option.
    std::string command(std::string_view arguments) const;
};

}  // namespace connect4::app
