#include "cli/solver_options.hpp"

#include "cli/shared_options.hpp"
#include "io/terminal.hpp"

namespace connect4::app {

SolverOptions chosenSolverOptions(const Arguments& arguments) {
    SolverOptions options;
    options.useBook = !arguments.has(noBookOption);
    options.threads = chosenNumber(arguments, threadsOption, 1, 1024).value_or(options.threads);
    if (const std::optional<int> megabytes = chosenNumber(arguments, memoryOption, 1, 1 << 30)) {
        options.memoryMegabytes = static_cast<std::size_t>(*megabytes);
    }
    // For benchmarks: every choice gives the same results.
    const std::string instructions = environmentValue("CONNECT4_INSTRUCTIONS");
    if (instructions == "portable" || instructions == "avx2") {
        options.instructions = instructions == "avx2" ? Instructions::Avx2 : Instructions::Portable;
    }
    return options;
}

}  // namespace connect4::app
