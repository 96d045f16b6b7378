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

/// The command line itself is wrong. Any other exception means that the command failed.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Returns what `read` returns, but turns a std::invalid_argument from it into a UsageError.
template <class Read>
auto checkingUsage(const Read& read, const std::string& messagePrefix = "") {
    try {
        return read();
    } catch (const std::invalid_argument& error) {
        throw UsageError(messagePrefix + error.what());
    }
}

struct Option {
    /// The heading under which a long help lists the option.
    enum class Group { Other, Players, Board, Computer, Friends, Display, Saving };

    /// The name with its dashes, such as "--size".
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
    auto read(const Option& option, Parse parse) const {
        const std::optional<std::string> given = text(option);
        return checkingUsage([&] { return given ? std::optional(parse(*given)) : std::nullopt; },
                             std::string(option.name) + ": ");
    }
};

struct Command {
    std::string_view name;
    std::string_view summary;
    /// Describes the words that may follow the command. If it is empty, no word may.
    Option words;
    std::vector<Option> options;
    /// Shown at the end of the help, a line each.
    std::vector<std::string_view> examples;
    ExitStatus (*run)(const Arguments&);

    /// True for the command that runs when none is named.
    bool isDefault() const { return name == "play"; }
};

}  // namespace connect4::app
