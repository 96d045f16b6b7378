// Lists the commands, runs the one that is named, and turns errors into exit statuses.

#include <exception>

#include "cli/all_commands.hpp"
#include "cli/command_line.hpp"
#include "io/console.hpp"
#include "io/output.hpp"
#include "io/waiting.hpp"

namespace connect4::app {
namespace {

std::vector<CommandGroup> commandGroups() {
    return {
        {"Playing",
         {playCommand(), tuiCommand(), webCommand(), hostCommand(), joinCommand(), serveCommand()}},
        {"Saved games", savedGameCommands()},
        {"Getting better", trainingCommands()},
        {"Studying a game", {reviewCommand(), analyzeCommand()}},
        {"For programs", {solveCommand(), moveCommand(), matchCommand()}}};
}

ExitStatus run(std::span<char*> typed) {
    try {
        return dispatch(commandGroups(), typed);
    } catch (const Interrupted&) {
        return ExitStatus::Failed;
    } catch (const InputEnded&) {
        return ExitStatus::Done;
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
    const auto status = connect4::app::run({argv, argv + argc});
    connect4::app::endIfSignalled();
    return static_cast<int>(status);
}
