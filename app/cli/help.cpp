#include "cli/help.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

#include "text/unicode.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

std::string helpLine(std::string_view name, std::string_view value, std::string_view help) {
    const std::string lines = wrapped(help, 56);
    return fmt::format("  {:<22}{}\n", fmt::format("{} {}", name, value),
                       fmt::join(splitLines(lines), '\n' + std::string(24, ' ')));
}

/// A short list of options gets no headings.
std::string optionsHelp(const Command& command) {
    using enum Option::Group;
    const std::vector<Option> options = optionsOf(command);
    constexpr std::size_t longestPlainList = 10;
    const bool isGrouped = options.size() > longestPlainList;
    std::string text;
    for (const auto& [group, heading] : {std::pair{Other, "Options"},
                                         {Players, "The players"},
                                         {Board, "The board"},
                                         {Computer, "The computer"},
                                         {Friends, "The network"},
                                         {Display, "What is shown"},
                                         {Saving, "Saving"}}) {
        std::string lines;
        for (const Option& option : options) {
            if ((isGrouped ? option.group : Other) == group) {
                lines += helpLine(option.name, option.value, option.help);
            }
        }
        text += lines.empty() ? "" : fmt::format("\n{}:\n{}", heading, lines);
    }
    return text;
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
            "Connect Four. With no command, it starts a game for two people.\n"
            "Usage: connect4 [COMMAND] [OPTIONS]\n";
        for (const CommandGroup& group : groups) {
            text += fmt::format("\n{}:\n", group.heading);
            for (const Command& listed : group.commands) {
                text += fmt::format("  {:<12}{}\n", listed.name, listed.summary);
            }
        }
    } else if (const Option& words = command.words; !words.name.empty()) {
        text += fmt::format(" [{}...]\n\nArguments:\n{}", words.name,
                            helpLine(words.name, "...", words.help));
    } else {
        text += '\n';
    }
    text += optionsHelp(command);
    return fmt::format("{}\nExamples:\n  {}\n", text, fmt::join(command.examples, "\n  "));
}

}  // namespace connect4::app
