#pragma once

#include <string>

#include "cli/archive_options.hpp"
#include "training/progress_report.hpp"

namespace connect4::app {

/// The command that takes the report's next step.
std::string commandForNextStep(const Arguments& arguments, const ProgressReport& report);

/// The next step in words, and that command on a line of its own.
std::string nextStepWithCommand(const Arguments& arguments, const ProgressReport& report);

/// The report on the learner that the arguments name, or else on the usual one.
ProgressReport chosenProgress(const Arguments& arguments);

}  // namespace connect4::app
