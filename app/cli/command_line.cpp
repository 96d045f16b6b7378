#include "cli/command_line.hpp"

#include <fmt/format.h>
#include <getopt.h>

#include <algorithm>
#include <iterator>

#include "cli/archive_options.hpp"
#include "cli/shared_options.hpp"
#include "io/output.hpp"
#include "text/number.hpp"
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

/// The name that has the letters of `word` in another order, or else the one that starts most like
/// it. It is empty if none shares two letters with `word`, after any dashes.
std::string_view nearestTo(std::string_view word, std::span<const std::string_view> names) {
    std::string_view nearest;
    std::ptrdiff_t mostShared = word.starts_with("--") ? 3 : 1;
    for (const std::string_view name : names) {
        if (std::ranges::is_permutation(word, name)) {
            return name;
        }
        if (const auto shared = std::ranges::mismatch(word, name).in1 - word.begin();
            shared > mostShared) {
            mostShared = shared;
            nearest = name;
        }
    }
    return nearest;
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

    /// The message for `word`, which is none of these options.
    std::string refusalOf(std::string_view word) const {
        std::vector<std::string_view> known;
        std::ranges::transform(options, std::back_inserter(known), &Option::name);
        const std::string_view nearest = nearestTo(word.substr(0, word.find('=')), known);
        return "unknown option: " + excerpt(word) +
               (nearest.empty() || !word.starts_with("--")
                    ? ""
                    : fmt::format(". Did you mean {}?", nearest));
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
            mistakes.push_back(table.refusalOf(word));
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

/// What someone who typed `word`, which is neither an option nor its value, may have meant.
std::string suggestionFor(const std::string& word, const Command& chosen,
                          const Arguments& arguments, std::span<const CommandGroup> groups) {
    std::vector<std::string_view> names;
    for (const CommandGroup& group : groups) {
        std::ranges::transform(group.commands, std::back_inserter(names), &Command::name);
    }
    if (const std::string_view name = nearestTo(word, names); chosen.isDefault() && !name.empty()) {
        return fmt::format(". Did you mean 'connect4 {}'?", name);
    }
    if (parseWholeNumber(word) &&
        std::ranges::count(chosen.options, gameOption.name, &Option::name) > 0) {
        return ". To choose a game by its number, put --game before it";
    }
    const bool hasValue = std::ranges::any_of(
        arguments.options, [](const auto& option) { return !option.second.empty(); });
    return hasValue ? ". Put quotes around a value that has spaces, as in 'Ann Lee'" : "";
}

void refuseWhatDoesNotGoWith(const Command& command, const Arguments& arguments,
                             std::span<const CommandGroup> groups) {
    if (command.words.name.empty() && !arguments.words.empty()) {
        const std::string& word = arguments.words.front();
        throw UsageError("unknown word: " + excerpt(word) +
                         suggestionFor(word, command, arguments, groups));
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
