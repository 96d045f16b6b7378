#pragma once

// What the commands that play a game set up from their options.

#include "bots/bot.hpp"
#include "cli/command.hpp"
#include "line/line_game.hpp"
#include "net/http_network.hpp"

namespace connect4::app {

constexpr Option saveOption{"--save", "", "Save the game when it ends or is left",
                            Option::Group::Saving};
constexpr Option warnOption{"--warn", "", "For a child: warn of a move that would lose at once",
                            Option::Group::Display};
constexpr Option botOption{"--bot", "COMMAND", "Let your own program play, or kaggle:FILE.py",
                           Option::Group::Computer};
constexpr Option moveTimeOption{"--move-time", "SECONDS",
                                "How long a bot may take for a move (default 10, or as on Kaggle)",
                                Option::Group::Computer};
constexpr Option portOption{"--port", "N", "The port to host on (default 14444, or any free one)",
                            Option::Group::Friends};
constexpr Option listenOption{"--listen", "ADDRESS",
                              "Host on this address only, not on all of this machine's",
                              Option::Group::Friends};
constexpr Option codeOption{"--code", "CODE",
                            "The code that a guest must give, in place of a new one",
                            Option::Group::Friends};

/// Throws std::runtime_error for a Kaggle agent that is not there.
BotStarter chosenBot(const Arguments& arguments, const std::string& command, std::uint64_t seed);
HostOptions chosenHosting(const Arguments& arguments);
std::unique_ptr<room::Network> chosenNetwork(const Arguments& arguments);

play::Thinker chosenThinker(const Arguments& arguments);
GameStore chosenStore(const Arguments& arguments, Archive archive, std::optional<Journal> journal);

play::Referee chosenReferee(const Arguments& arguments, Archive archive);
Invocation chosenInvocation(const Arguments& arguments);
LineGame chosenLineGame(const Arguments& arguments, Console& console);

/// How the run went, once the players have left.
ExitStatus statusAfter(const play::Referee& referee);

}  // namespace connect4::app
