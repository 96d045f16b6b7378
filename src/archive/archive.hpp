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
/// that doesn't exist has no games. Failures are std::runtime_error and change nothing.
class Archive {
public:
    /// Takes a message such as "games.txt:41: move 7: column 4 is full; game skipped". It may be
    /// empty.
    using DamageReport = std::function<void(const std::string&)>;

    enum class MissingFolder { Refuse, Create };

    struct Receipt {
        int number = 0;
        bool replaced = false;
        /// Other games have this one's name and date, so only its number finds it for certain.
        bool keyIsShared = false;
    };

    Archive(std::filesystem::path path, DamageReport report,
            std::shared_ptr<Storage> storage = fileStorage(),
            MissingFolder missingFolder = MissingFolder::Refuse);

    const std::filesystem::path& path() const { return path_; }
    const std::shared_ptr<Storage>& storage() const { return storage_; }

    /// Another file, used in the same way.
    Archive elsewhere(std::filesystem::path path) const {
        return {std::move(path), report_, storage_};
    }

    /// Visits the good records in order. Damage goes to `report` instead, if that is given.
    void forEach(const std::function<void(const NumberedGame&)>& visit,
                 const DamageReport& report = {}) const;

    /// The same for the last 16 MB, which is over 100,000 games, so that it is quick however long
    /// the file is. It gives no numbers, and passes over damage.
    void forEachRecent(const std::function<void(const SavedGame&)>& visit) const;

    /// Throws if there is no such game, or it is damaged.
    NumberedGame at(int number) const;

    /// Takes the place of `earlier` if that is still in the file unchanged, and otherwise appends.
    Receipt save(const SavedGame& saved, const std::optional<NumberedGame>& earlier = {}) const;

    /// Adds them all in one change, and returns the number of the first.
    int append(std::span<const SavedGame> games) const;

    /// Adds, in one change, those of the games that the file lacks, and returns how many. Equal
    /// records are all kept, so the file ends with as many of each as either side had.
    int addMissing(std::span<const SavedGame> games) const;

    /// The latest record of the same game in the same room, however far it had come then.
    std::optional<NumberedGame> copyOf(const SavedGame& roomGame) const;
    /// Saves a room's game in place of that record, unless the record is up to date.
    void keepCopy(SavedGame roomGame) const;

    /// Throws if that game no longer has that number.
    void remove(const NumberedGame& entry) const;
    /// Undoes remove(): the game gets its number back, or goes last if the file is now shorter.
    void restore(const NumberedGame& entry) const;

    /// For this file, or one beside it.
    std::unique_ptr<Storage::Lock> lockToSave(const std::filesystem::path& file) const;

private:
    /// With `most`, only about that many bytes from the end.
    std::string read(std::size_t most = maxFileBytes) const;
    std::string shownPath() const;

    /// Reports the damage in `text`, visits its good records, and returns how many it has in all.
    int scan(std::string_view text, const std::function<void(const Record&)>& visit) const;

    std::filesystem::path path_;
    DamageReport report_;
    std::shared_ptr<Storage> storage_;
    MissingFolder missingFolder_;
};

}  // namespace connect4
