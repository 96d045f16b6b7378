#include "cli/game_options.hpp"

#include "cli/position_options.hpp"
#include "cli/referee_options.hpp"
#include "cli/shared_options.hpp"
#include "io/output.hpp"
#include "players/level.hpp"
#include "players/name.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

constexpr Option firstOption{"--first", "NAME", "The name of the player who starts",
                             Option::Group::Players};
constexpr Option secondOption{"--second", "NAME", "The name of the other player",
                              Option::Group::Players};
constexpr Option symbolsOption{"--symbols", "XO", "Two characters to show in place of B and Y",
                               Option::Group::Players};
constexpr Option movesOption{"--moves", "POSITION",
                             "Start after these moves, such as 4453, or from a pasted board",
                             Option::Group::Board};
constexpr Option levelOption{"--level", "LEVEL",
                             "Play the computer, from 1 (for a child) to 10 (perfect). Give auto "
                             "for a level that adapts to you",
                             Option::Group::Computer};
constexpr Option computerOption{"--computer", "SIDE",
                                "The computer's side: first, second (default) or both",
                                Option::Group::Computer};
constexpr Option guestStartsOption{"--guest-starts", "", "Let your friend move first",
                                   Option::Group::Players};

void seatComputers(const Arguments& arguments, Players& players) {
    if (arguments.has(botOption) && arguments.has(levelOption)) {
        throw UsageError(
            "give either --bot or --level; to play one against the other, see connect4 match");
    }
    const int level = arguments.read(levelOption, parseLevelOrAuto).value_or(defaultLevel);
    const std::string sides = chosenKeyword(arguments, computerOption, {"first", "second", "both"});
    const Side oneSide = sides == "first" ? Side::First : Side::Second;
    for (const Side side :
         sides == "both" ? std::vector{Side::First, Side::Second} : std::vector{oneSide}) {
        if (const Option& name = side == Side::First ? firstOption : secondOption;
            arguments.has(name)) {
            throw UsageError(std::string(name.name) +
                             " names the computer's side; see --computer to change sides");
        }
        arguments.has(botOption) ? players.seatBot(side) : players.seatComputer(side, level);
    }
    if (level == autoLevel && !players.onlyComputer()) {
        throw UsageError("--level auto adapts to a person, so one side must be a person");
    }
}

Players withSymbols(std::string_view symbols) {
    Players players;
    players.setSymbols(symbols);
    return players;
}

Players chosenPlayers(const Arguments& arguments) {
    Players players = arguments.read(symbolsOption, withSymbols).value_or(Players());
    players.first.name = arguments.read(firstOption, parseName).value_or("");
    players.second.name = arguments.read(secondOption, parseName).value_or("");
    if (arguments.has(levelOption) || arguments.has(computerOption) || arguments.has(botOption)) {
        seatComputers(arguments, players);
    }
    checkingUsage([&] { players.requireDifferentNames(); });
    return players;
}

Game chosenStart(const Arguments& arguments) {
    reading::Reader reader(chosenReading(arguments));
    const Reading reading = readArgument(arguments.text(movesOption).value_or(""), reader,
                                         R"x(--moves "$(cat FILE)")x");
    if (reading.isBoard) {
        printToError(orderInWords(reading.game) + '\n');
    }
    return reading.game;
}

}  // namespace

std::vector<Option> gameOptions() {
    return withPositionOptions({firstOption, secondOption, levelOption, computerOption, botOption,
                                moveTimeOption, symbolsOption, movesOption});
}

LiveGame chosenLiveGame(const Arguments& arguments) {
    const Players players = chosenPlayers(arguments);
    return LiveGame(chosenStart(arguments), players);
}

std::vector<Option> hostedGameOptions() {
    return withPositionOptions({ownNameOption, guestStartsOption, symbolsOption, movesOption});
}

LiveGame chosenHostedGame(const Arguments& arguments) {
    const Game game = chosenStart(arguments);
    const Side own = arguments.has(guestStartsOption) ? Side::Second : Side::First;
    Players players = chosenPlayers(arguments);
    players[own].name = chosenOwnName(arguments);
    players[opponent(own)].seat = Seat::Remote;
    return LiveGame(game, players);
}

std::string chosenOwnName(const Arguments& arguments) {
    return arguments.read(ownNameOption, parseName).value_or("");
}

}  // namespace connect4::app
