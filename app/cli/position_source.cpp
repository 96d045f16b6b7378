#include "cli/position_source.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>
#include <vector>

#include "cli/json_position.hpp"
#include "io/terminal.hpp"
#include "reading/line_group.hpp"
#include "reading/plain_form.hpp"
#include "text/unicode.hpp"

namespace connect4::app {

PositionSource::PositionSource(const ReadingOptions& options, reading::TableOptions table,
                               const std::filesystem::path& file)
    : positions_(options),
      tableOptions_(std::move(table)),
      reader_(file == "-" ? LineReader(longestJson) : LineReader(file, longestJson)),
      isTyped_(file == "-" && inputIsTerminal()) {}

void PositionSource::findTable() {
    constexpr std::size_t sampleRecords = 100;
    // A program that sends plain moves must not wait for its first answer.
    const bool isPlain =
        tableOptions_.answersEveryLine && tableOptions_.column.empty() &&
        ahead_.front().text.size() < Size().cells() &&
        ahead_.front().text.find_first_not_of(reading::digits) == std::string::npos;
    std::vector<std::string> sample;
    std::vector<std::size_t> starts{0};
    while (!isPlain && sample.size() < sampleRecords && comesSoon(starts.back())) {
        const std::size_t count = linesOfRecord(starts.back());
        sample.push_back(joinedLines(starts.back(), count).substr(0, LineReader::maxLineBytes));
        starts.push_back(starts.back() + count);
    }
    table_.emplace(sample, positions_.options(), tableOptions_);
    for (std::size_t record = table_->preamble(); record < sample.size();) {
        const std::size_t lines =
            table_->hasColumns() || isTyped_ ? 1 : linesOfGroup(starts[record]);
        try {
            positions_.preview(lines > 1 ? joinedLines(starts[record], lines)
                                         : table_->positionIn(sample[record]));
            record += lines;
        } catch (const std::invalid_argument&) {
            ++record;  // It is refused in its turn.
        }
    }
    dropLines(starts[table_->preamble()]);
}

bool PositionSource::hasNext() {
    if (!table_ && reaches(0)) {
        findTable();
    }
    passOverFiller(true);
    return reaches(0);
}

bool PositionSource::isReady() {
    passOverFiller(false);
    return !ahead_.empty() || reader_.hasWholeLine();
}

void PositionSource::passOverFiller(bool mayWait) {
    while (table_ && (mayWait || !ahead_.empty() || reader_.hasWholeLine()) && reaches(0)) {
        const std::string& line = ahead_.front().text;
        // The empty line that ends a board is not the empty board.
        if (!(std::exchange(afterGroup_, false) && trim(line).empty()) &&
            !table_->passesOver(line)) {
            return;
        }
        dropLines(1);
    }
}

Reading PositionSource::next() {
    lineNumber_ = linesPassed_ + 1;
    // Most lines are moves, and too long to be a row of a board.
    if (const std::string& line = ahead_.front().text;
        !table_->hasColumns() && line.size() > Size::maxSide &&
        line.size() <= LineReader::maxLineBytes &&
        std::ranges::all_of(line, [](char c) { return c >= '0' && c <= '9'; })) {
        const std::string moves = std::move(ahead_.front().text);
        dropLines(1);
        return positions_.read(moves);
    }
    const std::size_t ofRecord = linesOfRecord(0);
    const std::size_t count = ofRecord > 1 || table_->hasColumns() ? ofRecord : linesOfGroup(0);
    const bool isJson = trim(ahead_.front().text).starts_with('{') && !table_->hasColumns();
    const bool isTooLong = ahead_.front().tooLong ||
                           (!isJson && ahead_.front().text.size() > LineReader::maxLineBytes);
    const std::string text = joinedLines(0, count);
    dropLines(count);
    afterGroup_ = count > ofRecord;
    if (isTooLong) {
        throw std::invalid_argument(isJson ? "the JSON is over the limit of 1 MB"
                                           : "the line is over the limit of 4 KB");
    }
    const bool isWhole = afterGroup_ || isJson;
    Reading reading = readJsonOrPosition(isWhole ? text : table_->positionIn(text), positions_);
    reading::addDoubt(reading, table_->doubt());
    return reading;
}

std::size_t PositionSource::linesOfRecord(std::size_t first) {
    const std::string_view start = trim(ahead_[first].text);
    const bool isJson = start == "{" || (start == "[" && comesSoon(first + 1) &&
                                         trim(ahead_[first + 1].text).starts_with('{'));
    if (!isJson && !reading::endsWithinQuotes(start)) {
        return 1;
    }
    constexpr std::size_t mostLinesOfRow = 20;
    std::string text;
    std::ptrdiff_t depth = 0;
    for (std::size_t count = 0; (isJson ? text.size() < longestJson : count < mostLinesOfRow) &&
                                comesSoon(first + count);) {
        const std::string& line = ahead_[first + count++].text;
        text += line + '\n';
        for (const char c : line) {
            depth += (c == '{' || c == '[' ? 1 : 0) - (c == '}' || c == ']' ? 1 : 0);
        }
        if (isJson ? depth <= 0 : !reading::endsWithinQuotes(text)) {
            return count;
        }
    }
    return 1;
}

std::size_t PositionSource::linesOfGroup(std::size_t first) {
    if (ahead_[first].text.size() > LineReader::maxLineBytes) {
        return 1;
    }
    reading::LineGroup group(ahead_[first].text, positions_.options());
    std::size_t end = first + 1;
    // A program may be waiting for the answer to a line that only looks like a start.
    while (group.mayGoOn() &&
           (group.needsMore() && (isTyped_ || end > first + 1) ? reaches(end) : comesSoon(end)) &&
           group.add(ahead_[end].text)) {
        ++end;
    }
    return group.isOnePosition() ? end - first : 1;
}

std::string PositionSource::joinedLines(std::size_t first, std::size_t count) const {
    std::string text = ahead_[first].text;
    for (std::size_t place = first + 1; place < first + count; ++place) {
        text += '\n' + ahead_[place].text;
    }
    return text;
}

bool PositionSource::reaches(std::size_t place) {
    while (ahead_.size() <= place && !ended_) {
        std::optional<InputLine> line = reader_.nextUntrimmed();
        ended_ = !line;
        if (line) {
            ahead_.push_back(std::move(*line));
        }
    }
    return ahead_.size() > place;
}

bool PositionSource::comesSoon(std::size_t place) {
    return place < ahead_.size() ||
           (reader_.goesOnWithin(std::chrono::milliseconds(100)) && reaches(place));
}

void PositionSource::dropLines(std::size_t count) {
    ahead_.erase(ahead_.begin(), ahead_.begin() + static_cast<std::ptrdiff_t>(count));
    linesPassed_ += count;
}

}  // namespace connect4::app
