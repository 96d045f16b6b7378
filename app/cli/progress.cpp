#include <fmt/format.h>

#include "api/json.hpp"
#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/referee_options.hpp"
#include "cli/shared_options.hpp"
#include "io/output.hpp"
#include "wording/progress_words.hpp"

namespace connect4::app {
namespace {

ExitStatus showProgress(const Arguments& arguments) {
    const ProgressFile progressFile = chosenProgressFile(arguments);
    const ProgressReport report =
        progressOf(chosenLearner(arguments), progressFile, localTime().date);
    const std::string command = chosenInvocation(arguments).command(argumentsForNextStep(report),
                                                                    progressFile.archive().path());
    print(arguments.has(jsonOption)
              ? toJson(report, command).dump() + '\n'
              : fmt::format("{}\n{}\n  {}\n", progressInWords(report, !arguments.has(spokenOption)),
                            nextStepInWords(report), command));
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
