#include "wording/invocation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "text/unicode.hpp"

namespace connect4::app {

std::string shellQuoted(std::string_view word) {
    const auto isPlain = [](unsigned char c) {
        return c >= 0x80 || std::isalnum(c) != 0 || c == '/' || c == '.' || c == '-' || c == '_';
    };
    std::string safe = printable(word);
    if (!safe.empty() && std::ranges::all_of(safe, isPlain)) {
        return safe;
    }
    if (safe.find_first_of("\"$`\\!") == std::string::npos) {
        return '"' + safe + '"';
    }
    std::string quoted = "'";
    for (const char c : safe) {
        quoted += c == '\'' ? "'\\''" : std::string(1, c);
    }
    return quoted + '\'';
}

std::string optionsThatSetUp(const Game& game, const Players& players) {
    std::string options = "--moves " + shellQuoted(game.moveString());
    const auto add = [&](std::string_view option, const std::string& value,
                         std::string_view usual) {
        if (value != usual) {
            options += fmt::format(" {}{}{}", option, value.starts_with('-') ? '=' : ' ',
                                   shellQuoted(value));
        }
    };
    add("--size", game.size().toString(), Size().toString());
    add("--symbols", players.symbols(), Players().symbols());
    add("--first", players.first.level ? "" : players.first.name, "");
    add("--second", players.second.level ? "" : players.second.name, "");
    if (const std::optional<int> level =
            players.first.level ? players.first.level : players.second.level) {
        const std::string sides = players.second.level ? "both" : "first";
        add("--level", std::to_string(*level), "");
        add("--computer", players.first.level ? sides : "", "");
    }
    return options;
}

std::string commandToShare(const Game& game, const Players& players) {
    return Invocation().command(optionsThatSetUp(game, players));
}

std::string Invocation::command(std::string_view arguments,
                                const std::filesystem::path& file) const {
    return fmt::format(
        "{} {}{}", shellQuoted(program), arguments,
        file.empty() || file == usualFile ? "" : " --file " + shellQuoted(file.native()));
}

}  // namespace connect4::app
