#include "bots/contestants.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>

#include "bots/bot.hpp"
#include "engine/dice.hpp"
#include "players/level.hpp"
#include "players/name.hpp"
#include "text/number.hpp"
#include "text/pieces.hpp"
#include "text/unicode.hpp"

namespace connect4::app {
namespace {

/// Only the word's shape decides, so that a bot has the same name whatever folder it is run from.
bool looksLikeFile(std::string_view word) {
    word = stripped(word, "\"'");
    const std::string_view ending = word.substr(std::min(word.rfind('.'), word.size()));
    const bool hasEnding = ending.size() <= 5 && isAllOf(ending, ".abcdefghijklmnopqrstuvwxyz");
    return !hasAnyOf(word, "=:@") &&
           (hasEnding || word.starts_with("./") || word.starts_with("~/"));
}

/// A command may hold a password or a key, and saved games get passed around. So this keeps only
/// the program, the names of files and of long options, and words too short to be a secret.
std::string withoutSecrets(const std::string& command) {
    std::vector<std::string_view> words = splitWords(command);
    bool hasSecret = false;
    for (std::string_view& word : words) {
        const bool isProgram = &word == words.data() && !hasAnyOf(word, "=");
        const bool isOption =
            word.starts_with("--") && isAllOf(word, "-abcdefghijklmnopqrstuvwxyz");
        if (!isProgram && !isOption && word.size() > 3 && !looksLikeFile(word)) {
            word = "***";
            hasSecret = true;
        }
    }
    return hasSecret ? joined(words, " ") : command;
}

/// `visible` is what the name may show of `command`. The name passes parseName() even with " #40"
/// added.
std::string botName(const std::string& command, const std::string& visible,
                    std::span<const std::string> allCommands) {
    constexpr std::size_t longestCommand = 36;
    constexpr std::size_t longestEnd = 24;
    // Dice give the same number on every machine and in every release, which std::hash need not.
    std::vector<int> bytes;
    for (const char c : command) {
        bytes.push_back(static_cast<unsigned char>(c));
    }
    const std::string checksum = fmt::format("({:06x})", Dice(0, bytes).below(1 << 24));
    const std::string shown = printable(visible);
    const std::vector<std::string_view> characters = splitCharacters(shown);
    const bool hasNamesake = std::ranges::any_of(allCommands, [&](const std::string& other) {
        return other != command && personKey(printable(other)) == personKey(shown);
    });
    try {
        if (visible == command && characters.size() <= longestCommand && !hasNamesake) {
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

/// A number must be a level. Any other word that is no level is a command.
std::optional<int> levelIn(const std::string& word) {
    try {
        return parseLevel(word);
    } catch (const std::invalid_argument&) {
        return parseWholeNumber(word) ? throw : std::nullopt;
    }
}

}  // namespace

std::vector<Contestant> contestantsFor(std::span<const std::string> words,
                                       std::optional<std::chrono::milliseconds> moveTime,
                                       std::uint64_t seed) {
    std::vector<Contestant> all;
    std::map<std::string, int> timesEntered;
    for (const std::string& word : words) {
        const std::optional<int> level = levelIn(word);
        Contestant contestant =
            level ? Contestant::computer(*level)
                  : Contestant{botName(word, word, words), std::nullopt,
                               botStarter(word, moveTime, seed + all.size()), printable(word)};
        const int entry = ++timesEntered[personKey(contestant.name)];
        const std::string suffix = entry > 1 ? fmt::format(" #{}", entry) : "";
        contestant.name += suffix;
        contestant.savedName = level ? "" : botName(word, withoutSecrets(word), words) + suffix;
        all.push_back(contestant);
    }
    return all;
}

std::vector<Contestant> withNames(std::vector<Contestant> contestants, std::string_view list) {
    const std::vector<std::string_view> names = piecesOf(list, ",");
    if (names.size() != contestants.size()) {
        throw std::invalid_argument(fmt::format(
            "give one name for each player, with commas between them: {} in all, not {}",
            contestants.size(), names.size()));
    }
    std::set<std::string> people;
    for (Contestant& contestant : contestants) {
        contestant.name = contestant.savedName = parseName(names[people.size()]);
        if (!people.insert(personKey(contestant.name)).second) {
            throw std::invalid_argument(fmt::format("two players would be {}", contestant.name));
        }
    }
    return contestants;
}

}  // namespace connect4::app
