#include <array>
#include <exception>
#include <string>

#include "cli/all_commands.hpp"
#include "cli/command_line.hpp"
#include "io/console.hpp"
#include "io/output.hpp"
#include "io/signals.hpp"

namespace connect4::app {
namespace {

ExitStatus run(std::span<char*> typed) {
    try {
        return dispatch(
            std::array{playCommand(), tuiCommand(), loadCommand(), gamesCommand(), resumeCommand(),
                       statsCommand(), deleteCommand(), reviewCommand(), puzzleCommand(),
                       analyzeCommand(), solveCommand(), moveCommand()},
            typed);
    } catch (const Interrupted& interrupted) {
        endBySignal(interrupted.signal());
    } catch (const InputEnded&) {
        return ExitStatus::Done;
    } catch (const UsageError& error) {
        warn(std::string(error.what()) + "\nTry 'connect4 --help'.");
        return ExitStatus::WrongUsage;
    } catch (const OutputError& error) {
        // A reader that has seen enough, as `head` does, needs no complaint.
        if (error.code() != std::errc::broken_pipe) {
            warn(error.what());
        }
    } catch (const std::exception& error) {
        warn(error.what());
    }
    return ExitStatus::Failed;
}

}  // namespace
}  // namespace connect4::app

int main(int argc, char** argv) {
    connect4::app::prepareStandardStreams();
    return static_cast<int>(connect4::app::run({argv, argv + argc}));
}
