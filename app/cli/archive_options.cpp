#include "cli/archive_options.hpp"

#include <fmt/format.h>
#include <pwd.h>
#include <unistd.h>

#include <limits>
#include <utility>

#include "cli/shared_options.hpp"
#include "io/output.hpp"
#include "io/waiting.hpp"
#include "text/unicode.hpp"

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

/// Our folder in one of the XDG base directories. Their standard says to ignore a relative path.
fs::path ownFolder(const char* variable, const char* underHome) {
    const fs::path base = environmentValue(variable);
    return (base.is_absolute() ? base : homeFolder() / underHome) / "connect4";
}

/// Expands a leading tilde, because a shell does not do that in `--file=~/games.txt`.
fs::path parsePath(const std::string& text) {
    if (text.empty()) {
        throw std::invalid_argument("the path is empty");
    }
    return text.starts_with("~/") ? homeFolder() / text.substr(2) : fs::path(text);
}

/// Waits for a lock as long as it takes, even if the terminal is closed, until Ctrl-C is pressed.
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

std::optional<int> chosenGameNumber(const Arguments& arguments) {
    return chosenNumber(arguments, gameOption, 0, std::numeric_limits<int>::max());
}

}  // namespace connect4::app
