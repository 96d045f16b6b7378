#include "archive/journal.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <stdexcept>
#include <utility>

#include "archive/record_reader.hpp"
#include "text/encoding.hpp"
#include "text/number.hpp"
#include "text/pieces.hpp"
#include "text/unicode.hpp"

namespace connect4 {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view filePrefix = "game-";
constexpr std::string_view lastFinishedId = "last-finished";
/// These start the lines after the records: comments, which a reader of saved games passes over.
constexpr std::string_view hostingLabel = "\n# hosted: ";
constexpr std::string_view roomLabel = "\n# room: ";
constexpr std::string_view optionsLabel = "\n# options:";
constexpr std::string_view bookmarkLabel = "\n# bookmark:";
constexpr std::string_view archiveLabel = "\n# saved-games file: ";
constexpr std::string_view pathPunctuation = "/._-~+,@";

/// The rest of the line with that label, or nothing.
std::string_view noteIn(std::string_view text, std::string_view label) {
    const std::size_t start = text.rfind(label);
    if (start == std::string_view::npos || start < text.rfind("\nend")) {
        return {};
    }
    text.remove_prefix(start + label.size());
    return trim(text.substr(0, findLineEnd(text)));
}

/// The guest's side, the port, the code, and the address if it is not all. The room follows.
std::string hostingNote(const JournalEntry& entry) {
    if (!entry.hosting) {
        return "";
    }
    return fmt::format("{}{} {} {} {}{}{}", hostingLabel,
                       entry.current.players.remoteSide() == Side::First ? "first" : "second",
                       entry.hosting->port, entry.hosting->code, entry.hosting->address, roomLabel,
                       entry.room);
}

void readHosting(std::string_view note, JournalEntry& entry) {
    const std::string safe = printable(note);
    const std::vector<std::string_view> words = splitWords(safe);
    if (const std::optional<int> port =
            words.size() >= 3 ? parseWholeNumber(words[1]) : std::nullopt) {
        entry.hosting = {std::string(words.size() > 3 ? words[3] : ""), *port,
                         std::string(words[2])};
        entry.current.players[words[0] == "first" ? Side::First : Side::Second].seat = Seat::Remote;
    }
}

std::string optionsNote(const AskedFor& askedFor) {
    return askedFor == AskedFor()
               ? ""
               : fmt::format("{}{}{}", optionsLabel, askedFor.autoSave ? " --save" : "",
                             askedFor.warns ? " --warn" : "");
}

/// A bookmark is written as "tally=2-0-1 ended deleted undone=45", or "none" in place of all these.
std::string bookmarkNote(const std::optional<Bookmark>& bookmark) {
    if (!bookmark) {
        return "";
    }
    const std::optional<Score>& tally = bookmark->tally;
    std::string words =
        tally ? fmt::format(" tally={}-{}-{}", tally->first, tally->second, tally->ties) : "";
    words += bookmark->hasEnded ? " ended" : "";
    words += bookmark->isDeleted ? " deleted" : "";
    words +=
        bookmark->undone.empty() ? "" : fmt::format(" undone={}", fmt::join(bookmark->undone, ""));
    return std::string(bookmarkLabel) + (words.empty() ? " none" : words);
}

Bookmark readBookmark(std::string_view note) {
    Bookmark bookmark;
    for (const std::string_view word : splitWords(note)) {
        const std::vector<std::string_view> parts = piecesOf(word, "=-");
        if (parts.size() == 4 && parts[0] == "tally") {
            const auto count = [&](std::size_t part) {
                return parseWholeNumber<std::uint16_t>(parts[part]).value_or(0);
            };
            bookmark.tally = {count(1), count(2), count(3)};
        } else if (parts.size() == 2 && parts[0] == "undone") {
            std::ranges::transform(parts[1], std::back_inserter(bookmark.undone),
                                   [](char digit) { return digit - '0'; });
        }
        bookmark.hasEnded = bookmark.hasEnded || word == "ended";
        bookmark.isDeleted = bookmark.isDeleted || word == "deleted";
    }
    return bookmark;
}

std::string fileNameOf(std::string_view id) {
    return fmt::format("{}{}.txt", filePrefix, id);
}

std::string idOf(const fs::path& file) {
    return file.stem().native().substr(filePrefix.size());
}

std::optional<JournalEntry> readEntry(Storage& storage, const fs::path& file) {
    const std::string text = storage.read(file).value_or("");
    RecordReader records(text);
    const Record* record = records.next();
    if (record == nullptr || record->damage) {
        return std::nullopt;
    }
    JournalEntry entry{record->entry.saved, std::nullopt,
                       percentDecoded(noteIn(text, archiveLabel))};
    readHosting(noteIn(text, hostingLabel), entry);
    entry.room = noteIn(text, roomLabel);
    const std::string_view options = noteIn(text, optionsLabel);
    entry.askedFor = {options.starts_with("--save"), options.ends_with("--warn")};
    if (const std::string_view note = noteIn(text, bookmarkLabel); !note.empty()) {
        entry.bookmark = readBookmark(note);
    }
    record = records.next();
    if (record != nullptr && !record->damage) {
        entry.origin = record->entry.saved;
    }
    return entry;
}

std::string formatEntry(const JournalEntry& entry) {
    return fmt::format("{}{}{}{}{}{}{}\n", formatRecord(entry.current),
                       entry.origin ? formatRecord(*entry.origin) : "", hostingNote(entry),
                       optionsNote(entry.askedFor), bookmarkNote(entry.bookmark), archiveLabel,
                       percentEncoded(entry.archive.native(), pathPunctuation));
}

}  // namespace

