#include "api/json.hpp"
#include "archive/statistics.hpp"
#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/shared_options.hpp"
#include "io/output.hpp"
#include "wording/archive_words.hpp"

namespace connect4::app {
namespace {

ExitStatus stats(const Arguments& arguments) {
    const Statistics statistics =
        gatherStatistics(chosenArchive(arguments), arguments.joinedWords());
    print(arguments.has(jsonOption) ? toJson(statistics).dump() + '\n'
                                    : statisticsText(statistics, arguments.joinedWords()));
    return ExitStatus::Done;
}

}  // namespace

Command statsCommand() {
    return {
        .name = "stats",
        .summary = "Count wins, draws and losses in the saved games",
        .words = {"NAME", "", "Only this player's results"},
        .options = {jsonOption, colorOption, fileOption},
        .examples = {"connect4 stats", "connect4 stats Ann Lee --json"},
        .run = stats,
    };
}

}  // namespace connect4::app
