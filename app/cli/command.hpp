#pragma once

// What a command of the program is, and what it is given.

#include <functional>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace connect4::app {

enum class ExitStatus { Done = 0, Failed = 1, WrongUsage = 2 };

/// The command line itself is wrong. Any other exception means that it could not be done.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct Option {
    /// Its heading in a long help.
    enum class Group { Other, Players, Board, Computer, Friends, Display, Saving };

    /// A literal, with its dashes.
    std::string_view name;
    /// What the help calls the option's value; empty for a flag.
    std::string_view value;
    std::string_view help;
    Group group = Group::Other;
};

/// The options and words given to one command, as typed.
struct Arguments {
    std::string program;
    std::map<std::string, std::string, std::less<>> options;
    std::vector<std::string> words;

    std::string joinedWords() const {
        std::string joined;
        for (const std::string& word : words) {
            joined += (joined.empty() ? "" : " ") + word;
        }
        return joined;
    }

    bool has(const Option& option) const { return options.contains(option.name); }

    std::optional<std::string> text(const Option& option) const {
        const auto found = options.find(option.name);
        return found == options.end() ? std::nullopt : std::optional(found->second);
    }

    /// The option's value as `parse` reads it, if it was given. A std::invalid_argument from
    /// `parse` becomes a UsageError that names the option.
    template <class Parse>
    auto read(const Option& option, Parse parse) const
        -> std::optional<std::invoke_result_t<Parse, std::string>> {
        const std::optional<std::string> given = text(option);
        try {
            return given ? std::optional(parse(*given)) : std::nullopt;
        } catch (const std::invalid_argument& error) {
            throw UsageError(std::string(option.name) + ": " + error.what());
        }
    }
};

struct Command {
    std::string_view name;
    std::string_view summary;
    /// The words that may follow the command; none if its name is empty.
    Option words;
    std::vector<Option> options;
    /// Shown at the end of the help, a line each.
    std::vector<std::string_view> examples;
    ExitStatus (*run)(const Arguments&);

    /// It also runs when no command is named.
    bool isDefault() const { return name == "play"; }
};

/// Commands under one heading of the help.
struct CommandGroup {
    std::string_view heading;
    std::vector<Command> commands;
};

}  // namespace connect4::app
