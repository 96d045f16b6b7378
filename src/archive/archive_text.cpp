#include "archive/archive_text.hpp"

#include <fmt/format.h>

#include <memory>
#include <stdexcept>
#include <utility>

#include "archive/record_reader.hpp"
#include "text/encoding.hpp"
#include "text/unicode.hpp"

namespace connect4 {
namespace {

using namespace std::string_view_literals;

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// What can come before a first game: comments, a title that names the game, a torn header.
bool isPreamble(const Line& line) {
    if (line.raw.size() > maxLineBytes || contains(line.raw, "\0"sv)) {
        return false;
    }
    const std::string lower = lowerAscii(line.text);
    const bool namesTheGame = contains(lower, "connect4") || contains(lower, "connect 4") ||
                              contains(lower, "connect four");
    const bool title =
        line.number == 1 && namesTheGame && lower.find_first_of("{=<") == std::string::npos;
    // Not "#!/bin/sh", "#include" or a Markdown "## Heading".
    const bool comment = lower == "#" || lower.starts_with("# ");
    return comment || title || recordHeader.starts_with(lower);
}

bool looksLikeArchive(std::string_view text) {
    bool onlyPreamble = true;
    LineCursor lines(text);
    while (const std::optional<Line> line = lines.next()) {
        if (isHeader(line->text) || line->text == gapMarker) {
            return true;
        }
        onlyPreamble = onlyPreamble && isPreamble(*line);
    }
    RecordReader records(text);
    while (const Record* const record = records.next()) {
        if (record->entry.number != 0) {
            return true;
        }
    }
    return onlyPreamble || byteOrderMark.starts_with(text);
}

std::string_view newlineOf(std::string_view text) {
    const std::size_t end = findLineEnd(text);
    return end != std::string_view::npos && text.substr(end, 2) == "\r\n" ? "\r\n" : "\n";
}

std::size_t offsetIn(const std::string& text, std::string_view part) {
    return static_cast<std::size_t>(part.data() - text.data());
}

bool followsCutShortRecord(std::string_view text, std::string_view record) {
    bool cutShort = false;
    RecordReader records(text);
    for (const Record* earlier = records.next();
         earlier != nullptr && earlier->text.data() != record.data(); earlier = records.next()) {
        cutShort = earlier->cutShort;
    }
    return cutShort;
}

/// Ends the last line if need be, and leaves an empty one after it.
void startParagraph(std::string& text) {
    const std::string newline(newlineOf(text));
    if (!text.empty() && !text.ends_with('\n')) {
        text += newline;
    }
    if (!text.empty() && !text.ends_with('\n' + newline)) {
        text += newline;
    }
}

}  // namespace

std::string decodeText(std::string bytes) {
    return declaredEncoding(bytes).empty() ? std::move(bytes) : TextDecoder().decode(bytes);
}

std::string decodeArchive(std::string bytes) {
    if (contains(bytes,
                 declaredEncoding(bytes).empty() ? "c\0o\0n\0n\0e\0c\0t\0"sv : recordHeader)) {
        throw std::invalid_argument(
            "has UTF-16 with no byte-order mark, or joined to UTF-8; convert all of it to UTF-8");
    }
    std::string text = decodeText(std::move(bytes));
    if (!looksLikeArchive(text)) {
        const bool longLine = text.size() > maxLineBytes && findLineEnd(text) > maxLineBytes;
        throw std::invalid_argument(fmt::format(
            "is not a saved-games file: {}it has no line '{}'",
            longLine ? "its first line is over the limit of 4 KB, and " : "", recordHeader));
    }
    return text;
}

void appendRecord(std::string& text, const SavedGame& saved) {
    startParagraph(text);
    text += formatRecord(saved, newlineOf(text));
}

void replaceRecord(std::string& text, std::string_view record, const SavedGame& saved) {
    const std::size_t start = offsetIn(text, record);
    const std::string_view newline = newlineOf(text);
    text.replace(start, record.size(), formatRecord(saved, newline));
}

void restoreRecord(std::string& text, std::string_view next, SavedGame saved) {
    const std::string otherLines = std::exchange(saved.otherLines, "");
    LineCursor lines(otherLines);
    while (const std::optional<Line> line = lines.next()) {
        saved.otherLines += line->isComment() ? "" : std::string(line->raw) + '\n';
    }
    if (next.empty()) {
        appendRecord(text, saved);
    } else {
        const std::string_view newline = newlineOf(text);
        text.insert(offsetIn(text, next), formatRecord(saved, newline).append(newline));
    }
}

void removeRecord(std::string& text, std::string_view record) {
    const std::string_view newline = newlineOf(text);
    const std::size_t start = offsetIn(text, record);
    const std::string_view before = std::string_view(text).substr(0, start);
    const bool ownLine = before.empty() || before == byteOrderMark || before.ends_with('\n') ||
                         before.ends_with('\r');
    std::string kept(ownLine ? "" : newline);
    const std::string_view following =
        LineCursor({record.end(), std::string_view(text).end()}).peek();
    const bool strayLinesFollow = !following.empty() && !isHeader(following);
    if (strayLinesFollow && (!ownLine || followsCutShortRecord(text, record))) {
        kept.append(gapMarker).append(newline);
    }
    LineCursor lines(record);
    while (const std::optional<Line> line = lines.next()) {
        if (line->isComment()) {
            kept.append(std::to_address(line->raw.begin()), lines.position());
        }
    }
    const bool blankAfter = text.compare(start + record.size(), newline.size(), newline) == 0;
    text.replace(start, record.size() + (blankAfter && kept.empty() ? newline.size() : 0), kept);
    if (!declaredEncoding(text).empty()) {
        // Stray bytes have come to the front, where they would pass for another encoding.
        text.insert(0, std::string(gapMarker).append(newline));
    } else if (!looksLikeArchive(text)) {
        startParagraph(text);
        text.append(gapMarker).append(newline);
    }
}

}  // namespace connect4
