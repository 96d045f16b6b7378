#include "api/json.hpp"
#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/next_step.hpp"
#include "cli/shared_options.hpp"
#include "io/output.hpp"
#include "wording/progress_words.hpp"

namespace connect4::app {
namespace {

ExitStatus showProgress(const Arguments& arguments) {
    const ProgressReport report = chosenProgress(arguments);
    print(arguments.has(jsonOption)
              ? toJson(report, commandForNextStep(arguments, report)).dump() + '\n'
              : progressInWords(report, !arguments.has(spokenOption)) + '\n' +
                    nextStepWithCommand(arguments, report));
    return ExitStatus::Done;
}

}  // namespace

Command progressCommand() {
    return {
        .name = "progress",
        .summary = "See your rating, your recurring errors, and what to do next",
        .words = learnerWords,
        .options = {jsonOption, spokenOption, colorOption, fileOption},
        .examples = {"connect4 progress", "connect4 progress Ann --json"},
        .run = showProgress,
    };
}

}  // namespace connect4::app
