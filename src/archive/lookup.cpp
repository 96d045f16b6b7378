#include "archive/lookup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <stdexcept>

#include "players/name.hpp"
#include "text/pieces.hpp"
#include "text/unicode.hpp"

namespace connect4 {
namespace {

void keepLatest(std::deque<NumberedGame>& games, const NumberedGame& entry) {
    constexpr std::size_t few = 5;
    games.push_back(entry);
    if (games.size() > few) {
        games.pop_front();
    }
}

bool hasPlayer(const SavedGame& saved, NameMatcher& name) {
    return name.matches(saved.players.first.nameOrSymbol()) ||
           name.matches(saved.players.second.nameOrSymbol());
}

/// The ways to split some words into a name and a date.
struct Splits {
    /// The shortest name comes first. The last query may be all name, and the first all date.
    std::vector<Query> queries;
    /// The error message, if the words end in something like a date that no calendar has.
    std::string badDate;
};

Splits splitBeforeDate(std::string_view typed, Date today) {
    constexpr std::size_t mostWordsInDate = 8;
    const std::string text = withoutDirectionMarks(typed);
    const std::vector<std::string_view> words = splitWords(text);
    Splits splits;
    bool endsInFixedDate = false;
    for (std::size_t first = words.size() - std::min(words.size(), mostWordsInDate);
         first < words.size(); ++first) {
        const std::string name(trim({std::string_view(text).begin(), words[first].begin()}));
        const std::string_view tail(words[first].begin(), words.back().end());
        if (!looksLikeDate(tail)) {
            continue;
        }
        endsInFixedDate = endsInFixedDate || (first > 0 && looksLikeFixedDate(tail));
        try {
            const std::vector<Date> dates = possibleDates(tail, today);
            if (name.ends_with(',')) {
                splits.queries.push_back({name.substr(0, name.size() - 1), dates});
            }
            splits.queries.push_back({name, dates});
        } catch (const std::invalid_argument& error) {
            splits.badDate = splits.badDate.empty() ? error.what() : splits.badDate;
        }
    }
    if (!endsInFixedDate) {
        splits.queries.push_back({std::string(trim(text)), {}});
    }
    return splits;
}

/// The usual ways to type a day, in lower case and with a space before each.
std::string spellingsOf(Date day) {
    const std::string inWords = lowerAscii(dateInWords(day));
    return fmt::format(
        " {0}, {1}, {2} {3} {5}, {3}/{4}/{5}, {3:02}/{4:02}/{5}, {4}/{3}/{5}, {3}.{4}.{5}, "
        "{3:02}.{4:02}.{5}",
        inWords, isoDate(day), splitWords(inWords).at(1), static_cast<unsigned>(day.day()),
        static_cast<unsigned>(day.month()), static_cast<int>(day.year()));
}

/// The ways to split some words into a name and part of a date, such as "2024", "2024-03" or
/// "27 Mar", the longest name first. Each query has those of the games' days that fit the part.
std::vector<Query> splitBeforePartOfDate(std::string_view typed,
                                         const std::deque<NumberedGame>& games) {
    constexpr std::size_t mostWordsInPart = 3;
    const std::string text = withoutDirectionMarks(typed);
    std::vector<std::string_view> words = splitWords(text);
    std::set<Date> days;
    for (const NumberedGame& entry : games) {
        days.insert(entry.saved.date);
    }
    std::vector<Query> queries;
    std::string part;
    for (std::size_t taken = 0; taken < mostWordsInPart && !words.empty(); ++taken) {
        part.insert(0, ' ' + lowerAscii(words.back()));
        words.pop_back();
        Query query{std::string(stripped(joined(words, " "), ",")), {}};
        std::ranges::copy_if(days, std::back_inserter(query.dates), [&](Date day) {
            return spellingsOf(day).find(part) != std::string::npos;
        });
        if (!query.dates.empty()) {
            queries.push_back(std::move(query));
        }
    }
    return queries;
}

/// One player who is looked for, and perhaps their opponent.
struct WantedPlayers {
    NameMatcher one;
    std::optional<NameMatcher> other;
    bool mustHaveWon = false;

