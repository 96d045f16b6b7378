#include "bots/bot_name.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "engine/dice.hpp"
#include "players/name.hpp"
#include "text/unicode.hpp"

namespace connect4::app {

std::string defaultBotName(const std::string& command, std::span<const std::string> allCommands) {
    constexpr std::size_t longestCommand = 36;
    constexpr std::size_t longestEnd = 24;
    // Dice give the same number on every machine and in every release, which std::hash need not.
    std::vector<int> bytes;
    for (const char c : command) {
        bytes.push_back(static_cast<unsigned char>(c));
    }
    const std::string checksum = fmt::format("({:06x})", Dice(0, bytes).below(1 << 24));
    const std::string shown = printable(command);
    const std::vector<std::string_view> characters = splitCharacters(shown);
    const bool hasNamesake = std::ranges::any_of(allCommands, [&](const std::string& other) {
        return other != command && personKey(printable(other)) == personKey(shown);
    });
    try {
        if (characters.size() <= longestCommand && !hasNamesake) {
            return parseName(shown);
        }
        // Two commands differ most often at their ends.
        const std::string end =
            characters.size() <= longestEnd
                ? shown
                : "..." + std::string(characters[characters.size() - longestEnd].begin(),
                                      characters.back().end());
        return parseName(end + ' ' + checksum);
    } catch (const std::invalid_argument&) {
        return "Bot " + checksum;
    }
}

}  // namespace connect4::app