bool JournalEntry::isWorthResuming() const {
    if (!bookmark) {
        return true;
    }
    const bool awaitsSave = askedFor.autoSave && origin != current;
    return !bookmark->isDeleted &&
           (current.result().isOver() ? awaitsSave : !current.game.moves().empty());
}

bool InterruptedGame::isLastFinished() const {
    return id() == lastFinishedId;
}

std::string InterruptedGame::id() const {
    return idOf(file);
}

std::vector<InterruptedGame> Journal::entries() const {
    std::vector<InterruptedGame> games;
    for (const fs::path& file : storage_->filesIn(folder_)) {
        const auto lock =
            file.filename().native().starts_with(filePrefix) ? storage_->tryLock(file) : nullptr;
        const std::optional<JournalEntry> entry = lock ? readEntry(*storage_, file) : std::nullopt;
        if (entry) {
            games.push_back({*entry, file});
        }
    }
    return games;
}

std::vector<InterruptedGame> Journal::interruptedGames() const {
    std::vector<InterruptedGame> games = entries();
    std::erase_if(games, [](const InterruptedGame& game) { return !game.isWorthResuming(); });
    return games;
}

std::optional<InterruptedGame> Journal::find(std::string_view id) const {
    // Only the folder's own files are looked at, so no id can name another path.
    for (const fs::path& file : storage_->filesIn(folder_)) {
        if (file.filename() == fileNameOf(id)) {
            const std::optional<JournalEntry> entry = readEntry(*storage_, file);
            return entry ? std::optional(InterruptedGame{*entry, file}) : std::nullopt;
        }
    }
    return std::nullopt;
}

JournalEntry Journal::adopt(const fs::path& file) {
    std::unique_ptr<Storage::Lock> lock = storage_->tryLock(file);
    const std::optional<JournalEntry> entry = lock ? readEntry(*storage_, file) : std::nullopt;
    if (!entry) {
        throw std::runtime_error("that game has just been resumed in another window");
    }
    file_ = std::move(lock);
    id_ = idOf(file);
    return *entry;
}

void Journal::write(const JournalEntry& entry) {
    if (file_ && id_ != lastFinishedId) {
        file_->replace(formatEntry(entry));
        return;
    }
    // A game that is in play needs a file that the next finished game won't replace.
    // A browser's clock is coarse and its tabs share a process id, so a name may be taken.
    auto ticks = std::chrono::system_clock::now().time_since_epoch().count();
    while (find(fmt::format("{}-{}", ticks, getpid()))) {
        ++ticks;
    }
    moveTo(fmt::format("{}-{}", ticks, getpid()), entry);
}

void Journal::keepAsLastFinished(const JournalEntry& entry) {
    if (!file_ || id_ != lastFinishedId) {
        moveTo(lastFinishedId, entry);
    }
    release();
}

void Journal::moveTo(std::string_view id, const JournalEntry& entry) {
    storage_->makeFolder(folder_);
    std::unique_ptr<Storage::Lock> next = storage_->tryLock(folder_ / fileNameOf(id));
    if (!next) {
        throw std::runtime_error("another window is using its file");
    }
    next->replace(formatEntry(entry));
    discard();
    file_ = std::move(next);
    id_ = id;
}

void Journal::discard() {
    if (file_) {
        std::exchange(file_, nullptr)->remove();
    }
}

}  // namespace connect4
