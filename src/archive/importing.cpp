#include "archive/importing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "archive/archive_text.hpp"
#include "archive/record_reader.hpp"
#include "text/unicode.hpp"

namespace connect4 {
namespace {

/// Two records that differ only in their comments are the same game.
std::string identityOf(SavedGame saved) {
    saved.otherLines.clear();
    return formatRecord(saved);
}

void addMissingLines(std::string& ours, std::string_view theirs) {
    const std::string before = '\n' + ours;
    for (const std::string_view line : splitLines(theirs)) {
        if (before.find(fmt::format("\n{}\n", line)) == std::string::npos) {
            ours += fmt::format("{}\n", line);
        }
    }
}

void addMissingRatings(std::vector<DaysRating>& ours, const std::vector<DaysRating>& theirs) {
    for (const DaysRating& day : theirs) {
        if (std::ranges::count(ours, day.day, &DaysRating::day) == 0) {
            ours.insert(std::ranges::find_if(
                            ours, [&](const DaysRating& own) { return own.day > day.day; }),
                        day);
        }
    }
}

/// Two records of one person may share a past, so where both speak, the one with more behind it is
/// kept. A sum would count that past twice.
void merge(Learner& ours, const Learner& theirs) {
    if (theirs.strength &&
        (!ours.strength || theirs.strength->deviation < ours.strength->deviation)) {
        ours.strength = theirs.strength;
    }
    addMissingRatings(ours.puzzleRatings, theirs.puzzleRatings);
    for (const auto& [theme, score] : theirs.themes) {
        ours.themes[theme] = std::ranges::max(ours.themes[theme], score, {}, &ThemeScore::tried);
    }
    for (const Drill& drill : theirs.drills) {
        const auto own = std::ranges::find(ours.drills, drill.game, &Drill::game);
        if (own == ours.drills.end()) {
            ours.drills.push_back(drill);
        } else if (drill.due > own->due) {
            *own = drill;
        }
    }
    if (std::tie(theirs.daily.tried, theirs.daily.solved) >
        std::tie(ours.daily.tried, ours.daily.solved)) {
        ours.daily = theirs.daily;
    }
    addMissingLines(ours.otherLines, theirs.otherLines);
}

void merge(Progress& ours, const Progress& theirs) {
    if (ours.settings == Settings()) {
        ours.settings = theirs.settings;
    }
    ours.lessons.insert(theirs.lessons.begin(), theirs.lessons.end());
    // Newcomers go last, because the first is taken to be the usual player here.
    for (const Learner& learner : theirs.learners) {
        Learner* const known = ours.find(learner.name);
        known == nullptr ? ours.learners.push_back(learner) : merge(*known, learner);
    }
    addMissingLines(ours.otherLines, theirs.otherLines);
}

Imported importProgress(const ProgressFile& into, std::string_view text) {
    try {
        into.change([theirs = parseProgress(text)](Progress& ours) { merge(ours, theirs); });
        return {.isProgress = true};
    } catch (const std::invalid_argument& error) {
        throw std::runtime_error(
            fmt::format("that progress file is damaged at line {}", error.what()));
    }
}

/// Equal records are all kept, so the archive ends with as many of each as either side had.
Imported addMissingGames(const Archive& archive, std::span<const SavedGame> games) {
    std::map<std::string, int> unmatched;
    archive.forEach([&](const NumberedGame& entry) { ++unmatched[identityOf(entry.saved)]; });
    std::vector<SavedGame> missing;
    for (const SavedGame& saved : games) {
        if (unmatched[identityOf(saved)]-- <= 0) {
            missing.push_back(saved);
        }
    }
    if (!missing.empty()) {
        archive.append(missing);
    }
    return {.added = static_cast<int>(missing.size()),
            .knownAlready = static_cast<int>(games.size() - missing.size())};
}

}  // namespace

Imported importFile(const ProgressFile& into, std::string bytes) {
    const std::string text = decodeText(std::move(bytes));
    std::vector<SavedGame> games;
    int damaged = 0;
    RecordReader records(text);
    while (const Record* const record = records.next()) {
        if (!record->damage) {
            games.push_back(record->entry.saved);
        } else if (record->entry.number > 0) {
            ++damaged;
        }
    }
    if (games.empty() && damaged == 0) {
        if (lowerAscii(text).find("connect4 progress") == std::string::npos) {
            throw std::runtime_error("that file has neither saved games nor progress");
        }
        return importProgress(into, text);
    }
    Imported imported = addMissingGames(into.archive(), games);
    imported.damaged = damaged;
    return imported;
}

}  // namespace connect4
