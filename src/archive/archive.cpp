// The file is edited as text: a record is found and spliced, so all that is around it survives.

#include "archive/archive.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

#include "archive/record_reader.hpp"
#include "players/name.hpp"
#include "text/encoding.hpp"
#include "text/unicode.hpp"

namespace connect4 {
namespace {

using namespace std::string_view_literals;

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// Whether the line can come before a file's first game: a comment, a title that names the game,
/// or the start of a header.
bool isPreamble(const Line& line) {
    const std::string lower = lowerAscii(line.text);
    const bool namesTheGame = contains(lower, "connect4") || contains(lower, "connect 4") ||
                              contains(lower, "connect four");
    const bool isTitle =
        line.number == 1 && namesTheGame && lower.find_first_of("{=<") == std::string::npos;
    // The space rules out "#!/bin/sh", "#include" and a Markdown "## Heading".
    const bool isComment = lower == "#" || lower.starts_with("# ");
    return line.raw.size() <= maxLineBytes && !contains(line.raw, "\0"sv) &&
           (isComment || isTitle || recordHeader.starts_with(lower));
}

bool looksLikeArchive(std::string_view text) {
    bool isOnlyPreamble = true;
    LineCursor lines(text);
    while (const std::optional<Line> line = lines.next()) {
        if (isRecordHeader(line->text) || line->text == gapMarker) {
            return true;
        }
        isOnlyPreamble = isOnlyPreamble && isPreamble(*line);
    }
    RecordReader records(text);
    while (const Record* const record = records.next()) {
        if (record->entry.number != 0) {
            return true;
        }
    }
    return isOnlyPreamble || byteOrderMark.starts_with(text);
}

/// The line end to write in `text`: CRLF if its first line has that, and otherwise LF.
std::string newlineOf(std::string_view text) {
    const std::size_t end = findLineEnd(text);
    return end != std::string_view::npos && text.substr(end, 2) == "\r\n" ? "\r\n" : "\n";
}

std::size_t offsetIn(const std::string& text, std::string_view part) {
    return static_cast<std::size_t>(part.data() - text.data());
}

/// Ends the last line if need be, and leaves an empty one after it.
void startParagraph(std::string& text) {
    const std::string newline = newlineOf(text);
    while (!text.empty() && !text.ends_with('\n' + newline)) {
        text += newline;
    }
}

void appendRecord(std::string& text, const SavedGame& saved) {
    startParagraph(text);
    text += formatRecord(saved, newlineOf(text));
}

/// Cuts `record` out of `text`, and leaves its comments. The rest must read as it did before.
void removeRecord(std::string& text, std::string_view record, bool followsCutShortRecord) {
    const std::string newline = newlineOf(text);
    const std::string gapLine = std::string(gapMarker) + newline;
    const std::size_t start = offsetIn(text, record);
    const std::string_view before = std::string_view(text).substr(0, start);
    const std::string_view after = std::string_view(text).substr(start + record.size());
    const bool startsLine = before.empty() || before == byteOrderMark || before.ends_with('\n') ||
                            before.ends_with('\r');
    std::string kept = startsLine ? "" : newline;
    const std::string_view nextLine = LineCursor(after).peek();
    const bool strayLinesFollow = !nextLine.empty() && !isRecordHeader(nextLine);
    if (strayLinesFollow && (!startsLine || followsCutShortRecord)) {
        kept += gapLine;
    }
    LineCursor lines(record);
    while (const std::optional<Line> line = lines.next()) {
        if (line->isComment()) {
            kept.append(line->raw.begin(), lines.position());
        }
    }
    const std::size_t blankLine = kept.empty() && after.starts_with(newline) ? newline.size() : 0;
    text.replace(start, record.size() + blankLine, kept);
    if (!declaredEncoding(text).empty()) {
        // Stray bytes have come to the front, where they would pass for a byte-order mark.
        text.insert(0, gapLine);
    } else if (!looksLikeArchive(text)) {
        startParagraph(text);
        text += gapLine;
    }
}

/// Two records that differ only in their comments and unknown fields are the same game.
std::string identityOf(SavedGame saved) {
    saved.otherLines.clear();
    return formatRecord(saved);
}

}  // namespace

void Archive::forEach(const std::function<void(const NumberedGame&)>& visit,
                      const DamageReport& report) const {
    scan(read(), report ? report : report_, [&](const Record& record) { visit(record.entry); });
}

void Archive::forEachRecent(const std::function<void(const SavedGame&)>& visit) const {
    constexpr std::size_t recentBytes = std::size_t{16} << 20;
    scan(read(recentBytes), {}, [&](const Record& record) { visit(record.entry.saved); });
}

NumberedGame Archive::at(int number) const {
    std::optional<NumberedGame> found;
    const int count = scan(read(), report_, [&](const Record& record) {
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

    NameMatcher sameName(saved.keyName());
    const auto sharesKey = [&](const SavedGame& other) {
        return other.date == saved.date && sameName.matches(other.keyName());
    };
    int sharingKey = 0;
    Receipt receipt;
    std::string_view earlierText;
    const int count = scan(text, report_, [&](const Record& record) {
        sharingKey += sharesKey(record.entry.saved) ? 1 : 0;
        // Of two equal records, prefer the one that is still in the same place.
        if (earlier && record.entry.saved == earlier->saved &&
            (!receipt.replaced || record.entry.number == earlier->number)) {
            receipt = {record.entry.number, true};
            earlierText = record.text;
        }
    });
    receipt.keyIsShared = sharingKey > (receipt.replaced && sharesKey(earlier->saved) ? 1 : 0);

    if (!receipt.replaced) {
        receipt.number = count + 1;
        appendRecord(text, saved);
        file->replace(text);
    } else if (saved != earlier->saved) {
        text.replace(offsetIn(text, earlierText), earlierText.size(),
                     formatRecord(saved, newlineOf(text)));
        file->replace(text);
    }
    return receipt;
}

int Archive::append(std::span<const SavedGame> games) const {
    const auto file = lockToSave(path_);
    std::string text = read();
    const int count = scan(text, report_, [](const Record& /*record*/) {});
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
    scan(text, report_, [&](const Record& record) { ++unmatched[identityOf(record.entry.saved)]; });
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
        // This looks again under the lock, in case another tab has just saved the game.
        addMissing({&roomGame, 1});
    } else if (!earlier->saved.standsAs(roomGame)) {
        roomGame.otherLines = earlier->saved.otherLines;
        save(roomGame, earlier);
    }
}

void Archive::remove(const NumberedGame& entry) const {
    const auto file = storage_->lock(path_);
    std::string text = read();
    bool followsCutShortRecord = false;
    RecordReader records(text);
    while (const Record* const record = records.next()) {
        if (record->entry.number == entry.number && !record->damage &&
            record->entry.saved == entry.saved) {
            removeRecord(text, record->text, followsCutShortRecord);
            file->replace(text);
            return;
        }
        followsCutShortRecord = record->isCutShort;
    }
    throw std::runtime_error(fmt::format("game {} of {} has just changed; nothing was deleted",
                                         entry.number, shownPath()));
}

void Archive::restore(NumberedGame entry) const {
    // The record's comments stayed in the file, so they are not written again.
    const std::string otherLines = std::exchange(entry.saved.otherLines, "");
    LineCursor lines(otherLines);
    while (const std::optional<Line> line = lines.next()) {
        entry.saved.otherLines += line->isComment() ? "" : std::string(line->raw) + '\n';
    }
    const auto file = lockToSave(path_);
    std::string text = read();
    RecordReader records(text);
    const Record* next = records.next();
    while (next != nullptr && (next->damage || next->entry.number < entry.number)) {
        next = records.next();
    }
    if (next == nullptr) {
        appendRecord(text, entry.saved);
    } else {
        const std::string newline = newlineOf(text);
        text.insert(offsetIn(text, next->text), formatRecord(entry.saved, newline) + newline);
    }
    file->replace(text);
}

std::unique_ptr<Storage::Lock> Archive::lockToSave(const std::filesystem::path& file) const {
    if (missingFolder_ == MissingFolder::Create) {
        storage_->makeFolder(path_.parent_path());
    }
    return storage_->lock(file);
}

std::string Archive::read(std::size_t mostBytes) const {
    std::string bytes = storage_->read(path_).value_or("");
    // The first bytes tell the encoding, and an even cut splits no unit of UTF-16.
    if (constexpr std::size_t start = 64; bytes.size() > mostBytes + start) {
        bytes.erase(start, (bytes.size() - mostBytes - start) / 2 * 2);
    }
    const bool isMarked = !declaredEncoding(bytes).empty();
    if (contains(bytes, isMarked ? recordHeader : "c\0o\0n\0n\0e\0c\0t\0"sv)) {
        throw std::runtime_error(
            shownPath() +
            " has UTF-16 with no byte-order mark, or joined to UTF-8; convert all of it to UTF-8");
    }
    std::string text = decodeText(std::move(bytes));
    if (!looksLikeArchive(text)) {
        const bool hasLongLine = std::min(findLineEnd(text), text.size()) > maxLineBytes;
        throw std::runtime_error(fmt::format(
            "{} is not a saved-games file: {}it has no line '{}'", shownPath(),
            hasLongLine ? "its first line is over the limit of 4 KB, and " : "", recordHeader));
    }
    return text;
}

std::string Archive::shownPath() const {
    return printable(path_.native());
}

int Archive::scan(std::string_view text, const DamageReport& report,
                  const std::function<void(const Record&)>& visit) const {
    constexpr int maxReports = 100;
    int count = 0;
    int damaged = 0;
    RecordReader records(text);
    while (const Record* const record = records.next()) {
        count = std::max(count, record->entry.number);
        if (!record->damage) {
            visit(*record);
        } else if (report && ++damaged <= maxReports) {
            report(fmt::format("{}:{}: {}; {}skipped", shownPath(), record->damage->line,
                               record->damage->reason, record->entry.number == 0 ? "" : "game "));
        }
    }
    if (damaged > maxReports) {
        report(fmt::format("{}: {} more were skipped", shownPath(), damaged - maxReports));
    }
    return count;
}

}  // namespace connect4
