#include "site/migration.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <tuple>
#include <utility>

#include "archive/importing.hpp"
#include "archive/record_reader.hpp"

// Each merge is a three-way merge: `theirs` is release 3's entry as it is now, `taken` is that
// entry as it was last imported, and `ours` is what this release has made of it since.

namespace connect4::app::site {
namespace {

using Path = Storage::Path;

/// The copies of the entries are in this folder, under their own names.
constexpr std::string_view takenFolder = "release-3";

std::string textOf(const std::string& value) {
    return value.substr(value.find('\n') + 1);
}

std::vector<NumberedGame> gamesIn(std::string_view text) {
    std::vector<NumberedGame> games;
    RecordReader records(text);
    while (const Record* const record = records.next()) {
        if (!record->damage) {
            games.push_back(record->entry);
        }
    }
    return games;
}

/// True if `later` has all the moves of `earlier`, and perhaps more.
bool continues(const SavedGame& later, const SavedGame& earlier) {
    return later.game.size() == earlier.game.size() &&
           later.game.moveString().starts_with(earlier.game.moveString());
}

void mergeGames(const Archive& ours, std::string_view takenText, std::string_view theirText) {
    // For each record, how many more of it were taken than are left here.
    std::map<std::string, int> removedHere;
    std::map<int, NumberedGame> taken;
    for (const NumberedGame& entry : gamesIn(takenText)) {
        ++removedHere[formatRecord(entry.saved)];
        taken.emplace(entry.number, entry);
    }
    ours.forEach([&](const NumberedGame& entry) { --removedHere[formatRecord(entry.saved)]; });

    std::vector<SavedGame> wanted;
    for (const auto& [number, theirs] : gamesIn(theirText)) {
        if (removedHere[formatRecord(theirs)]-- > 0) {
            continue;
        }
        // A game that was played on or renamed is saved in the place of its earlier record.
        if (const auto earlier = taken.find(number); earlier != taken.end() &&
                                                     earlier->second.saved != theirs &&
                                                     continues(theirs, earlier->second.saved)) {
            if (removedHere[formatRecord(earlier->second.saved)] <= 0) {
                ours.save(theirs, earlier->second);
            } else if (theirs.game == earlier->second.saved.game) {
                continue;
            }
        }
        wanted.push_back(theirs);
    }
    ours.addMissing(wanted);
}

void mergeProgress(const ProgressFile& file, const Progress& taken, Progress theirs) {
    const Settings chosen = std::exchange(theirs.settings, {});
    // A learner who has done nothing new must not come back beside the one who took their progress.
    std::erase_if(theirs.learners, [&](const Learner& learner) {
        return std::ranges::count(taken.learners, learner) > 0;
    });
    importFile(file, formatProgress(theirs));
    file.change([&](Progress& ours) {
        const auto takeIfChanged = [&](auto... fields) {
            ((ours.settings.*fields = chosen.*fields == taken.settings.*fields
                                          ? ours.settings.*fields
                                          : chosen.*fields),
             ...);
        };
        takeIfChanged(&Settings::names, &Settings::level, &Settings::computerStarts,
                      &Settings::size, &Settings::savesEveryGame, &Settings::warns,
                      &Settings::animates);
    });
}

class Migration {
public:
    explicit Migration(const api::Home& home)
        : home_(home), storage_(*home.archive.storage()), journalFolder_(home.journalFolder) {}

    void take(const OldEntry& entry) {
        const Path file = fileOf(entry);
        const std::optional<std::string> taken = storage_.read(takenFolder / file);
        const bool isJournal = file.parent_path() == journalFolder_;
        // Another tab may have read a later state of the game, and stored it first.
        if (taken == entry.value || (isJournal && taken > entry.value)) {
            return;
        }
        const std::string theirs = textOf(entry.value);
        const std::string before = textOf(taken.value_or(""));
        if (!taken && !storage_.read(file)) {
            write(file, theirs);
        } else if (isJournal) {
            mergeGameInProgress(file, before, theirs);
        } else if (file == home_.archive.path()) {
            mergeGames(home_.archive, before, theirs);
        } else if (file == home_.progressFile().path()) {
            mergeProgress(home_.progressFile(), parseProgress(before), parseProgress(theirs));
        }
        write(takenFolder / file, entry.value);
    }

