#include "cli/help.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace connect4::app {
namespace {

std::string helpLine(std::string_view name, std::string_view value, std::string_view help) {
    return fmt::format("  {:<22}{}\n", fmt::format("{} {}", name, value), help);
}

}  // namespace

std::vector<Option> optionsOf(const Command& command) {
    std::vector<Option> options{helpOption};
    if (command.name.empty()) {
        options.push_back(versionOption);
    }
    options.insert(options.end(), command.options.begin(), command.options.end());
    return options;
}

std::string helpText(const Command& command, std::span<const Command> subcommands) {
    std::string text = fmt::format("{}\nUsage: connect4 ", command.summary);
    text +=
        command.name.empty() ? "[OPTIONS] [SUBCOMMAND]" : fmt::format("{} [OPTIONS]", command.name);
    if (const Option& words = command.words; !words.name.empty()) {
        text += fmt::format(" [{}...]\n\nPositionals:\n{}", words.name,
                            helpLine(words.name, "...", words.help));
    } else {
        text += '\n';
    }
    text += "\nOptions:\n";
    for (const Option& option : optionsOf(command)) {
        text += helpLine(option.name == helpOption.name ? "-h,--help" : option.name, option.value,
                         option.help);
    }
    if (command.name.empty()) {
        text += "\nSubcommands:\n";
        for (const Command& subcommand : subcommands) {
            text += helpLine(subcommand.name, "", subcommand.summary);
        }
    }
    return fmt::format("{}\nExamples:\n  {}\n", text, fmt::join(command.examples, "\n  "));
}

}  // namespace connect4::app
