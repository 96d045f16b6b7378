#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "archive/saved_game.hpp"
#include "storage/storage.hpp"

namespace connect4 {

struct Record;

/// A saved-games file. Each call reads it afresh, so other processes may use it in between. A file
/// that doesn't exist has no games. A failure throws std::runtime_error and changes nothing.
class Archive {
public:
    /// Receives a message such as "games.txt:41: move 7: column 4 is full; game skipped". With an
    /// empty function, damage is not reported.
    using DamageReport = std::function<void(const std::string&)>;

    /// What a save does if the file's folder doesn't exist.
    enum class MissingFolder { Refuse, Create };

    /// Where save() has put a game.
    struct Receipt {
        int number = 0;
        bool replaced = false;
        /// True if another game has the same keyName() and date, so that only the number is sure to
        /// find this game.
        bool keyIsShared = false;
    };

    Archive(std::filesystem::path path, DamageReport report,
            std::shared_ptr<Storage> storage = fileStorage(),
            MissingFolder missingFolder = MissingFolder::Refuse)
        : path_(std::move(path)),
          report_(std::move(report)),
          storage_(std::move(storage)),
          missingFolder_(missingFolder) {}

    const std::filesystem::path& path() const { return path_; }
    const std::shared_ptr<Storage>& storage() const { return storage_; }

    /// The archive in another file, with the same storage and the same damage report.
    Archive elsewhere(std::filesystem::path path) const {
        return {std::move(path), report_, storage_};
    }

    /// Visits the undamaged games in order. A `report` replaces the archive's own for this call.
    void forEach(const std::function<void(const NumberedGame&)>& visit,
                 const DamageReport& report = {}) const;

    /// Visits the games in the file's last 16 MB, which is over 100,000 games, so that it is quick
    /// however long the file is. It reports no damage.
    void forEachRecent(const std::function<void(const SavedGame&)>& visit) const;

    /// Throws if there is no game with that number, or the game is damaged.
    NumberedGame at(int number) const;

    /// Replaces `earlier` if that game is still in the file unchanged, and otherwise appends.
    Receipt save(const SavedGame& saved, const std::optional<NumberedGame>& earlier = {}) const;

    /// Adds all the games in one write, and returns the number of the first.
    int append(std::span<const SavedGame> games) const;

    /// Adds, in one write, those of the games that the file lacks, and returns how many. Equal
    /// games are counted, so the file ends with as many of each as it or `games` had.
    int addMissing(std::span<const SavedGame> games) const;

    /// The latest record of the same game in the same room, however far the game had come then.
    std::optional<NumberedGame> copyOf(const SavedGame& roomGame) const;
    /// Saves a room's game in place of its copyOf(), unless that record is up to date.
    void keepCopy(SavedGame roomGame) const;

    /// Throws if that game no longer has that number. Comments inside its record stay in the file.
    void remove(const NumberedGame& entry) const;
    /// Undoes remove(): the game gets its number back, or goes last if the file is now shorter.
    void restore(NumberedGame entry) const;

    /// Locks this file or one beside it, after making their folder if that is allowed.
    std::unique_ptr<Storage::Lock> lockToSave(const std::filesystem::path& file) const;

private:
    /// The file as UTF-8. Of a longer file, it returns only about the last `mostBytes`.
    std::string read(std::size_t mostBytes = maxFileBytes) const;
    std::string shownPath() const;

    /// Visits the undamaged records of `text`, and returns how many records it has in all.
    int scan(std::string_view text, const DamageReport& report,
             const std::function<void(const Record&)>& visit) const;

    std::filesystem::path path_;
    DamageReport report_;
    std::shared_ptr<Storage> storage_;
    MissingFolder missingFolder_;
};

}  // namespace connect4
