#include "archive/lookup.hpp"
#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/json.hpp"
#include "cli/shared_options.hpp"
#include "io/output.hpp"
#include "text/unicode.hpp"
#include "wording/archive_words.hpp"

namespace connect4::app {
namespace {

constexpr Option playerOption{"--player", "NAME", "Only the games that this player was in"};

ExitStatus games(const Arguments& arguments) {
    const Archive archive = chosenArchive(arguments);
    const Query query{arguments.text(playerOption).value_or(""), chosenDates(arguments)};
    if (arguments.has(jsonOption)) {
        std::string elements;
        forEachGameOf(archive, query, [&](const NumberedGame& entry) {
            elements += (elements.empty() ? "\n" : ",\n") + toJson(entry);
        });
        print('[' + elements + (elements.empty() ? "]\n" : "\n]\n"));
        return ExitStatus::Done;
    }
    GameList list(query.dates.size() > 1 ? DateForm::Words : DateForm::Iso);
    forEachGameOf(archive, query, [&](const NumberedGame& entry) { list.add(entry); });
    print(list.table().empty() ? "There is no saved game" + whatWasSought(query) + " in " +
                                     printable(archive.path().native()) + ".\n"
                               : list.table().toString());
    return ExitStatus::Done;
}

}  // namespace

Command gamesCommand() {
    return {
        .name = "games",
        .summary = "List the saved games with their numbers",
        .words = {},
        .options = {playerOption, dateOption, jsonOption, colorOption, fileOption},
        .examples = {"connect4 games", "connect4 games --player jose --date 2019-03-27 --json"},
        .run = games,
    };
}

}  // namespace connect4::app
