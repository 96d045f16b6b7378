#include "archive/lookup.hpp"

#include <algorithm>
#include <stdexcept>

#include "players/name.hpp"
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

}  // namespace

Query Query::parse(std::string_view words, Date today) {
    const std::vector<std::string_view> split = splitWords(words);
    for (std::size_t first = 1; first < split.size(); ++first) {
        const std::string_view tail(split[first].begin(), words.end());
        if (looksLikeDate(tail)) {
            return {std::string(split.front().begin(), split[first - 1].end()),
                    possibleDates(tail, today)};
        }
    }
    return {std::string(trim(words)), {}};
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
        } else if (onDate && (!query.dates.empty() || likeness == Likeness::Partial)) {
            keepLatest(lookup.otherNames, entry);
        }
    });
    return lookup;
}

void forEachGameOf(const Archive& archive, const Query& query,
                   const std::function<void(const NumberedGame&)>& visit) {
    NameMatcher wanted(query.name);
    archive.forEach([&](const NumberedGame& entry) {
        const Players& players = entry.saved.players;
        if (query.admits(entry.saved.date) &&
            (query.name.empty() || wanted.matches(players.first.nameOrSymbol()) ||
             wanted.matches(players.second.nameOrSymbol()))) {
            visit(entry);
        }
    });
}

std::vector<const NumberedGame*> searchAsTyped(const std::deque<NumberedGame>& games,
                                               std::string_view typed, Date today) {
    std::vector<const NumberedGame*> found;
    Query query;
    try {
        query = looksLikeDate(typed) ? Query{"", possibleDates(typed, today)}
                                     : Query::parse(typed, today);
    } catch (const std::invalid_argument&) {
        return found;
    }
    NameMatcher likenessOf(query.name);
    for (const NumberedGame& entry : games) {
        const Players& players = entry.saved.players;
        if (query.admits(entry.saved.date) &&
            std::max(likenessOf(players.first.nameOrSymbol()),
                     likenessOf(players.second.nameOrSymbol())) != Likeness::None) {
            found.push_back(&entry);
        }
    }
    return found;
}

}  // namespace connect4
