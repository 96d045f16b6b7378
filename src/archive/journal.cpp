#include "archive/journal.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <iterator>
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

// What a record can't hold goes in notes after the records, such as "# options: --save". They are
// comments, so a reader of saved games skips them.

std::string noteLine(std::string_view label, std::string_view value) {
    return fmt::format("# {}: {}\n", label, value);
}

/// The value of the note with that label, or "" if there is none. The lines of `text` end in LF.
std::string_view noteIn(std::string_view text, std::string_view label) {
    const std::string opening = fmt::format("\n# {}:", label);
    const std::size_t start = text.rfind(opening);
    if (start == std::string_view::npos || start < text.rfind("\nend")) {
        return {};
    }
    text.remove_prefix(start + opening.size());
    return trim(text.substr(0, text.find('\n')));
}

/// The note has the guest's side, the port, the code, and the address unless the host listens on
/// all of its addresses.
void readHosting(const std::string& note, JournalEntry& entry) {
    const std::vector<std::string_view> words = splitWords(note);
    if (const std::optional<int> port = parseWholeNumber(words.size() >= 3 ? words[1] : "")) {
        entry.hosting = {std::string(words.size() > 3 ? words[3] : ""), *port,
                         std::string(words[2])};
        entry.current.players[words[0] == "first" ? Side::First : Side::Second].seat = Seat::Remote;
    }
}

/// A bookmark is written as "tally=2-0-1 ended deleted undone=45", or "none" in place of all these.
std::string formatBookmark(const Bookmark& bookmark) {
    const auto& [tally, hasEnded, isDeleted, undone] = bookmark;
    std::string words =
        tally ? fmt::format(" tally={}-{}-{}", tally->first, tally->second, tally->ties) : "";
    words += hasEnded ? " ended" : "";
    words += isDeleted ? " deleted" : "";
    words += undone.empty() ? "" : fmt::format(" undone={}", fmt::join(undone, ""));
    return words.empty() ? "none" : words.substr(1);
}

Bookmark readBookmark(std::string_view note) {
    const auto count = [](std::string_view digits) {
        return parseWholeNumber<std::uint16_t>(digits).value_or(0);
    };
    Bookmark bookmark;
    for (const std::string_view word : splitWords(note)) {
        const std::vector<std::string_view> parts = piecesOf(word, "=-");
        if (parts.size() == 4 && parts[0] == "tally") {
            bookmark.tally = {count(parts[1]), count(parts[2]), count(parts[3])};
        } else if (parts.size() == 2 && parts[0] == "undone") {
            std::ranges::transform(parts[1], std::back_inserter(bookmark.undone),
                                   [](char digit) { return digit - '0'; });
        }
        bookmark.hasEnded = bookmark.hasEnded || word == "ended";
        bookmark.isDeleted = bookmark.isDeleted || word == "deleted";
    }
    return bookmark;
}

std::string formatEntry(const JournalEntry& entry) {
    std::string text =
        formatRecord(entry.current) + (entry.origin ? formatRecord(*entry.origin) : "") + '\n';
    if (const std::optional<Invitation>& host = entry.hosting) {
        const char* guest = entry.current.players.remoteSide() == Side::First ? "first" : "second";
        text += noteLine("hosted",
                         fmt::format("{} {} {} {}", guest, host->port, host->code, host->address));
        text += noteLine("room", entry.room);
    }
    if (const auto [autoSave, warns] = entry.askedFor; autoSave || warns) {
        text += noteLine(
            "options", trim(fmt::format("{} {}", autoSave ? "--save" : "", warns ? "--warn" : "")));
    }
    text += entry.bookmark ? noteLine("bookmark", formatBookmark(*entry.bookmark)) : "";
    return text + noteLine("saved-games file", percentEncoded(entry.archive.native(), "/._-~+,@"));
}

/// Nothing if the file is missing or its game is damaged.
std::optional<InterruptedGame> readEntry(Storage& storage, const fs::path& file) {
    std::string text = storage.read(file).value_or("");
    // An editor may have changed the line ends. CRLF becomes a blank line, which does no harm.
    std::ranges::replace(text, '\r', '\n');
    RecordReader records(text);
    const Record* record = records.next();
    if (record == nullptr || record->damage) {
        return std::nullopt;
    }
    JournalEntry entry{record->entry.saved, std::nullopt,
                       percentDecoded(noteIn(text, "saved-games file"))};
    if (record = records.next(); record != nullptr && !record->damage) {
        entry.origin = record->entry.saved;
    }
    readHosting(printable(noteIn(text, "hosted")), entry);
    entry.room = noteIn(text, "room");
    const std::string_view options = noteIn(text, "options");
    entry.askedFor = {options.starts_with("--save"), options.ends_with("--warn")};
    if (const std::string_view note = noteIn(text, "bookmark"); !note.empty()) {
        entry.bookmark = readBookmark(note);
    }
    return InterruptedGame{entry, file};
}

std::string fileNameOf(std::string_view id) {
    return fmt::format("{}{}.txt", filePrefix, id);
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
    return file.stem().native().substr(filePrefix.size());
}

std::vector<InterruptedGame> Journal::entries() const {
    std::vector<InterruptedGame> games;
    for (const fs::path& file : storage_->filesIn(folder_)) {
        const auto lock =
            file.filename().native().starts_with(filePrefix) ? storage_->tryLock(file) : nullptr;
        if (const auto game = lock ? readEntry(*storage_, file) : std::nullopt) {
            games.push_back(*game);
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
    const std::vector<fs::path> files = storage_->filesIn(folder_);
    const auto file = std::ranges::find(files, fs::path(fileNameOf(id)),
                                        [](const fs::path& path) { return path.filename(); });
    return file == files.end() ? std::nullopt : readEntry(*storage_, *file);
}

JournalEntry Journal::adopt(const fs::path& file) {
    std::unique_ptr<Storage::Lock> lock = storage_->tryLock(file);
    const std::optional<InterruptedGame> game = lock ? readEntry(*storage_, file) : std::nullopt;
    if (!game) {
        throw std::runtime_error("that game has just been resumed in another window");
    }
    file_ = std::move(lock);
    id_ = game->id();
    return *game;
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
