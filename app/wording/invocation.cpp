#include "wording/invocation.hpp"

#include <fmt/core.h>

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

std::string Invocation::command(std::string_view arguments) const {
    return fmt::format("{} {}{}", shellQuoted(program), arguments,
                       file.empty() ? "" : " --file " + shellQuoted(file));
}

}  // namespace connect4::app
