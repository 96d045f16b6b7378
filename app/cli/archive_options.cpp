#include "cli/archive_options.hpp"

#include <fmt/format.h>
#include <pwd.h>
#include <unistd.h>

#include <utility>

#include "cli/shared_options.hpp"
#include "io/output.hpp"
#include "io/waiting.hpp"
#include "text/unicode.hpp"
#include "training/drills.hpp"

namespace connect4::app {
namespace {

namespace fs = std::filesystem;

fs::path homeFolder() {
    if (std::string home = environmentValue("HOME"); !home.empty()) {
        return home;
    }
    const passwd* const account = getpwuid(getuid());
    return account == nullptr ? "." : account->pw_dir;
}

/// Our folder in one of the XDG base directories. Their rule is to ignore a relative path.
fs::path ownFolder(const char* variable, const char* underHome) {
    const fs::path base = environmentValue(variable);
    return (base.is_absolute() ? base : homeFolder() / underHome) / "connect4";
}

/// A shell leaves the tilde of `--file=~/games.txt` as it is.
fs::path parsePath(const std::string& text) {
    if (text.empty()) {
        throw std::invalid_argument("the path is empty");
    }
    return text.starts_with("~/") ? homeFolder() / text.substr(2) : fs::path(text);
}

/// Waits as long as it takes, even with the window closed, unless Ctrl-C is pressed meanwhile.
Patience untilCtrlC(std::function<void(std::string_view)> announce) {
    return [announce = std::move(announce), presses = 0, announced = false, gaveUp = false](
               const fs::path& file, std::chrono::milliseconds waited) mutable {
        if (waited.count() == 0 && !gaveUp) {
            presses = ctrlCPresses();
            announced = false;
        } else if (waited.count() >= 250 && !std::exchange(announced, true)) {
            announce(fmt::format("waiting for another program to finish with {}; Ctrl-C gives up",
                                 printable(file.filename().native())));
        }
        gaveUp = ctrlCPresses() != presses;
        return !gaveUp;
    };
}

Archive archiveIn(const Arguments& arguments, const Archive::DamageReport& report,
                  Patience patience) {
    std::optional<fs::path> path = arguments.read(fileOption, parsePath);
    if (const std::string named = environmentValue("CONNECT4_FILE"); !path && !named.empty()) {
        path = parsePath(named);
    }
    return Archive(path ? *path : ownFolder("XDG_DATA_HOME", ".local/share") / "games.txt", report,
                   fileStorage(std::move(patience)),
                   path ? Archive::MissingFolder::Refuse : Archive::MissingFolder::Create);
}

}  // namespace

fs::path journalFolder() {
    return ownFolder("XDG_STATE_HOME", ".local/state");
}

Archive chosenArchive(const Arguments& arguments, const Archive::DamageReport& report,
                      const std::function<void(std::string_view)>& announce) {
    return archiveIn(arguments, report, untilCtrlC(announce));
}

Archive impatientArchive(const Arguments& arguments, std::chrono::milliseconds longestWait) {
    return archiveIn(arguments, {},
                     [=](const fs::path& /*file*/, std::chrono::milliseconds waited) {
                         return waited < longestWait;
                     });
}

ProgressFile chosenProgressFile(const Arguments& arguments, bool isNamed) {
    return {chosenArchive(arguments), onTerminal() || isNamed ? ProgressFile::Access::ReadWrite
                                                              : ProgressFile::Access::ReadOnly};
}

std::string chosenLearner(const Arguments& arguments) {
    try {
        return arguments.words.empty() ? usualLearner(chosenProgressFile(arguments))
                                       : parseStoredName(arguments.joinedWords());
    } catch (const std::invalid_argument& error) {
        throw UsageError(error.what());
    }
}

std::optional<int> chosenGameNumber(const Arguments& arguments) {
    return chosenNumber(arguments, gameOption, 0, std::numeric_limits<int>::max());
}

Query chosenQuery(const Arguments& arguments, const Option& nameOption, const Archive& archive) {
    const Date today = localTime().date;
    const std::string words = arguments.joinedWords();
    const std::optional<std::string> name = arguments.text(nameOption);
    const std::optional<std::string> date = arguments.text(dateOption);
    if (!name && !date) {
        return Query::parse(words, today, archive);
    }
    if (name && date && !words.empty()) {
        throw UsageError(fmt::format("with {} and --date, give no other words", nameOption.name));
    }
    return {name.value_or(words), date || !words.empty()
                                      ? possibleDates(date.value_or(words), today)
                                      : std::vector<Date>()};
}

}  // namespace connect4::app
