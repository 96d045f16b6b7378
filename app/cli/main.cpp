// Reads the command line, runs the command that it names, and turns errors into exit statuses.

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <exception>
#include <utility>

#include "cli/all_commands.hpp"
#include "cli/archive_options.hpp"
#include "cli/help.hpp"
#include "cli/shared_options.hpp"
#include "io/console.hpp"
#include "io/output.hpp"
#include "io/waiting.hpp"
#include "text/unicode.hpp"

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

const Command* commandNamed(std::string_view name, std::span<const CommandGroup> groups) {
    for (const CommandGroup& group : groups) {
        if (const auto found = std::ranges::find(group.commands, name, &Command::name);
            found != group.commands.end()) {
            return &*found;
        }
    }
    return nullptr;
}

/// Every command accepts --file and --color, so that a shell alias can always give them.
std::optional<Option> optionNamed(std::string_view name, const Command& command) {
    std::vector<Option> options = command.options;
    options.insert(options.end(), {{"-h", "", ""}, {"--help", "", ""}, fileOption, colorOption});
    if (command.isDefault()) {
        options.push_back({"--version", "", ""});
    }
    const auto found = std::ranges::find(options, name, &Option::name);
    return found == options.end() ? std::nullopt : std::optional(*found);
}

/// Reads the option in `word`, and takes its value from `rest` if need be. An abbreviation is
/// refused, because one that works today would break when another option is added.
void readOption(const std::string& word, std::deque<std::string>& rest, const Command& command,
                Arguments& arguments) {
    const bool isLong = word.starts_with("--");
    const std::string name = word.substr(0, isLong ? word.find('=') : 2);
    const std::optional<Option> option = optionNamed(name, command);
    if (!option) {
        throw UsageError("unknown option: " + excerpt(word));
    }
    const std::string attached = word.substr(name.size());
    std::string& value = arguments.options[name];
    if (option->value.empty()) {
        if (isLong && !attached.empty()) {
            throw UsageError(name + " takes no value");
        }
        if (!attached.empty()) {
            rest.push_front('-' + attached);  // "-wa" means "-w -a".
        }
    } else if (!attached.empty()) {
        value = attached.substr(isLong ? 1 : 0);
    } else if (!rest.empty() && !rest.front().starts_with("--")) {
        value = rest.front();
        rest.pop_front();
    } else {
        throw UsageError(fmt::format("{} needs a {} after it", name, option->value));
    }
}

struct CommandLine {
    const Command* command = nullptr;
    Arguments arguments = {};
    /// A mistake is only noted while the line is read, because --help may follow it.
    std::vector<std::string> mistakes = {};
};

/// Options that come before the name of a command are read as those of the default command.
CommandLine readCommandLine(std::deque<std::string> rest, std::span<const CommandGroup> groups) {
    CommandLine line{commandNamed("play", groups)};
    for (bool isFirstWord = true, optionsHaveEnded = false; !rest.empty();) {
        const std::string word = rest.front();
        rest.pop_front();
        if (word == "--" && !optionsHaveEnded) {
            optionsHaveEnded = true;
        } else if (word.starts_with('-') && word != "-" && !optionsHaveEnded) {
            try {
                readOption(word, rest, *line.command, line.arguments);
            } catch (const UsageError& error) {
                line.mistakes.emplace_back(error.what());
            }
        } else if (std::exchange(isFirstWord, false) && commandNamed(word, groups) != nullptr) {
            line.command = commandNamed(word, groups);
        } else {
            line.arguments.words.push_back(word);
        }
    }
    return line;
}

ExitStatus dispatch(std::span<char*> typed) {
    const std::vector<CommandGroup> groups = commandGroups();
    std::deque<std::string> words(typed.begin() + 1, typed.end());
    if (!words.empty() && words.front() == "help") {
        words.front() = "--help";
    }
    auto [command, arguments, mistakes] = readCommandLine(words, groups);
    arguments.program = typed.front();
    if (arguments.options.contains("--version")) {
        print("connect4 " CONNECT4_VERSION "\n");
        return ExitStatus::Done;
    }
    if (arguments.options.contains("--help") || arguments.options.contains("-h")) {
        print(helpText(*command, groups));
        return ExitStatus::Done;
    }
    if (!mistakes.empty()) {
        throw UsageError(mistakes.front());
    }
    if (command->words.name.empty() && !arguments.words.empty()) {
        throw UsageError("unknown word: " + excerpt(arguments.words.front()));
    }
    for (const auto& [name, value] : arguments.options) {
        if (!optionNamed(name, *command)) {
            throw UsageError(fmt::format("{} does not go with {}", name, command->name));
        }
    }
    return command->run(arguments);
}

ExitStatus run(std::span<char*> typed) {
    try {
        return dispatch(typed);
    } catch (const Interrupted&) {
        return ExitStatus::Failed;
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
    const auto status = connect4::app::run({argv, argv + argc});
    connect4::app::endIfSignalled();
    return static_cast<int>(status);
}
