#include "api/json.hpp"
#include "archive/lookup.hpp"
#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/shared_options.hpp"
#include "io/output.hpp"
#include "wording/archive_words.hpp"

namespace connect4::app {
namespace {

constexpr Option playerOption{"--player", "NAME", "Only the games that this player was in"};

ExitStatus games(const Arguments& arguments) {
    const Archive archive = chosenArchive(arguments);
    const Query query = chosenQuery(arguments, playerOption, archive);
    if (arguments.has(jsonOption)) {
        std::string elements;
        forEachGameOf(archive, query, [&](const NumberedGame& entry) {
            elements += (elements.empty() ? "\n" : ",\n") + toJson(entry).dump();
        });
        print('[' + elements + (elements.empty() ? "]\n" : "\n]\n"));
        return ExitStatus::Done;
    }
    print(gamesText(archive, query));
    return ExitStatus::Done;
}

}  // namespace

Command gamesCommand() {
    return {
        .name = "games",
        .summary = "List the saved games with their numbers",
        .words = searchWords,
        .options = {playerOption, dateOption, jsonOption, colorOption, fileOption},
        .examples = {"connect4 games", "connect4 games Ann yesterday",
                     "connect4 games --player jose --date 2019-03-27 --json"},
        .run = games,
    };
}

}  // namespace connect4::app
