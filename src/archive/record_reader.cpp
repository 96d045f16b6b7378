// Files joined with `cat` can have the last line of one and the first of the next as a single line,
// so a header may end a line and "end" may start one. But a name or a comment may read like either,
// so the line that follows decides.

#include "archive/record_reader.hpp"

#include <fmt/format.h>

#include <utility>

#include "text/unicode.hpp"

namespace connect4 {
namespace {

constexpr std::string_view endWord = "end";
constexpr const char* lineTooLong = "the line is over the limit of 4 KB";
constexpr const char* cutShort = "the record is cut short: it has no 'end'";

Field fieldOf(std::string_view text) {
    return splitField(text).value_or(FieldLine()).field;
}

}  // namespace

const Record* RecordReader::next() {
    record_.damage.reset();
    record_.entry.number = 0;
    record_.cutShort = false;
    while (const std::optional<Line> line = lines_.next()) {
        record_.text = line->raw;
        const std::optional<Header> header = headerEnding(line->text);
        if (header && (header->text == line->text || fieldOf(lines_.peek()) != Field::Unknown)) {
            readRecord(*line, *header);
        } else if (line->raw.size() > maxLineBytes) {
            noteDamage(line->number, lineTooLong);
        } else if (fieldOf(line->text) == Field::Moves) {
            noteDamage(line->number,
                       fmt::format("these moves have no '{}' line above them", recordHeader));
        } else {
            continue;
        }
        return &record_;
    }
    return nullptr;
}

void RecordReader::readRecord(const Line& headerLine, Header header) {
    record_.entry.number = ++count_;
    record_.entry.saved.otherLines.clear();
    fields_.start(headerLine.number);
    const bool isKnown = header.version == "1" || header.version == "2";
    if (!isKnown) {
        noteDamage(headerLine.number,
                   fmt::format("the record is version {}, which needs a newer connect4",
                               excerpt(header.version, 9)));
    }

    record_.cutShort = true;
    while (const std::optional<Line> line = lines_.next()) {
        if (line->text == gapMarker) {
            break;
        }
        if (isEnd(*line)) {
            if (line->text.size() > endWord.size()) {
                lines_.putBack(line->text.substr(endWord.size()));
            }
            record_.cutShort = false;
            break;
        }
        if (const std::optional<std::string_view> nextHeader = nextRecordOn(*line)) {
            lines_.putBack(*nextHeader);
            break;
        }
        readField(*line);
    }

    const bool indented = header.text == headerLine.text &&
                          headerLine.raw.find(byteOrderMark) == std::string_view::npos;
    record_.text = {indented ? headerLine.raw.data() : header.text.data(), lines_.position()};
    if (record_.cutShort && isKnown) {
        // This comes before any other reason: a torn last line is only its symptom.
        record_.damage = Damage{headerLine.number, cutShort};
    } else if (!record_.damage) {
        record_.damage = fields_.interpret(record_.entry.saved);
    }
}

void RecordReader::readField(const Line& line) {
    if (line.raw.size() > maxLineBytes) {
        noteDamage(line.number, lineTooLong);
        return;
    }
    const std::optional<FieldLine> field = splitField(line.text);
    if (!isValidUtf8(line.text)) {
        noteDamage(line.number, "the line is not UTF-8; save the file as UTF-8");
    } else if (line.isComment() || (field && field->field == Field::Unknown)) {
        record_.entry.saved.otherLines += line.raw;
        record_.entry.saved.otherLines += '\n';
    } else if (!field) {
        noteDamage(line.number, "the line is not of the form 'field: value'");
    } else if (std::optional<Damage> damage = fields_.add(*field, line.number)) {
        noteDamage(damage->line, std::move(damage->reason));
    }
}

/// The part of `line` that starts another record, if any does.
std::optional<std::string_view> RecordReader::nextRecordOn(const Line& line) const {
    const std::optional<Header> header = headerEnding(line.text);
    if (!header) {
        return std::nullopt;
    }
    if (header->text == line.text) {
        return line.raw;
    }
    const Field following = fieldOf(lines_.peek());
    const bool torn = !line.isComment() && !splitField(line.text);
    const bool repeats = fields_.has(following) || following == fieldOf(line.text);
    if (following != Field::Unknown && (torn || repeats)) {
        return header->text;
    }
    return std::nullopt;
}

bool RecordReader::isEnd(const Line& line) const {
    if (!startsWithIgnoringCase(line.text, endWord)) {
        return false;
    }
    // Only a field such as "endgame: sharp" in the middle of a record is something else.
    const std::string_view tail = trim(line.text.substr(endWord.size()));
    const bool couldBeField =
        splitField(tail) && !tail.starts_with('#') && !tail.starts_with(byteOrderMark);
    return !couldBeField || !fieldsOrEndFollow();
}

bool RecordReader::fieldsOrEndFollow() const {
    const std::string_view next = lines_.peek();
    return splitField(next) || startsWithIgnoringCase(next, endWord);
}

void RecordReader::noteDamage(int line, std::string reason) {
    if (!record_.damage) {
        record_.damage = Damage{line, std::move(reason)};
    }
}

}  // namespace connect4
