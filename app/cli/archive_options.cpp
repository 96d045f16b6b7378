#include "cli/archive_options.hpp"

#include <fmt/format.h>
#include <pwd.h>
#include <unistd.h>

#include <ctime>

#include "cli/shared_options.hpp"
#include "io/output.hpp"
#include "line/driver.hpp"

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

}  // namespace

LocalTime localTime() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return {std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday,
            fmt::format("{:02}:{:02}", local.tm_hour, local.tm_min)};
}

fs::path journalFolder() {
    return ownFolder("XDG_STATE_HOME", ".local/state");
}

Archive chosenArchive(const Arguments& arguments, const Archive::DamageReport& report) {
    if (const std::optional<fs::path> path = arguments.read(fileOption, parsePath)) {
        return Archive(*path, report);
    }
    if (const std::string path = environmentValue("CONNECT4_FILE"); !path.empty()) {
        return Archive(parsePath(path), report);
    }
    return Archive(ownFolder("XDG_DATA_HOME", ".local/share") / "games.txt", report,
                   Archive::MissingFolder::Create);
}

std::optional<int> chosenGameNumber(const Arguments& arguments) {
    return chosenNumber(arguments, gameOption, 0, std::numeric_limits<int>::max());
}

std::vector<Date> chosenDates(const Arguments& arguments) {
    const std::optional<std::string> text = arguments.text(dateOption);
    return text ? possibleDates(*text, localTime().date) : std::vector<Date>();
}

Invocation chosenInvocation(const Arguments& arguments) {
    return {arguments.program, arguments.read(fileOption, parsePath).value_or("")};
}

Sitting chosenSitting(const Arguments& arguments) {
    std::optional<Journal> journal;
    if (onTerminal()) {
        journal.emplace(journalFolder());
    }
    return {
        .console = Console(chosenStyle(arguments)),
        .keeper = Keeper(chosenArchive(arguments), std::move(journal), localTime),
        .invocation = chosenInvocation(arguments),
        .opponent = Opponent(chosenSeed(arguments)),
        .layout = chosenLayout(arguments),
        .autoSave = arguments.has(saveOption),
    };
}

ExitStatus playOn(Sitting& sitting) {
    runLineGame(sitting);
    throwIfInterrupted();
    return sitting.saveFailed ? ExitStatus::Failed : ExitStatus::Done;
}

}  // namespace connect4::app
