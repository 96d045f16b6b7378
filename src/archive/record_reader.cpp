// Files joined with `cat` can have the last line of one and the first of the next as a single line,
// so a header may end a line and "end" may start one. But a name or a comment may read like either,
// so the line that follows decides.

#include "archive/record_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>

#include "players/name.hpp"
#include "text/number.hpp"
#include "text/unicode.hpp"

namespace connect4 {
namespace {

constexpr std::string_view endWord = "end";
constexpr const char* lineTooLong = "the line is over the limit of 4 KB";

constexpr std::array<std::string_view, 15> recordFields{
    "date",     "time",    "first",       "second",       "size",
    "moves",    "result",  "first-level", "second-level", "auto-level",
    "assisted", "symbols", "opening",     "room-game",    "forfeit-reason"};

/// The record header with which `text` ends, or "" if it ends in something else.
std::string_view headerAtEndOf(std::string_view text) {
    std::string_view before = text;
    while (!before.empty() && before.back() >= '0' && before.back() <= '9') {
        before.remove_suffix(1);
    }
    if (before.size() == text.size() || !(before.ends_with('v') || before.ends_with('V'))) {
        return {};
    }
    before.remove_suffix(1);
    for (const std::string_view word : {"game", "connect4"}) {
        before = trim(before);
        if (before.size() < word.size() ||
            !startsWithIgnoringCase(before.substr(before.size() - word.size()), word)) {
            return {};
        }
        before.remove_suffix(word.size());
    }
    return {before.end(), text.end()};
}

bool hasColon(std::string_view text) {
    return text.find(':') != std::string_view::npos;
}

std::string_view afterColon(std::string_view text) {
    return trim(text.substr(text.find(':') + 1));
}

/// Which of the recordFields the line gives, or "" if it gives none of them.
std::string_view fieldOn(std::string_view text) {
    const std::size_t colon = text.find(':');
    const std::string_view name =
        colon == std::string_view::npos ? "" : trim(text.substr(0, colon));
    const auto known = std::ranges::find_if(recordFields, [&](std::string_view field) {
        return field.size() == name.size() && startsWithIgnoringCase(name, field);
    });
    if (known == recordFields.end()) {
        return {};
    }
    // People add notes of their own to a record, and "opening: the centre" is a likely one.
    constexpr int mostMoves = Size::maxSide * Size::maxSide;
    const bool isNote = *known == "opening" &&
                        parseWholeNumber(afterColon(text)).value_or(mostMoves + 1) > mostMoves;
    return isNote ? "" : *known;
}

/// The resignation or forfeit that a result field names, if any. It must agree with the moves.
std::optional<Result> readConcession(std::string_view text, const Game& game) {
    const std::string words = lowerAscii(joinWords(text, " "));
    const std::string_view byMoves = resultWord(Result::of(game));
    if (words.empty() || (words == "tie" ? "draw" : words) == byMoves) {
        return std::nullopt;
    }
    for (const Side side : {Side::First, Side::Second}) {
        for (const Result concession : {Result::resignationOf(side), Result::forfeitOf(side)}) {
            if (!game.isOver() && words == resultField(concession)) {
                return concession;
            }
        }
    }
    throw std::invalid_argument(
        fmt::format("the result is '{}', but the moves give '{}'", excerpt(text), byMoves));
}

}  // namespace

bool isRecordHeader(std::string_view text) {
    return !text.empty() && headerAtEndOf(text) == text;
}

const Record* RecordReader::next() {
    record_.damage.reset();
    record_.entry.number = 0;
    record_.isCutShort = false;
    while (const std::optional<Line> line = lines_.next()) {
        record_.text = line->raw;
        const std::string_view header = headerAtEndOf(line->text);
        if (header == line->text || (!header.empty() && !fieldOn(lines_.peek()).empty())) {
            readRecord(*line, header);
        } else if (line->raw.size() > maxLineBytes) {
            noteDamage(line->number, lineTooLong);
        } else if (fieldOn(line->text) == "moves") {
            noteDamage(line->number,
                       fmt::format("these moves have no '{}' line above them", recordHeader));
        } else {
            continue;
        }
        return &record_;
    }
    return nullptr;
}

void RecordReader::readRecord(const Line& headerLine, std::string_view header) {
    record_.entry.number = ++count_;
    record_.entry.saved.otherLines.clear();
    record_.isCutShort = true;
    fields_.clear();
    headerLine_ = headerLine.number;
    for (std::optional<Line> line; (line = lines_.next()) && line->text != gapMarker;) {
        if (isEnd(*line)) {
            if (line->text.size() > endWord.size()) {
                lines_.putBack(line->text.substr(endWord.size()));
            }
            record_.isCutShort = false;
            break;
        }
        if (const std::string_view nextRecord = nextRecordOn(*line); !nextRecord.empty()) {
            lines_.putBack(nextRecord);
            break;
        }
        addField(*line);
    }
    const bool ownsIndentation =
        header == headerLine.text && headerLine.raw.find(byteOrderMark) == std::string_view::npos;
    record_.text = {ownsIndentation ? headerLine.raw.begin() : header.begin(), lines_.position()};

    // The first two reasons replace any fault in a field, which may be only their symptom.
    const std::string_view version = header.substr(header.find_last_of("vV") + 1);
    if (version != "1" && version != "2") {
        record_.damage = {headerLine_,
                          fmt::format("the record is version {}, which needs a newer connect4",
                                      excerpt(version, 9))};
    } else if (record_.isCutShort) {
        record_.damage = {headerLine_, "the record is cut short: it has no 'end'"};
    } else if (!record_.damage) {
        try {
            readGame(record_.entry.saved);
        } catch (const std::invalid_argument& error) {
            noteDamage(errorLine_, error.what());
        }
    }
}

bool RecordReader::isEnd(const Line& line) const {
    if (!startsWithIgnoringCase(line.text, endWord)) {
        return false;
    }
    // Only a field such as "endgame: sharp" in the middle of a record is something else.
    const std::string_view tail = trim(line.text.substr(endWord.size()));
    if (!hasColon(tail) || tail.starts_with('#') || tail.starts_with(byteOrderMark)) {
        return true;
    }
    return !hasColon(lines_.peek()) && !startsWithIgnoringCase(lines_.peek(), endWord);
}

std::string_view RecordReader::nextRecordOn(const Line& line) const {
    const std::string_view header = headerAtEndOf(line.text);
    if (header == line.text) {
        return line.raw;
    }
    const std::string_view nextField = header.empty() ? "" : fieldOn(lines_.peek());
    if (nextField.empty()) {
        return {};
    }
    const bool isTorn = !line.isComment() && !hasColon(line.text);
    return isTorn || has(nextField) || nextField == fieldOn(line.text) ? header : "";
}

void RecordReader::addField(const Line& line) {
    const std::string_view field = fieldOn(line.text);
    if (line.raw.size() > maxLineBytes) {
        noteDamage(line.number, lineTooLong);
    } else if (!isValidUtf8(line.text)) {
        noteDamage(line.number, "the line is not UTF-8; save the file as UTF-8");
    } else if (has(field)) {
        noteDamage(line.number, fmt::format("'{}' is given twice", field));
    } else if (!field.empty()) {
        fields_.push_back({field, afterColon(line.text), line.number});
    } else if (line.isComment() || hasColon(line.text)) {
        record_.entry.saved.otherLines.append(line.raw).push_back('\n');
    } else {
        noteDamage(line.number, "the line is not of the form 'field: value'");
    }
}

bool RecordReader::has(std::string_view field) const {
    return std::ranges::find(fields_, field, &Field::name) != fields_.end();
}

void RecordReader::noteDamage(int line, std::string reason) {
    if (!record_.damage) {
        record_.damage = {line, std::move(reason)};
    }
}

void RecordReader::readGame(SavedGame& saved) {
    saved.date = parseFixedDate(requiredValueOf("date"));
    saved.time = printable(valueOf("time"));
    saved.players = Players();
    if (const std::string_view symbols = valueOf("symbols"); !symbols.empty()) {
        saved.players.setSymbols(symbols);
    }
    readPlayer(saved.players.first, "first", "first-level");
    readPlayer(saved.players.second, "second", "second-level");
    const std::string_view sizeText = valueOf("size");
    const Size size = sizeText.empty() ? Size() : Size::parse(sizeText);
    saved.game = Game::fromMoves(requiredValueOf("moves"), size);
    saved.opening = parseWholeNumber(valueOf("opening")).value_or(0);
    if (saved.opening > saved.game.moveCount()) {
        // The number is not a count of moves, but someone's note of the opening's columns.
        saved.otherLines += fmt::format("opening: {}\n", std::exchange(saved.opening, 0));
    }
    saved.concession = readConcession(valueOf("result"), saved.game);
    saved.forfeitReason = printable(valueOf("forfeit-reason"));
    saved.roomGame = printable(valueOf("room-game"));
    const std::string assisted = lowerAscii(valueOf("assisted"));
    saved.assisted = assisted == "yes";
    if (!saved.assisted && !assisted.empty() && assisted != "no") {
        throw std::invalid_argument("'assisted' must be yes or no");
    }
}

void RecordReader::readPlayer(Player& player, std::string_view nameField,
                              std::string_view levelField) {
    const std::string_view written = requiredValueOf(nameField);
    std::string& name = checkedNames_[written];
    if (name.empty()) {
        name = parseStoredName(written);
    }
    // An unnamed player is saved under their symbol.
    player.name = name == player.symbol ? "" : name;
    if (const std::string_view level = valueOf(levelField); !level.empty()) {
        player.level = parseLevel(level);
        if (const std::string_view fitted = valueOf("auto-level"); !fitted.empty()) {
            player.fitTo(FineLevel::parse(fitted));
        }
    }
}

std::string_view RecordReader::valueOf(std::string_view field) {
    const auto found = std::ranges::find(fields_, field, &Field::name);
    errorLine_ = found == fields_.end() ? headerLine_ : found->line;
    return found == fields_.end() ? "" : found->value;
}

std::string_view RecordReader::requiredValueOf(std::string_view field) {
    const std::string_view value = valueOf(field);
    if (value.empty() && !has(field)) {
        throw std::invalid_argument(fmt::format("'{}' is missing", field));
    }
    return value;
}

}  // namespace connect4
