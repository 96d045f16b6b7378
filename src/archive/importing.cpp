#include "archive/importing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "archive/record_reader.hpp"
#include "players/name.hpp"
#include "rules/position_key.hpp"
#include "text/encoding.hpp"
#include "text/unicode.hpp"

namespace connect4 {
namespace {

// Two devices' progress for one person may have a common history, which a sum would count twice. So
// where both have a value, the one with more evidence behind it is kept. Ties are broken by the
// values themselves, so that the result is the same whichever of the two is imported.

/// One item of the two lists for each key, in the order of the keys. Where items have the same key,
/// `better` chooses between them.
template <class Item>
std::vector<Item> bestForEachKey(std::vector<Item> items, const std::vector<Item>& more, auto keyOf,
                                 auto better) {
    items.insert(items.end(), more.begin(), more.end());
    std::map<decltype(keyOf(items.front())), Item> best;
    for (const Item& item : items) {
        Item& kept = best.try_emplace(keyOf(item), item).first->second;
        kept = better(kept, item);
    }
    items.clear();
    for (const auto& [key, item] : best) {
        items.push_back(item);
    }
    return items;
}

void addMissingLines(std::string& ours, std::string_view theirs) {
    const std::vector<std::string_view> lines = splitLines(ours);
    const std::set<std::string_view> known(lines.begin(), lines.end());
    std::string missing;
    for (const std::string_view line : splitLines(theirs)) {
        missing += known.contains(line) ? "" : fmt::format("{}\n", line);
    }
    ours += missing;
}

Rating surerOf(Rating a, Rating b) {
    return std::pair(-a.deviation, a.value) < std::pair(-b.deviation, b.value) ? b : a;
}

/// A deviation stops falling after a dozen puzzles, so the amount of training decides from then on.
auto evidenceForPuzzleRating(const Learner& learner) {
    long long tried = 0;
    for (const auto& [theme, score] : learner.themes) {
        tried += score.tried;
    }
    const std::vector<DaysRating>& history = learner.puzzleRatings;
    const auto [day, rating] = history.empty() ? DaysRating() : history.back();
    return std::tuple(!history.empty(), -rating.deviation, tried, history.size(), day,
                      rating.value);
}

/// Every day of either history. The last, which is the present rating, is the better founded of the
/// two present ratings.
std::vector<DaysRating> mergedRatings(const Learner& a, const Learner& b) {
    std::vector<DaysRating> merged = bestForEachKey(
        a.puzzleRatings, b.puzzleRatings, [](DaysRating one) { return one.day; },
        [](DaysRating x, DaysRating y) { return DaysRating{x.day, surerOf(x.rating, y.rating)}; });
    if (!merged.empty()) {
        const Learner& surer = std::ranges::max(a, b, {}, evidenceForPuzzleRating);
        merged.erase(std::ranges::find(merged, surer.puzzleRatings.back().day, &DaysRating::day));
        merged.push_back(surer.puzzleRatings.back());
    }
    return merged;
}

/// For each position, the drill that has been solved more often in a row, sorted by due date.
std::vector<Drill> mergedDrills(const std::vector<Drill>& a, const std::vector<Drill>& b) {
    const auto rank = [](const Drill& drill) {
        return std::tuple(drill.streak, drill.due, drill.isDeep, drill.game.moveString());
    };
    std::vector<Drill> merged = bestForEachKey(
        a, b, [](const Drill& drill) { return positionKey(drill.position()); },
        [&](const Drill& x, const Drill& y) { return std::ranges::max(x, y, {}, rank); });
    std::ranges::stable_sort(merged, {}, &Drill::due);
    return merged;
}

/// Of two answers to one position either will do, because both win.
OpeningRecord mergedOpenings(const OpeningRecord& a, const OpeningRecord& b) {
    std::vector<Game> answers = bestForEachKey(
        a.answers, b.answers,
        [](const Game& game) { return positionKey(game.upTo(game.moveCount() - 1)); },
        [](const Game& x, const Game& y) { return x.moves() < y.moves() ? x : y; });
    std::ranges::sort(answers, {}, &Game::moves);
    return {std::max(a.best, b.best), std::max(a.wins, b.wins), answers};
}

/// Two streaks that overlap or touch are one. If a day was missed in between, the earlier is over.
DailyRecord mergedStreaks(const DailyRecord& a, const DailyRecord& b) {
    const auto [earlier, later] = std::ranges::minmax(a, b, {}, [](const DailyRecord& record) {
        return std::pair(record.solved, record.streak);
    });
    DailyRecord merged{std::max(a.tried, b.tried), later.solved, later.streak};
    if (earlier.streak > 0) {
        const auto gap =
            std::chrono::sys_days(later.solved) - std::chrono::sys_days(earlier.solved);
        if (const auto days = static_cast<int>(gap.count()); days <= later.streak) {
            merged.streak = std::max(later.streak, earlier.streak + days);
        }
    }
    return merged;
}

void merge(Learner& ours, const Learner& theirs) {
    if (ours == theirs) {
        return;
    }
    if (theirs.strength) {
        ours.strength = surerOf(ours.strength.value_or(*theirs.strength), *theirs.strength);
    }
    // The ratings are weighed by the themes, so the themes are merged afterwards.
    ours.puzzleRatings = mergedRatings(ours, theirs);
    for (const auto& [theme, score] : theirs.themes) {
        ours.themes[theme] = std::ranges::max(ours.themes[theme], score, {}, [](ThemeScore one) {
            return std::pair(one.tried, one.solved);
        });
    }
    ours.drills = mergedDrills(ours.drills, theirs.drills);
    ours.daily = mergedStreaks(ours.daily, theirs.daily);
    ours.opening = mergedOpenings(ours.opening, theirs.opening);
    addMissingLines(ours.otherLines, theirs.otherLines);
}

/// A setting is a choice and not an achievement, so one that was changed on this device stays.
void merge(Settings& ours, const Settings& theirs) {
    const auto takeIfDefault = [&](auto... fields) {
        ((ours.*fields = ours.*fields == Settings().*fields ? theirs.*fields : ours.*fields), ...);
    };
    takeIfDefault(&Settings::level, &Settings::computerStarts, &Settings::size,
                  &Settings::savesEveryGame, &Settings::savesEveryPageGame, &Settings::warns,
                  &Settings::animates, &Settings::playsSounds);
    for (const std::size_t seat : {0U, 1U}) {
        if (ours.names.at(seat).empty() &&
            personKey(theirs.names.at(seat)) != personKey(ours.names.at(1 - seat))) {
            ours.names.at(seat) = theirs.names.at(seat);
        }
    }
}

void merge(Progress& ours, const std::vector<Progress>& others) {
    std::map<std::string, std::size_t> places;
    for (std::size_t place = 0; place < ours.learners.size(); ++place) {
        places.emplace(personKey(ours.learners[place].name), place);
    }
    for (const Progress& theirs : others) {
        merge(ours.settings, theirs.settings);
        ours.lessons.insert(theirs.lessons.begin(), theirs.lessons.end());
        // Newcomers go last, because the first learner is taken to be the usual player here.
        for (const Learner& learner : theirs.learners) {
            const auto [known, isNew] =
                places.emplace(personKey(learner.name), ours.learners.size());
            isNew ? ours.learners.push_back(learner) : merge(ours.learners[known->second], learner);
        }
        addMissingLines(ours.otherLines, theirs.otherLines);
    }
}

/// The header of a progress file, if `line` is one. `cat` may have joined it to a record's "end".
std::optional<std::string_view> progressHeaderOn(std::string_view line) {
    line.remove_prefix(startsWithIgnoringCase(line, "end") ? 3 : 0);
    line.remove_prefix(line.starts_with(byteOrderMark) ? byteOrderMark.size() : 0);
    const bool isProgress = startsWithIgnoringCase(line, "connect4") &&
                            keywordOf(line).starts_with("connect4-progress-v");
    return isProgress ? std::optional(line) : std::nullopt;
}

/// A part of the imported text. The first has only games. Each later one has a progress file, and
/// then any number of games.
struct Section {
    std::string_view::iterator start;
    int linesBefore;
};

/// A progress file starts at the comments above its header.
std::vector<Section> sectionsOf(std::string_view text) {
    std::vector<Section> sections{{text.begin(), 0}};
    Section afterLastField = sections.front();
    LineCursor lines(text);
    while (const std::optional<Line> line = lines.next()) {
        if (const std::optional<std::string_view> header = progressHeaderOn(line->text)) {
            sections.push_back(header == line->text ? afterLastField
                                                    : Section{header->begin(), line->number - 1});
        }
        if (!line->isComment()) {
            afterLastField = {lines.position(), line->number};
        }
    }
    return sections;
}

struct Contents {
    std::vector<SavedGame> games;
    int damagedGames = 0;
    std::vector<Progress> progress;
};

Contents contentsOf(std::string_view text) try {
    Contents contents;
    const std::vector<Section> sections = sectionsOf(text);
    for (std::size_t i = 0; i < sections.size(); ++i) {
        const auto [start, linesBefore] = sections[i];
        auto end = i + 1 < sections.size() ? sections[i + 1].start : text.end();
        RecordReader records({start, end});
        while (const Record* const record = records.next()) {
            if (record->entry.number > 0) {
                end = std::min(end, record->text.begin());  // The progress ends at the first game.
                record->damage ? void(++contents.damagedGames)
                               : contents.games.push_back(record->entry.saved);
            }
        }
        if (i > 0) {
            contents.progress.push_back(parseProgress({start, end}, linesBefore));
        }
    }
    return contents;
} catch (const std::invalid_argument& error) {
    throw std::runtime_error(
        fmt::format("the progress in that file is damaged at line {}", error.what()));
}

}  // namespace

Imported importFile(const ProgressFile& into, std::string bytes) {
    const Contents contents = contentsOf(decodeText(std::move(bytes)));
    Imported imported{.hasProgress = !contents.progress.empty(), .damaged = contents.damagedGames};
    const auto addGames = [&] {
        imported.added = contents.games.empty() ? 0 : into.archive().addMissing(contents.games);
        imported.knownAlready = static_cast<int>(contents.games.size()) - imported.added;
    };
    if (imported.hasProgress) {
        // The games are added within this change, so damage in either file leaves both untouched.
        into.change([&](Progress& ours) {
            merge(ours, contents.progress);
            addGames();
        });
    } else if (contents.games.empty() && contents.damagedGames == 0) {
        throw std::runtime_error("that file has neither saved games nor progress");
    } else {
        addGames();
    }
    return imported;
}

}  // namespace connect4
