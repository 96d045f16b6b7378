#include "line/finding.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <functional>
#include <stdexcept>
#include <string>
#include <system_error>

#include "io/output.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"
#include "wording/archive_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

/// People quote a name at the prompt as they would in a shell.
std::string unquoted(std::string_view typed) {
    std::string words(typed);
    const bool quoted = words.starts_with('"') || words.starts_with('\'');
    if (const std::size_t close = quoted ? words.rfind(words.front()) : 0; close > 0) {
        words.erase(close, 1).erase(0, 1);
    }
    return words;
}

/// A bad date or an unreadable file must not end the game in progress.
void warnOfFailure(const std::function<void()>& action) {
    try {
        action();
    } catch (const std::system_error&) {
        throw;  // The console itself has failed.
    } catch (const std::runtime_error& error) {
        warn(error.what());
    } catch (const std::invalid_argument& error) {
        warn(error.what());
    }
}

bool hasOption(std::string_view words) {
    return words.starts_with("--") || words.find(" --") != std::string::npos;
}

/// Prints the text that `listing` makes of `words`, which may be a name and a date but no options.
void showListing(Console& console, std::string_view words,
                 const std::function<std::string(const std::string&)>& listing) {
    if (hasOption(words)) {
        console.say("Here, give no options: type games Ann Monday, or stats Ann.");
    } else {
        warnOfFailure([&] { console.showParagraph(listing(unquoted(words))); });
    }
}

}  // namespace

std::optional<Query> completeQuery(Console& console, Query query, const Archive& archive,
                                   Date today) {
    if (query.isEmpty()) {
        query =
            Query::parse(console.ask("Who won? (for a tie or an unfinished game, who went first) "),
                         today, archive);
    }
    if (query.isEmpty()) {
        return std::nullopt;
    }
    while (query.dates.empty()) {
        const std::string answer = console.ask("On what date? (Enter for any) ");
        if (lowerAscii(answer) == "quit" || lowerAscii(answer) == "cancel") {
            return std::nullopt;
        }
        if (answer.empty()) {
            break;
        }
        try {
            query.dates = possibleDates(answer, today);
        } catch (const std::invalid_argument& error) {
            console.say(asSentence(error.what()));
        }
    }
    return query;
}

std::optional<NumberedGame> findGame(Console& console, const Archive& archive, const Query& query) {
    const Lookup lookup = lookUp(archive, query);
    if (lookup.matches.empty()) {
        throw std::runtime_error(noMatch(query, lookup, archive));
    }
    if (lookup.matches.size() == 1) {
        return lookup.matches.front();
    }
    GameList list(DateForm::Words);
    std::vector<int> numbers;
    for (const NumberedGame& entry : lookup.matches) {
        list.add(entry);
        numbers.push_back(entry.number);
    }
    console.showParagraph(list.table().toString());
    if (!onTerminal()) {
        throw std::runtime_error(
            fmt::format("{} games match; choose one with load --game N", numbers.size()));
    }
    const std::optional<std::size_t> choice = console.askWhich("Which game?", numbers);
    return choice ? std::optional(lookup.matches[*choice]) : std::nullopt;
}

std::optional<NumberedGame> findAtPrompt(LineGame& game,
                                         const std::vector<std::string_view>& words) {
    const Archive& archive = game.referee().store().archive();
    const Date today = game.referee().store().today();
    const std::string typed = fmt::to_string(fmt::join(words, " "));
    const std::optional<int> number =
        words.size() == 2 && words[0] == "--game" ? parseWholeNumber(words[1]) : std::nullopt;
    std::optional<NumberedGame> found;
    warnOfFailure([&] {
        if (number) {
            found = archive.at(*number);
        } else if (hasOption(typed)) {
            game.console().say("Here, load takes a name and a date, or --game N; and --replay.");
        } else if (const std::optional<Query> query =
                       completeQuery(game.console(), Query::parse(unquoted(typed), today, archive),
                                     archive, today)) {
            found = findGame(game.console(), archive, *query);
        }
    });
    return found;
}

void showGames(LineGame& game, std::string_view words) {
    const GameStore& store = game.referee().store();
    showListing(game.console(), words, [&](const std::string& typed) {
        return gamesText(store.archive(), Query::parse(typed, store.today(), store.archive()));
    });
}

void showStatistics(LineGame& game, std::string_view words) {
    showListing(game.console(), words, [&](const std::string& name) {
        return statisticsText(gatherStatistics(game.referee().store().archive(), name), name);
    });
}

}  // namespace connect4::app
