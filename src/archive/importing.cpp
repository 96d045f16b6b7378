#include "archive/importing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "archive/archive_text.hpp"
#include "archive/record_reader.hpp"
#include "players/name.hpp"
#include "rules/position_key.hpp"
#include "text/unicode.hpp"

namespace connect4 {
namespace {

// Two records of one person may share a past, so a sum would count it twice. Where both speak, the
// one with more evidence behind it is kept. Ties are broken by the records themselves, so that the
// result is the same whichever of the two is imported.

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
    return std::ranges::max(
        a, b, {}, [](Rating rating) { return std::pair(-rating.deviation, rating.value); });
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

/// Every day of either history, and last, as the present rating, the better founded of their two.
std::vector<DaysRating> joinedRatings(const Learner& a, const Learner& b) {
    const Learner& surer = std::ranges::max(a, b, {}, evidenceForPuzzleRating);
    if (surer.puzzleRatings.empty()) {
        return {};
    }
    const DaysRating present = surer.puzzleRatings.back();
    std::map<Date, Rating> byDay;
    for (const Learner* const learner : {&a, &b}) {
        for (const auto& [day, rating] : learner->puzzleRatings) {
            Rating& kept = byDay.try_emplace(day, rating).first->second;
            kept = surerOf(kept, rating);
        }
    }
    byDay.erase(present.day);
    std::vector<DaysRating> joined;
    joined.reserve(byDay.size() + 1);
    for (const auto& [day, rating] : byDay) {
        joined.push_back({day, rating});
    }
    joined.push_back(present);
    return joined;
}

/// For each position, the drill that has been solved more often in a row. The first due is first.
std::vector<Drill> joinedDrills(const std::vector<Drill>& a, const std::vector<Drill>& b) {
    std::map<std::string, Drill> byPosition;
    for (const std::vector<Drill>* const drills : {&a, &b}) {
        for (const Drill& drill : *drills) {
            Drill& kept =
                byPosition.try_emplace(positionKey(drill.position()), drill).first->second;
            kept = std::ranges::max(kept, drill, {}, [](const Drill& one) {
                return std::tuple(one.streak, one.due, one.isDeep, one.game.moveString());
            });
        }
    }
    std::vector<Drill> joined;
    joined.reserve(byPosition.size());
    for (const auto& [position, drill] : byPosition) {
        joined.push_back(drill);
    }
    std::ranges::stable_sort(joined, {}, &Drill::due);
    return joined;
}

/// Of two answers to one position either will do, because both win.
OpeningRecord joinedOpenings(const OpeningRecord& a, const OpeningRecord& b) {
    std::vector<Game> answers = a.answers;
    answers.insert(answers.end(), b.answers.begin(), b.answers.end());
    std::ranges::sort(answers, {}, &Game::moveString);
    std::set<std::string> positions;
    OpeningRecord joined{std::max(a.best, b.best), std::max(a.wins, b.wins)};
    for (const Game& game : answers) {
        if (positions.insert(positionKey(game.upTo(game.moveCount() - 1))).second) {
            joined.answers.push_back(game);
        }
    }
    return joined;
}

/// Two streaks that overlap or touch are one. If a day was missed in between, the earlier is over.
DailyRecord joinedStreaks(const DailyRecord& a, const DailyRecord& b) {
    const auto [earlier, later] = std::ranges::minmax(a, b, {}, [](const DailyRecord& record) {
        return std::pair(record.solved, record.streak);
    });
    DailyRecord joined{std::max(a.tried, b.tried), later.solved, later.streak};
    if (earlier.streak > 0) {
        const auto gap =
            std::chrono::sys_days(later.solved) - std::chrono::sys_days(earlier.solved);
        if (const auto days = static_cast<int>(gap.count()); days <= later.streak) {
            joined.streak = std::max(later.streak, earlier.streak + days);
        }
    }
    return joined;
}

void merge(Learner& ours, const Learner& theirs) {
    if (ours == theirs) {
        return;
    }
    if (theirs.strength) {
        ours.strength = surerOf(ours.strength.value_or(*theirs.strength), *theirs.strength);
    }
    // The ratings are weighed by the themes, so those are merged afterwards.
    ours.puzzleRatings = joinedRatings(ours, theirs);
    for (const auto& [theme, score] : theirs.themes) {
        ours.themes[theme] = std::ranges::max(ours.themes[theme], score, {}, [](ThemeScore one) {
            return std::pair(one.tried, one.solved);
        });
    }
    ours.drills = joinedDrills(ours.drills, theirs.drills);
    ours.daily = joinedStreaks(ours.daily, theirs.daily);
    ours.opening = joinedOpenings(ours.opening, theirs.opening);
    addMissingLines(ours.otherLines, theirs.otherLines);
}

/// A setting is a choice and not a record, so one that was changed on this device stays.
void merge(Settings& ours, const Settings& theirs) {
    const auto takeIfUnchanged = [&](auto... fields) {
        ((ours.*fields = ours.*fields == Settings().*fields ? theirs.*fields : ours.*fields), ...);
    };
    takeIfUnchanged(&Settings::level, &Settings::computerStarts, &Settings::size,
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
        // Newcomers go last, because the first is taken to be the usual player here.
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

struct Contents {
    std::vector<SavedGame> games;
    int damagedGames = 0;
    std::vector<Progress> progress;

    /// `text` is any number of games, after the whole of one progress file if `hasProgress`.
    void read(std::string_view text, bool hasProgress, int linesBefore) {
        std::optional<std::string_view> beforeGames;
        RecordReader records(text);
        while (const Record* const record = records.next()) {
            if (record->entry.number > 0) {
                beforeGames =
                    beforeGames.value_or(std::string_view(text.begin(), record->text.begin()));
                record->damage ? void(++damagedGames) : games.push_back(record->entry.saved);
            }
        }
        if (hasProgress) {
            progress.push_back(parseProgress(beforeGames.value_or(text), linesBefore));
        }
    }
};

/// Cuts the text where each progress file starts, which is at the comments above its header.
/// Throws as parseProgress() does.
Contents contentsOf(std::string_view text) {
    struct Place {
        std::string_view::const_iterator at;
        int linesBefore;
    };
    Contents contents;
    Place start{text.begin(), 0};
    Place afterLastField = start;
    bool hasProgress = false;
    LineCursor lines(text);
    while (const std::optional<Line> line = lines.next()) {
        if (const std::optional<std::string_view> header = progressHeaderOn(line->text)) {
            const Place cut =
                header == line->text ? afterLastField : Place{header->begin(), line->number - 1};
            contents.read({start.at, cut.at}, std::exchange(hasProgress, true), start.linesBefore);
            start = cut;
        }
        if (!line->isComment()) {
            afterLastField = {text.begin() + (lines.position() - text.data()), line->number};
        }
    }
    contents.read({start.at, text.end()}, hasProgress, start.linesBefore);
    return contents;
}

}  // namespace

Imported importFile(const ProgressFile& into, std::string bytes) {
    Contents contents;
    try {
        contents = contentsOf(decodeText(std::move(bytes)));
    } catch (const std::invalid_argument& error) {
        throw std::runtime_error(
            fmt::format("the progress in that file is damaged at line {}", error.what()));
    }
    Imported imported{.hasProgress = !contents.progress.empty(), .damaged = contents.damagedGames};
    const auto addGames = [&] {
        imported.added = contents.games.empty() ? 0 : into.archive().addMissing(contents.games);
        imported.knownAlready = static_cast<int>(contents.games.size()) - imported.added;
    };
    if (imported.hasProgress) {
        // The games go in here, so that damage in either of our two files leaves both as they are.
        into.change([&](Progress& ours) {
            merge(ours, contents.progress);
            addGames();
        });
    } else {
        addGames();
    }
    if (!imported.hasProgress && !imported.hasGames()) {
        throw std::runtime_error("that file has neither saved games nor progress");
    }
    return imported;
}

}  // namespace connect4
