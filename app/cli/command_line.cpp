// The only file that includes CLI11, which is slow to compile. Every value is taken as text and
// read by our own parsers: CLI11 would read 010 as octal and wrap -1 round.

#include "cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>

#include "io/output.hpp"
#include "text/unicode.hpp"

namespace connect4::app {
namespace {

void declare(CLI::App& parser, const Command& command, std::vector<std::string>& words) {
    for (const Option& option : command.options) {
        const std::string name(option.name);
        const std::string help(option.help);
        if (option.value.empty()) {
            parser.add_flag(name)->description(help)->disable_flag_override();
        } else {
            parser.add_option(name)
                ->description(help)
                ->type_name(std::string(option.value))
                ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
        }
    }
    if (!command.words.name.empty()) {
        parser.add_option(std::string(command.words.name), words, std::string(command.words.help))
            ->type_name("");
    }
    parser.footer(fmt::format("Examples:\n  {}", fmt::join(command.examples, "\n  ")));
}

/// CLI11 would take the `--labels` of `--first --labels` as a name.
void refuseMissingValues(std::span<const Command> commands, const std::vector<std::string>& typed) {
    for (std::size_t i = 0; i + 1 < typed.size() && typed[i] != "--"; ++i) {
        for (const Command& command : commands) {
            const auto option = std::ranges::find(command.options, typed[i], &Option::name);
            if (option != command.options.end() && !option->value.empty() &&
                typed[i + 1].starts_with("--")) {
                throw UsageError(fmt::format("{} needs a {} after it", typed[i], option->value));
            }
        }
    }
}

/// CLI11 would skip the empty value of `--first=` and take the next word instead.
std::vector<std::string> withEmptyValuesSplit(const std::vector<std::string>& typed) {
    std::vector<std::string> result;
    for (const std::string& word : typed) {
        if (word.starts_with("--") && word.find('=') == word.size() - 1) {
            result.push_back(word.substr(0, word.size() - 1));
            result.emplace_back();
        } else {
            result.push_back(word);
        }
    }
    return result;
}

/// Adds what was given to `parser`, the parser of `owner`, to the arguments for `chosen`.
void collect(const CLI::App& parser, const Command& owner, const Command& chosen,
             Arguments& arguments) {
    for (const Option& option : owner.options) {
        const CLI::Option& given = *parser.get_option(std::string(option.name));
        if (given.count() == 0) {
            continue;
        }
        if (std::ranges::count(chosen.options, option.name, &Option::name) == 0) {
            throw UsageError(fmt::format("{} does not go with {}", option.name, chosen.name));
        }
        arguments.options[std::string(option.name)] = given.results().back();
    }
}

}  // namespace

ExitStatus dispatch(std::span<const Command> commands, const std::vector<std::string>& typed) {
    const Command& byDefault = commands.front();
    Arguments arguments;
    arguments.program = typed.front();
    CLI::App root(std::string(byDefault.summary), "connect4");
    root.set_help_flag("-h,--help", "Show this help");
    root.set_version_flag("--version", "connect4 " CONNECT4_VERSION, "Show the version");
    root.get_formatter()->column_width(24);
    root.require_subcommand(0, 1);
    root.allow_extras();
    declare(root, byDefault, arguments.words);
    for (const Command& command : commands.subspan(1)) {
        declare(*root.add_subcommand(std::string(command.name), std::string(command.summary)),
                command, arguments.words);
    }

    refuseMissingValues(commands, typed);
    std::vector<std::string> lastFirst = withEmptyValuesSplit(typed);
    if (lastFirst.size() > 1 && lastFirst[1] == "help") {
        lastFirst.erase(lastFirst.begin() + 1);
        lastFirst.emplace_back("--help");
    }
    std::ranges::reverse(lastFirst);
    lastFirst.pop_back();
    try {
        root.parse(lastFirst);
    } catch (const CLI::CallForHelp&) {
        print(root.help());
        return ExitStatus::Done;
    } catch (const CLI::CallForVersion& version) {
        print(fmt::format("{}\n", version.what()));
        return ExitStatus::Done;
    } catch (const CLI::ParseError& error) {
        throw UsageError(excerpt(error.what(), 200));
    }
    for (const std::string& extra : root.remaining(true)) {
        if (extra != "--") {
            throw UsageError(fmt::format(
                "unknown {}: {}", extra.starts_with('-') ? "option" : "word", excerpt(extra)));
        }
    }

    if (root.get_subcommands().empty()) {
        collect(root, byDefault, byDefault, arguments);
        return byDefault.run(arguments);
    }
    const CLI::App& parser = *root.get_subcommands().front();
    const Command& chosen = *std::ranges::find(commands, parser.get_name(), &Command::name);
    collect(root, byDefault, chosen, arguments);
    collect(parser, chosen, chosen, arguments);
    return chosen.run(arguments);
}

}  // namespace connect4::app
