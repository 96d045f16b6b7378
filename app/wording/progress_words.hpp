#pragma once

#include <string>

#include "training/progress_report.hpp"

namespace connect4::app {

/// How far the learner has come in the opening trainer, in two lines.
std::string openingInWords(const ProgressReport& report);

/// The report without its next step. It fits the smallest full screen. A screen reader has no use
/// for the chart of the rating, so that can be left out.
std::string progressInWords(const ProgressReport& report, bool withChart = true);

/// "Next: take lesson 2, Blocking."
std::string nextStepInWords(const ProgressReport& report);
/// The arguments, quoted, of the command that takes the next step.
std::string argumentsForNextStep(const ProgressReport& report);

}  // namespace connect4::app
