#include "archive/archive.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

#include "archive/archive_text.hpp"
#include "archive/record_reader.hpp"
#include "players/name.hpp"
#include "text/unicode.hpp"

namespace connect4 {
namespace {

/// Two records that differ only in their comments are the same game.
std::string identityOf(SavedGame saved) {
    saved.otherLines.clear();
    return formatRecord(saved);
}

}  // namespace

Archive::Archive(std::filesystem::path path, DamageReport report, std::shared_ptr<Storage> storage,
                 MissingFolder missingFolder)
    : path_(std::move(path)),
      report_(report ? std::move(report) : [](const std::string& /*damage*/) {}),
      storage_(std::move(storage)),
      missingFolder_(missingFolder) {}

void Archive::forEach(const std::function<void(const NumberedGame&)>& visit,
                      const DamageReport& report) const {
    Archive(path_, report ? report : report_, storage_).scan(read(), [&](const Record& record) {
        visit(record.entry);
    });
}

void Archive::forEachRecent(const std::function<void(const SavedGame&)>& visit) const {
    constexpr std::size_t recentBytes = std::size_t{16} << 20;
    Archive(path_, {}, storage_).scan(read(recentBytes), [&](const Record& record) {
        visit(record.entry.saved);
    });
}

NumberedGame Archive::at(int number) const {
    std::optional<NumberedGame> found;
    const int count = scan(read(), [&](const Record& record) {
        if (record.entry.number == number) {
            found = record.entry;
        }
    });
    if (found) {
        return *found;
    }
    if (number >= 1 && number <= count) {
        throw std::runtime_error(fmt::format(
            "game {} is damaged; mend or remove it in {} with a text editor", number, shownPath()));
    }
    throw std::runtime_error(fmt::format("there is no game {}: {} has {}", number, shownPath(),
                                         count == 0 ? "none" : fmt::format("only {}", count)));
}

Archive::Receipt Archive::save(const SavedGame& saved,
                               const std::optional<NumberedGame>& earlier) const {
    const auto file = lockToSave(path_);
    std::string text = read();

    Receipt receipt;
    std::string_view earlierText;
    NameMatcher sameName(saved.keyName());
    const auto sharesKey = [&](const SavedGame& other) {
        return other.date == saved.date && sameName.matches(other.keyName());
    };
    int sharingKey = 0;
    const int count = scan(text, [&](const Record& record) {
        sharingKey += sharesKey(record.entry.saved) ? 1 : 0;
        // Of two equal records, prefer the one that is still in the same place.
        if (earlier && record.entry.saved == earlier->saved &&
            (!receipt.replaced || record.entry.number == earlier->number)) {
            receipt = {record.entry.number, true};
            earlierText = record.text;
        }
    });

    if (!receipt.replaced) {
        receipt.number = count + 1;
        appendRecord(text, saved);
    } else if (saved != earlier->saved) {
        replaceRecord(text, earlierText, saved);
    }
    receipt.keyIsShared = sharingKey > (receipt.replaced && sharesKey(earlier->saved) ? 1 : 0);
    if (!receipt.replaced || saved != earlier->saved) {
        file->replace(text);
    }
    return receipt;
}

int Archive::append(std::span<const SavedGame> games) const {
    const auto file = lockToSave(path_);
    std::string text = read();
    const int count = scan(text, [](const Record& /*record*/) {});
    for (const SavedGame& saved : games) {
        appendRecord(text, saved);
    }
    file->replace(text);
    return count + 1;
}

int Archive::addMissing(std::span<const SavedGame> games) const {
    const auto file = lockToSave(path_);
    std::string text = read();
    std::map<std::string, int> unmatched;
    scan(text, [&](const Record& record) { ++unmatched[identityOf(record.entry.saved)]; });
    int added = 0;
    for (const SavedGame& saved : games) {
        if (unmatched[identityOf(saved)]-- <= 0) {
            appendRecord(text, saved);
            ++added;
        }
    }
    if (added > 0) {
        file->replace(text);
    }
    return added;
}

std::optional<NumberedGame> Archive::copyOf(const SavedGame& roomGame) const {
    std::optional<NumberedGame> found;
    forEachRecent([&](const SavedGame& saved) {
        if (saved.roomGame == roomGame.roomGame) {
            found = {0, saved};
        }
    });
    return found;
}

void Archive::keepCopy(SavedGame roomGame) const {
    const std::optional<NumberedGame> earlier = copyOf(roomGame);
    if (!earlier) {
        // This looks again under the lock, in case another tab has just saved it.
        addMissing({&roomGame, 1});
    } else if (!earlier->saved.standsAs(roomGame)) {
        roomGame.otherLines = earlier->saved.otherLines;
        save(roomGame, earlier);
    }
}

void Archive::remove(const NumberedGame& entry) const {
    const auto file = storage_->lock(path_);
    std::string text = read();
    RecordReader records(text);
    while (const Record* const record = records.next()) {
        if (record->entry.number == entry.number && !record->damage &&
            record->entry.saved == entry.saved) {
            removeRecord(text, record->text);
            file->replace(text);
            return;
        }
    }
    throw std::runtime_error(fmt::format("game {} of {} has just changed; nothing was deleted",
                                         entry.number, shownPath()));
}

void Archive::restore(const NumberedGame& entry) const {
    const auto file = lockToSave(path_);
    std::string text = read();
    RecordReader records(text);
    const Record* next = records.next();
    while (next != nullptr && (next->damage || next->entry.number < entry.number)) {
        next = records.next();
    }
    restoreRecord(text, next == nullptr ? std::string_view() : next->text, entry.saved);
    file->replace(text);
}

std::unique_ptr<Storage::Lock> Archive::lockToSave(const std::filesystem::path& file) const {
    if (missingFolder_ == MissingFolder::Create) {
        storage_->makeFolder(path_.parent_path());
    }
    return storage_->lock(file);
}

std::string Archive::read(std::size_t most) const {
    std::string bytes = storage_->read(path_).value_or("");
    // The first bytes tell the encoding, and an even cut splits no unit of UTF-16.
    if (constexpr std::size_t start = 64; bytes.size() > most + start) {
        bytes.erase(start, (bytes.size() - most - start) / 2 * 2);
    }
    try {
        return decodeArchive(std::move(bytes));
    } catch (const std::invalid_argument& error) {
        throw std::runtime_error(fmt::format("{} {}", shownPath(), error.what()));
    }
}

std::string Archive::shownPath() const {
    return printable(path_.native());
}

int Archive::scan(std::string_view text, const std::function<void(const Record&)>& visit) const {
    constexpr int maxReports = 100;
    int count = 0;
    int damaged = 0;
    RecordReader records(text);
    while (const Record* const record = records.next()) {
        count = std::max(count, record->entry.number);
        if (!record->damage) {
            visit(*record);
        } else if (++damaged <= maxReports) {
            report_(fmt::format("{}:{}: {}; {}skipped", shownPath(), record->damage->line,
                                record->damage->reason, record->entry.number == 0 ? "" : "game "));
        }
    }
    if (damaged > maxReports) {
        report_(fmt::format("{}: {} more were skipped", shownPath(), damaged - maxReports));
    }
    return count;
}

}  // namespace connect4