    bool fit(const SavedGame& saved, Likeness least, Naming naming) {
        return std::ranges::any_of(std::array{Side::First, Side::Second}, [&](Side side) {
            return (!mustHaveWon || saved.result().winner == side) &&
                   one(naming(saved.players, side)) >= least &&
                   (!other || (*other)(naming(saved.players, opponent(side))) >= least);
        });
    }
};

bool anyFits(std::vector<WantedPlayers>& ways, const SavedGame& saved, Likeness least,
             Naming naming = nameAsSaved) {
    return std::ranges::any_of(ways,
                               [&](WantedPlayers& way) { return way.fit(saved, least, naming); });
}

std::vector<WantedPlayers> asOneName(const std::string& name, bool winnersOnly) {
    return {{NameMatcher(name), std::nullopt, winnersOnly}};
}

/// The ways to read words such as "Ann Bo" or "Ann beat Bo" as two players.
std::vector<WantedPlayers> asTwoNames(const std::string& names, bool winnersOnly) {
    constexpr std::size_t mostWords = 7;
    const std::set<std::string> joiners{"against", "and", "beat", "v", "vs"};
    const std::vector<std::string_view> words = splitWords(names);
    std::vector<WantedPlayers> ways;
    for (auto cut = words.begin(); words.size() <= mostWords && cut != words.end(); ++cut) {
        const std::string word = lowerAscii(*cut);
        const auto rest = cut + (joiners.contains(word) ? 1 : 0);
        if (cut != words.begin()) {
            // "Ann beat" is on its way to a second name, so anybody fits it.
            const std::string other = joined({rest, words.end()}, " ");
            ways.push_back({NameMatcher(joined({words.begin(), cut}, " ")),
                            other.empty() ? std::nullopt : std::optional(NameMatcher(other)),
                            winnersOnly || word == "beat"});
        }
    }
    return ways;
}

/// The index of the last query that finds a game, or else of the last whose name has played.
std::optional<std::size_t> likeliestOf(const std::vector<Query>& queries, const Archive& archive) {
    std::vector<NameMatcher> names;
    std::ranges::transform(queries, std::back_inserter(names),
                           [](const Query& query) { return NameMatcher(query.name); });
    std::optional<std::size_t> findsGame;
    std::optional<std::size_t> hasPlayed;
    const auto consider = [&](const NumberedGame& entry) {
        for (std::size_t i = 0; i < queries.size(); ++i) {
            if (queries[i].admits(entry.saved.date) && names[i].matches(entry.saved.keyName())) {
                findsGame = std::max(findsGame.value_or(i), i);
            } else if (hasPlayer(entry.saved, names[i])) {
                hasPlayed = std::max(hasPlayed.value_or(i), i);
            }
        }
    };
    // The look-up that follows reports any damage.
    archive.forEach(consider, [](const std::string& /*damage*/) {});
    return findsGame ? findsGame : hasPlayed;
}

}  // namespace

Query Query::parse(std::string_view words, Date today, const Archive& archive) {
    const auto [queries, badDate] = splitBeforeDate(words, today);
    const bool isAmbiguous = queries.size() > (badDate.empty() ? 1U : 0U);
    const auto likeliest = isAmbiguous ? likeliestOf(queries, archive) : std::nullopt;
    if (!likeliest && !badDate.empty()) {
        throw std::invalid_argument(badDate);
    }
    const Query& chosen = queries[likeliest.value_or(0)];
    return {chosen.name, chosen.dates, true};
}

bool Query::admits(Date date) const {
    return dates.empty() || std::ranges::find(dates, date) != dates.end();
}

Lookup lookUp(const Archive& archive, const Query& query) {
    Lookup lookup;
    NameMatcher likenessOf(query.name);
    Likeness closest = Likeness::ButForAccents;
    archive.forEach([&](const NumberedGame& entry) {
        const SavedGame& saved = entry.saved;
        const Likeness likeness =
            query.name.empty() ? Likeness::Exact : likenessOf(saved.keyName());
        const bool onDate = query.admits(saved.date);
        if (onDate && likeness >= closest) {
            if (likeness > closest) {
                lookup.matches.clear();
                closest = likeness;
            }
            lookup.matches.push_back(entry);
        } else if (!lookup.matches.empty()) {
            return;
        } else if (likeness >= Likeness::ButForAccents) {
            keepLatest(lookup.otherDates, entry);
        } else if (onDate &&
                   likenessOf.matches(saved.players[opponent(saved.keySide())].nameOrSymbol())) {
            keepLatest(lookup.playedButNotKey, entry);
        } else if (onDate && (!query.dates.empty() || likeness != Likeness::None)) {
            keepLatest(lookup.otherNames, entry);
        }
    });
    return lookup;
}

void forEachGameOf(const Archive& archive, const Query& query,
                   const std::function<void(const NumberedGame&)>& visit) {
    std::vector<WantedPlayers> ways = asOneName(query.name, false);
    bool hasFound = false;
    const auto visitIfItFits = [&](const NumberedGame& entry) {
        if (query.admits(entry.saved.date) &&
            (query.name.empty() || anyFits(ways, entry.saved, Likeness::ButForAccents))) {
            hasFound = true;
            visit(entry);
        }
    };
    archive.forEach(visitIfItFits);
    if (ways = asTwoNames(query.name, false); query.mayBeTwoNames && !hasFound && !ways.empty()) {
        // The first pass has reported any damage.
        archive.forEach(visitIfItFits, [](const std::string& /*damage*/) {});
    }
}

FoundGames searchAsTyped(const std::deque<NumberedGame>& games, std::string_view typed, Date today,
                         bool winnersOnly, Naming naming) {
    std::vector<Query> queries = splitBeforeDate(typed, today).queries;
    std::ranges::reverse(queries);
    std::ranges::move(splitBeforePartOfDate(typed, games), std::back_inserter(queries));
    FoundGames found;
    for (const auto readName : {asOneName, asTwoNames}) {
        for (auto query = queries.begin(); query != queries.end() && found.games.empty(); ++query) {
            std::vector<WantedPlayers> ways = readName(query->name, winnersOnly);
            for (const NumberedGame& entry : games) {
                if (query->admits(entry.saved.date) &&
                    anyFits(ways, entry.saved, Likeness::Partial, naming)) {
                    found.games.push_back(&entry);
                }
            }
            const auto similar = std::ranges::stable_partition(found.games, [&](const auto* entry) {
                return query->name.empty() ||
                       anyFits(ways, entry->saved, Likeness::ButForAccents, naming);
            });
            found.exactCount = found.games.size() - similar.size();
        }
    }
    return found;
}

}  // namespace connect4