    /// Release 3 removes a game's entry when it saves the game or moves it to another entry. But an
    /// entry also goes when any app clears localStorage, so our file is deleted only if its
    /// moves are found in another entry.
    void dropGamesThatMoved(const std::vector<OldEntry>& entries) {
        for (const Path& copy : storage_.filesIn(takenFolder / journalFolder_)) {
            const Path file = journalFolder_ / copy.filename();
            const auto isItsEntry = [&](const OldEntry& entry) { return fileOf(entry) == file; };
            const std::optional<InterruptedGame> ours =
                std::ranges::any_of(entries, isItsEntry) ? std::nullopt : followerOf(file);
            if (ours) {
                dropIfFound(*ours, gamesIn(textOf(storage_.read(copy).value())), entries);
            }
        }
    }

private:
    /// Release 3 puts one game after another in its entry for the last finished game, so each of
    /// them gets a file of its own, which is named after the entry's time.
    Path fileOf(const OldEntry& entry) const {
        if (entry.name != journalFolder_ / "game-last-finished.txt") {
            return entry.name;
        }
        std::string time = entry.value.substr(0, entry.value.find('\n'));
        std::erase_if(time, [](char c) { return c < '0' || c > '9'; });
        return journalFolder_ / ("game-finished-" + time + ".txt");
    }

    /// The file for release 3's version of a game in which the two releases' moves differ.
    static Path forkOf(Path file) { return file.replace_filename(file.stem() += "-fork.txt"); }

    /// Our game that tracks that file's entry, if it is still here: the fork, if there is one.
    std::optional<InterruptedGame> followerOf(const Path& file) const {
        const auto fork = home_.journal().find(InterruptedGame{{}, forkOf(file)}.id());
        return fork ? fork : home_.journal().find(InterruptedGame{{}, file}.id());
    }

    void mergeGameInProgress(const Path& file, std::string_view takenText,
                             const std::string& theirText) {
        const std::optional<InterruptedGame> ours = followerOf(file);
        const std::vector<NumberedGame> taken = gamesIn(takenText);
        const std::vector<NumberedGame> records = gamesIn(theirText);
        if (!ours || (ours->bookmark && ours->bookmark->isDeleted) || taken.empty() ||
            records.empty()) {
            return;
        }
        const SavedGame& theirs = records.front().saved;
        const bool wasPlayedHere = ours->current.game != taken.front().saved.game;
        if ((wasPlayedHere || ours->current.result().isOver()) &&
            continues(ours->current, theirs)) {
            return;
        }
        if (!wasPlayedHere || continues(theirs, ours->current)) {
            write(ours->file, theirText);
        } else {
            // If the fork was played on here too, it moves aside for the next one.
            if (ours->file != file) {
                home_.journal().write(*ours);
            }
            write(forkOf(file), theirText);
        }
    }

    void dropIfFound(const InterruptedGame& ours, const std::vector<NumberedGame>& taken,
                     const std::vector<OldEntry>& entries) {
        if (taken.empty() || !ours.isWorthResuming()) {
            return;
        }
        const SavedGame& last = taken.front().saved;
        const auto hasItsMoves = [&](const NumberedGame& other) {
            return std::tie(other.saved.date, other.saved.time) >= std::tie(last.date, last.time) &&
                   continues(other.saved, ours.current);
        };
        if (std::ranges::any_of(entries, [&](const OldEntry& entry) {
                return std::ranges::any_of(gamesIn(textOf(entry.value)), hasItsMoves);
            })) {
            storage_.lock(ours.file)->remove();
        }
    }

    void write(const Path& file, std::string_view text) { storage_.lock(file)->replace(text); }

    const api::Home& home_;
    Storage& storage_;
    Path journalFolder_;
};

}  // namespace

void migrate(const api::Home& home, const std::vector<OldEntry>& entries) {
    Migration migration(home);
    for (const OldEntry& entry : entries) {
        try {
            migration.take(entry);
        } catch (const std::exception&) {
            continue;  // The entry stays in localStorage, and no copy says that it was taken.
        }
    }
    migration.dropGamesThatMoved(entries);
}

}  // namespace connect4::app::site
