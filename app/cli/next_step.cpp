#include "cli/next_step.hpp"

#include <fmt/format.h>

#include "cli/referee_options.hpp"
#include "cli/shared_options.hpp"
#include "wording/progress_words.hpp"

namespace connect4::app {

std::string commandForNextStep(const Arguments& arguments, const ProgressReport& report) {
    return chosenInvocation(arguments).command(argumentsForNextStep(report),
                                               chosenProgressFile(arguments).archive().path());
}

std::string nextStepWithCommand(const Arguments& arguments, const ProgressReport& report) {
    return fmt::format("{}\n  {}\n", nextStepInWords(report),
                       commandForNextStep(arguments, report));
}

ProgressReport chosenProgress(const Arguments& arguments) {
    return progressOf(chosenLearner(arguments), chosenProgressFile(arguments), localTime().date);
}

}  // namespace connect4::app
