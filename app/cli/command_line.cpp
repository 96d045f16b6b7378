#include "cli/command_line.hpp"

#include <fmt/format.h>
#include <getopt.h>

#include <algorithm>

#include "cli/archive_options.hpp"
#include "cli/shared_options.hpp"
#include "io/output.hpp"
#include "text/unicode.hpp"

namespace connect4::app {
namespace {

/// Every command accepts --file and --color, so that a shell alias can always give them.
std::vector<Option> acceptedOptions(const Command& command) {
    std::vector<Option> options = optionsOf(command);
    for (const Option& always : {fileOption, colorOption}) {
        if (std::ranges::count(options, always.name, &Option::name) == 0) {
            options.push_back(always);
        }
    }
    return options;
}

/// A command's options as getopt_long takes them.
struct OptionTable {
    /// Long options are told apart by this plus their place in `options`.
    static constexpr int firstCode = 256;

    std::vector<Option> options;
    std::string letters = "h";
    std::vector<option> names;

    explicit OptionTable(const Command& command) : options(acceptedOptions(command)) {
        for (int code = firstCode; const Option& known : options) {
            if (known.name.starts_with("--")) {
                names.push_back({known.name.data() + 2,
                                 known.value.empty() ? optional_argument : required_argument,
                                 nullptr, code});
            } else {
                letters += known.name[1];
                letters += known.value.empty() ? "" : ":";
            }
            ++code;
        }
        names.push_back({});
    }

    const Option* find(int code) const {
        if (code >= firstCode) {
            return &options[static_cast<std::size_t>(code - firstCode)];
        }
        const std::string name = code == 'h' ? "--help" : std::string{'-', static_cast<char>(code)};
        const auto found = std::ranges::find(options, name, &Option::name);
        return found == options.end() ? nullptr : &*found;
    }
};

/// Adds the options of `command` in `typed` to `arguments`, and returns the words that are left:
/// all of them, or for the default command those from the first that is not an option.
/// Mistakes are only noted, because --help may follow.
std::span<char*> readOptions(const Command& command, std::span<char*> typed, Arguments& arguments,
                             std::vector<std::string>& mistakes) {
    constexpr int plainWord = 1;
    const OptionTable table(command);
    const std::string letters = (command.isDefault() ? "+:" : "-:") + table.letters;
    optind = 0;
    while (true) {
        const auto place = static_cast<std::size_t>(std::max(optind, 1));
        const int code = getopt_long(static_cast<int>(typed.size()), typed.data(), letters.c_str(),
                                     table.names.data(), nullptr);
        if (code == -1) {
            return typed.subspan(static_cast<std::size_t>(optind));
        }
        if (code == plainWord) {
            arguments.words.emplace_back(optarg);
            continue;
        }
        const std::string_view word = typed[place];
        const Option* const known = table.find(code == ':' ? optopt : code);
        // An abbreviation that works today would break when another option is added.
        if (known == nullptr || (word.starts_with("--") && !word.starts_with(known->name))) {
            mistakes.push_back("unknown option: " + excerpt(word));
            continue;
        }
        const std::string value = known->value.empty() || code == ':' ? "" : optarg;
        if (code == ':' || (word == known->name && value.starts_with("--"))) {
            mistakes.push_back(fmt::format("{} needs a {} after it", known->name, known->value));
        } else if (known->value.empty() && word.find('=') != std::string_view::npos) {
            mistakes.push_back(fmt::format("{} takes no value", known->name));
        }
        arguments.options[std::string(known->name)] = value;
    }
}

const Command* commandNamed(std::string_view word, std::span<const CommandGroup> groups) {
    for (const CommandGroup& group : groups) {
        if (const auto found = std::ranges::find(group.commands, word, &Command::name);
            found != group.commands.end()) {
            return &*found;
        }
    }
    return nullptr;
}

/// Suggests the command that starts most like `word`, if they share at least two letters.
std::string suggestionFor(std::string_view word, std::span<const CommandGroup> groups) {
    std::string suggestion;
    std::ptrdiff_t mostShared = 1;
    for (const CommandGroup& group : groups) {
        for (const Command& command : group.commands) {
            const auto shared = std::ranges::mismatch(word, command.name).in1 - word.begin();
            if (shared > mostShared) {
                mostShared = shared;
                suggestion = fmt::format(". Did you mean 'connect4 {}'?", command.name);
            }
        }
    }
    return suggestion;
}

void refuseWhatDoesNotGoWith(const Command& command, const Arguments& arguments,
                             std::span<const CommandGroup> groups) {
    if (command.words.name.empty() && !arguments.words.empty()) {
        const std::string& word = arguments.words.front();
        throw UsageError("unknown word: " + excerpt(word) +
                         (command.isDefault() ? suggestionFor(word, groups) : ""));
    }
    const std::vector<Option> accepted = acceptedOptions(command);
    for (const auto& [name, value] : arguments.options) {
        if (std::ranges::count(accepted, name, &Option::name) == 0) {
            throw UsageError(fmt::format("{} does not go with {}", name, command.name));
        }
    }
}

}  // namespace

ExitStatus dispatch(std::span<const CommandGroup> groups, std::span<char*> typed) {
    Arguments arguments;
    arguments.program = typed.front();
    if (typed.size() > 1 && std::string_view(typed[1]) == "help") {
        arguments.options[std::string(helpOption.name)] = "";
        typed = typed.subspan(1);
    }
    std::vector<std::string> mistakes;
    const Command* chosen = &groups.front().commands.front();
    std::span<char*> rest = readOptions(*chosen, typed, arguments, mistakes);
    if (const Command* const named = rest.empty() ? nullptr : commandNamed(rest.front(), groups)) {
        chosen = named;
        rest = readOptions(*chosen, rest, arguments, mistakes);
    }
    arguments.words.insert(arguments.words.end(), rest.begin(), rest.end());

    if (arguments.has(versionOption) || arguments.has(helpOption)) {
        print(arguments.has(versionOption) ? "connect4 " CONNECT4_VERSION "\n"
                                           : helpText(*chosen, groups));
        return ExitStatus::Done;
    }
    try {
        if (!mistakes.empty()) {
            throw UsageError(mistakes.front());
        }
        refuseWhatDoesNotGoWith(*chosen, arguments, groups);
        return chosen->run(arguments);
    } catch (const UsageError& error) {
        warn(fmt::format("{}\nTry 'connect4 {}--help'.", error.what(),
                         chosen->isDefault() ? "" : std::string(chosen->name) + ' '));
        return ExitStatus::WrongUsage;
    }
}

}  // namespace connect4::app
