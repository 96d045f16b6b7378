#pragma once

// The options that say how a game is run, and the referee, computer and network that they set up.

#include "cli/command.hpp"
#include "line/line_game.hpp"
#include "net/http_network.hpp"

namespace connect4::app {

constexpr Option saveOption{"--save", "", "Save the game when it ends or is left",
                            Option::Group::Saving};
constexpr Option warnOption{"--warn", "", "For a child: warn of a move that would lose at once",
                            Option::Group::Display};
constexpr Option botOption{
    "--bot", "COMMAND",
    "Play against a program of your own. For a Kaggle ConnectX agent, give kaggle:FILE.py",
    Option::Group::Computer};
constexpr Option moveTimeOption{
    "--move-time", "SECONDS",
    "How long a bot may take for a move (default 10, or Kaggle's limits for a Kaggle agent)",
    Option::Group::Computer};
constexpr Option portOption{"--port", "N", "The port to host on (default 14444, if it is free)",
                            Option::Group::Friends};
constexpr Option listenOption{"--listen", "ADDRESS",
                              "Host on only this one of the machine's addresses",
                              Option::Group::Friends};
/// A host listens on every address by default, but `web` and `serve` only on loopback.
constexpr Option listenWidelyOption{
    listenOption.name, "ADDRESS", "Let other devices in: give this machine's address, or 0.0.0.0"};
constexpr Option codeOption{"--code", "CODE", "The code that lets your friend in (default: random)",
                            Option::Group::Friends};

HostOptions chosenHosting(const Arguments& arguments);
std::unique_ptr<room::Network> chosenNetwork(const Arguments& arguments);
/// Throws std::runtime_error if --bot names a Kaggle agent whose file is missing.
play::Thinker chosenThinker(const Arguments& arguments);
play::Referee chosenReferee(const Arguments& arguments, Archive archive);
Invocation chosenInvocation(const Arguments& arguments);
LineGame chosenLineGame(const Arguments& arguments, Console& console);

/// The exit status once the players have left. It is a failure if a game could not be saved.
ExitStatus statusAfter(const play::Referee& referee);

}  // namespace connect4::app
