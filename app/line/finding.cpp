#include "line/finding.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <stdexcept>
#include <vector>

#include "io/output.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"
#include "wording/archive_words.hpp"
#include "wording/game_words.hpp"

namespace connect4::app {
namespace {

/// Nothing if the player gives up.
std::optional<std::vector<Date>> askForDates(Console& console, Date today) {
    while (true) {
        const std::string answer = console.ask("On what date? (Enter for any) ");
        if (lowerAscii(answer) == "quit" || lowerAscii(answer) == "cancel") {
            return std::nullopt;
        }
        try {
            return answer.empty() ? std::vector<Date>() : possibleDates(answer, today);
        } catch (const std::invalid_argument& error) {
            console.say(asSentence(error.what()));
        }
    }
}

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
    if (query.dates.empty()) {
        const std::optional<std::vector<Date>> dates = askForDates(console, today);
        if (!dates) {
            return std::nullopt;
        }
        query.dates = *dates;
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

LoadRequest::LoadRequest(std::string_view details) {
    std::vector<std::string_view> split = splitWords(details);
    replay = std::erase(split, "--replay") > 0;
    if (split.size() == 2 && split[0] == "--game") {
        number = parseWholeNumber(split[1]);
    }
    hasOtherOption = !number && std::ranges::any_of(split, [](std::string_view word) {
        return word.starts_with("--");
    });
    words = unquoted(fmt::to_string(fmt::join(split, " ")));
}

std::optional<NumberedGame> LoadRequest::find(Console& console, const Archive& archive,
                                              Date today) const {
    if (hasOtherOption) {
        console.say("Here, load takes a name and a date, or --game N; and --replay.");
        return std::nullopt;
    }
    std::optional<NumberedGame> found;
    warnOfFailure([&] {
        if (number) {
            found = archive.at(*number);
        } else if (const std::optional<Query> query = completeQuery(
                       console, Query::parse(words, today, archive), archive, today)) {
            found = findGame(console, archive, *query);
        }
    });
    return found;
}

void showGames(Console& console, const Archive& archive, std::string_view words, Date today) {
    warnOfFailure([&] {
        console.showParagraph(gamesText(archive, Query::parse(unquoted(words), today, archive)));
    });
}

void showStatistics(Console& console, const Archive& archive, std::string_view words) {
    warnOfFailure([&] {
        const std::string name = unquoted(words);
        console.showParagraph(statisticsText(gatherStatistics(archive, name), name));
    });
}

}  // namespace connect4::app
