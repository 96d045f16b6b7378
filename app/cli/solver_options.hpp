#pragma once

#include <connect4/solver.hpp>

#include "cli/command.hpp"

namespace connect4::app {

constexpr Option noBookOption{"--no-book", "", "Search even the positions in the opening book"};
constexpr Option threadsOption{"--threads", "N", "How many threads to use (default: all cores)"};
constexpr Option memoryOption{"--memory", "MB", "The size of the solver's table (default 64)"};

SolverOptions chosenSolverOptions(const Arguments& arguments);

}  // namespace connect4::app
