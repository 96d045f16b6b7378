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
    if (command.isDefault()) {
        options.push_back(versionOption);
    }
    options.insert(options.end(), command.options.begin(), command.options.end());
    return options;
}

std::string helpText(const Command& command, std::span<const CommandGroup> groups) {
    std::string text =
        fmt::format("{}\nUsage: connect4 {} [OPTIONS]", command.summary, command.name);
    if (command.isDefault()) {
        text =
            "Connect Four for the terminal. With no options, two people play at once.\nUsage: "
            "connect4 [COMMAND] [OPTIONS]\n";
        for (const CommandGroup& group : groups) {
            text += fmt::format("\n{}:\n", group.heading);
            for (const Command& listed : group.commands) {
                text += fmt::format("  {:<12}{}\n", listed.name, listed.summary);
            }
        }
    } else if (const Option& words = command.words; !words.name.empty()) {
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
    return fmt::format("{}\nExamples:\n  {}\n", text, fmt::join(command.examples, "\n  "));
}

}  // namespace connect4::app
