#include "reading/position_file.hpp"

#include <algorithm>
#include <utility>

namespace connect4::reading {
namespace {

constexpr std::size_t longestLine = 4096;
constexpr std::size_t mostLines = 120;

std::ptrdiff_t bracketsOpenedBy(std::string_view line) {
    return std::ranges::count_if(line, [](char c) { return c == '[' || c == '{'; }) -
           std::ranges::count_if(line, [](char c) { return c == ']' || c == '}'; });
}

/// Whether the line starts a list that goes on in the next line. Such a list breaks after a row or
/// a separator, so "[4, 4" is merely cut short.
bool opensBrackets(std::string_view plain) {
    plain = stripped(plain, blanks);
    return bracketsOpenedBy(plain) > 0 &&
           (hasAnyOf(plain.substr(plain.size() - 1), ",;:[]{") ||
            (plain[0] != '{' && cellsOf(plain).size() >= Size::minSide));
}

/// Whether the line may be the caption of a board, as "Game 2" and "Yellow to move" are. A caption
/// is kept with its board, because a row may share its line.
bool isCaption(std::string_view plain, const ReadingOptions& options) {
    return wordsOf(plain, " \t:").size() > 1 && hasAnyOf(plain, "jklmnopqrstuvwyz:") &&
           !hasAnyOf(plain.substr(0, 1), "#{") && !couldBePosition(plain, options);
}

}  // namespace

bool needsMoreLines(std::string_view line, ReadingOptions options) {
    // Unless the columns are said to count from 0, "0,0,1,2" is likelier a row than moves.
    options.fromOne = true;
    const std::string plain = plainForm(line);
    const BoardPart part = boardPartOf(plain);
    const bool isRow = part == BoardPart::RowWithEmptyCell || part == BoardPart::RowAfterRemark;
    return opensBrackets(plain) || part == BoardPart::Frame ||
           (isRow && !couldBePosition(plain, options));
}

std::optional<Reading> PositionFile::next() {
    lineNumber_ = linesTaken_ + 1;
    const Record record = recordAt(0);
    // Until its first position, any line of a dialogue may turn out to start a table.
    const bool mayStartTable = kind_ == Kind::Dialogue && !hasReadPosition_ && !record.isGroup &&
                               record.text.size() <= longestLine;
    kind_ = mayStartTable && table_.mayBeHeader(record.text) ? Kind::Lines : kind_;
    if (kind_ != Kind::Dialogue && !std::exchange(isExamined_, true)) {
        examineFirstLines();
        return std::nullopt;
    }
    drop(record.lines);
    // The empty line that ends a board is not the empty board.
    if (std::exchange(isAfterGroup_, record.isGroup) && stripped(record.text, blanks).empty()) {
        return std::nullopt;
    }
    if (mayStartTable) {
        table_.examine({&record, 1});
    }
    if (kind_ == Kind::Dialogue) {
        reader_.trustWhatWasRead(false);
    }
    std::optional<Reading> reading = read(record);
    hasReadPosition_ = true;
    return reading;
}

void PositionFile::examineFirstLines() {
    std::vector<Record> records;
    for (std::size_t place = 0; records.size() < Reader::sampleSize && lineAt(place) != nullptr;) {
        Record& record = records.emplace_back(recordAt(place));
        record.text = record.text.substr(0, longestLine);
        place += record.lines;
    }
    try {
        records.resize(table_.examine(records));
    } catch (const std::invalid_argument& error) {
        throw std::runtime_error(error.what());
    }
    kind_ = table_.hasHeader() ? Kind::DataSet : kind_;
    for (const Record& title : records) {
        drop(kind_ == Kind::DataSet ? title.lines : 0);
    }
    // Blank lines don't count as rows, so a limit on lines keeps them from filling the memory.
    for (std::size_t rows = 0, place = 0;
         rows < Reader::sampleSize && place < 100'000 && lineAt(place) != nullptr;) {
        const Record record = recordAt(place);
        place += record.lines;
        try {
            rows += read(record) ? 1U : 0U;
        } catch (const std::invalid_argument&) {
            ++rows;  // The error is reported when next() comes to this row.
        }
    }
    reader_.trustWhatWasRead(kind_ == Kind::DataSet);
}

Record PositionFile::recordAt(std::size_t first) {
    const std::string& line = *lineAt(first);
    // A quote that is not closed within so many lines is only a character.
    const std::size_t mostOfRow = kind_ == Kind::Dialogue ? 1 : 20;
    Record record{line};
    while (endsWithinQuotes(record.text)) {
        const std::string* const more =
            record.lines < mostOfRow ? lineAt(first + record.lines++) : nullptr;
        if (more == nullptr) {
            return {line};
        }
        record.text += '\n' + *more;
    }
    const bool mayBeGroup = record.lines == 1 && !table_.hasColumns() && line.size() <= longestLine;
    for (const std::size_t group = mayBeGroup ? linesOfGroup(first) : 1; record.lines < group;) {
        record.text += '\n' + *lineAt(first + record.lines++);
        record.isGroup = true;
    }
    return record;
}

std::size_t PositionFile::linesOfGroup(std::size_t first) {
    const std::string& line = *lineAt(first);
    const int columns = boardSize(reader_.options()).columns();
    // Most lines are moves. The only digits that start a board are its labels, or a whole row.
    if (isAllOf(line, digits) &&
        (std::ssize(line) != columns ||
         (hasDigitAboveTwo(line) && digits.find(line) == std::string_view::npos))) {
        return 1;
    }
    const std::string plain = plainForm(line);
    if (opensBrackets(plain) || plain.starts_with('{')) {
        return opensBrackets(plain) ? linesInBrackets(first) : 1;
    }
    // Column labels are moves too, unless a board follows. In a dialogue, whoever sent plain moves
    // may be waiting for the answer, so the next line is not looked at.
    const bool mayPrecedeBoard =
        boardPartOf(plain) == BoardPart::ColumnLabels
            ? kind_ != Kind::Dialogue || (!isAllOf(line, "0123456789,[]") &&
                                          (line[0] == ' ' || std::ssize(cellsOf(plain)) >= columns))
            : kind_ != Kind::Dialogue && isCaption(plain, reader_.options());
    if (needsMoreLines(plain, reader_.options()) ||
        (mayPrecedeBoard && needsMoreLines(plainAt(first + 1), reader_.options()))) {
        return linesOfBoard(first);
    }
    // "1. 4453" is the first of some numbered positions, and not a first move.
    const bool isNumbered =
        leadingMoveNumber(plain) == 1 && (plain.size() <= 5 || !isAllOf(plain.substr(3), digits));
    std::size_t count = 1;
    while (isNumbered && count < mostLines && leadingMoveNumber(plainAt(first + count)) > 1) {
        ++count;
    }
    return count;
}

std::size_t PositionFile::linesInBrackets(std::size_t first) {
    // JSON that is laid out for reading starts with a lone bracket, and may be long.
    const bool isLaidOut = stripped(plainAt(first), blanks).size() == 1;
    std::ptrdiff_t depth = 0;
    std::size_t count = 0;
    for (std::size_t bytes = 0;
         (isLaidOut || count < mostLines) && !plainAt(first + count).empty();) {
        const std::string& line = *lineAt(first + count++);
        bytes += line.size() + 1;
        if (depth += bracketsOpenedBy(line); depth <= 0 || bytes > longestJson) {
            return count;
        }
    }
    return isLaidOut ? count : 1;
}

std::size_t PositionFile::linesOfBoard(std::size_t first) {
    const auto goesOn = [&](const std::string& plain, std::size_t count) {
        const BoardPart part = boardPartOf(plain);
        return part != BoardPart::None && !endsWithinQuotes(plain) &&
               count < (part == BoardPart::RowAfterRemark ? Size::minSide : mostLines);
    };
    std::size_t count = 1;
    while (goesOn(plainAt(first + count), count)) {
        ++count;
    }
    const std::string next = plainAt(first + count);
    count += boardPartOf(next) == BoardPart::None && isCaption(next, reader_.options()) ? 1U : 0U;
    return count >= Size::minSide ? count : 1;
}

std::optional<Reading> PositionFile::read(const Record& record) {
    const std::string& text = record.text;
    const bool isJson = !table_.hasColumns() && (text.starts_with('{') || text.starts_with("[{"));
    if (text.size() > (isJson || record.lines > 1 ? longestJson : longestLine)) {
        throw std::invalid_argument("the line is over the limit of 4 KB, or for JSON 1 MB");
    }
    if (kind_ == Kind::DataSet && table_.skips(text)) {
        return std::nullopt;
    }
    const bool isWhole =
        record.isGroup || isJson || (!table_.hasColumns() && isAllOf(text, digits));
    return readAnyForm(isWhole ? text : table_.positionIn(text), reader_);
}

const std::string* PositionFile::lineAt(std::size_t place) {
    while (ahead_.size() <= place && !hasEnded_) {
        std::optional<std::string> line = nextLine_();
        hasEnded_ = !line;
        if (line) {
            ahead_.push_back(std::move(*line));
        }
    }
    return place < ahead_.size() ? &ahead_[place] : nullptr;
}

std::string PositionFile::plainAt(std::size_t place) {
    return lineAt(place) == nullptr ? "" : plainForm(lineAt(place)->substr(0, longestLine));
}

void PositionFile::drop(std::size_t lines) {
    ahead_.erase(ahead_.begin(), ahead_.begin() + static_cast<std::ptrdiff_t>(lines));
    linesTaken_ += lines;
}

}  // namespace connect4::reading
