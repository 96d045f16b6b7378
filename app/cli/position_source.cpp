#include "cli/position_source.hpp"

#include <algorithm>
#include <stdexcept>
#include <vector>

#include "cli/json.hpp"
#include "io/terminal.hpp"
#include "reading/line_group.hpp"
#include "text/unicode.hpp"

namespace connect4::app {

PositionSource::PositionSource(const ReadingOptions& options)
    : options_(options), isTyped_(inputIsTerminal()) {}

PositionSource::PositionSource(const ReadingOptions& options, const std::filesystem::path& file)
    : options_(options), reader_(file == "-" ? LineReader() : LineReader(file)) {
    constexpr std::size_t sampleLines = 100;
    std::vector<std::string> sample;
    while (sample.size() < sampleLines &&
           (sample.empty() ? reaches(0) : comesSoon(sample.size()))) {
        sample.push_back(ahead_[sample.size()].text);
    }
    table_.emplace(sample, options);
    dropLines(table_->preamble());
}

bool PositionSource::hasNext() {
    passOverFiller(true);
    return reaches(0);
}

bool PositionSource::isReady() {
    passOverFiller(false);
    return !ahead_.empty() || reader_.hasWholeLine();
}

void PositionSource::passOverFiller(bool mayWait) {
    while ((table_ || afterGroup_) && (mayWait || !ahead_.empty() || reader_.hasWholeLine()) &&
           reaches(0)) {
        const std::string& line = ahead_.front().text;
        // The empty line that ends a board is not the empty board.
        const bool isFiller = table_ ? table_->passesOver(line) : trim(line).empty();
        afterGroup_ = false;
        if (!isFiller) {
            return;
        }
        dropLines(1);
    }
}

Reading PositionSource::next() {
    lineNumber_ = linesPassed_ + 1;
    const std::size_t count = table_ && table_->hasColumns() ? linesOfRecord() : linesOfNext();
    InputLine text = std::move(ahead_.front());
    for (std::size_t place = 1; place < count; ++place) {
        text.text += '\n' + ahead_[place].text;
    }
    dropLines(count);
    const bool isGroup = count > 1 && !(table_ && table_->hasColumns());
    afterGroup_ = isGroup;
    if (text.tooLong) {
        throw std::invalid_argument("the line is over the limit of 4 KB");
    }
    if (isGroup) {
        return readPosition(text.text, options_);
    }
    if (!table_) {
        return readPosition(trim(text.text), options_);
    }
    const std::optional<std::string> inJson = positionInJson(text.text);
    Reading reading = readPosition(inJson ? *inJson : table_->positionIn(text.text), options_);
    reading.doubt = reading.doubt.empty() ? table_->doubt() : reading.doubt;
    return reading;
}

std::size_t PositionSource::linesOfRecord() {
    constexpr std::size_t mostLines = 20;
    std::ptrdiff_t quotes = 0;
    // A quote that opens a cell; any other, as in 5", is only a character.
    const std::string& first = ahead_.front().text;
    const std::size_t last = first.rfind('"');
    const bool opens =
        last == 0 || (last != std::string::npos &&
                      std::string_view(",;\t").find(first[last - 1]) != std::string_view::npos);
    for (std::size_t count = 0; opens && count < mostLines && comesSoon(count);) {
        quotes += std::ranges::count(ahead_[count++].text, '"');
        if (quotes % 2 == 0) {
            return count;
        }
    }
    return 1;
}

std::size_t PositionSource::linesOfNext() {
    reading::LineGroup group(ahead_.front().text, options_);
    std::size_t count = 1;
    // A program may be waiting for the answer to a line that only looks like a start.
    while (group.mayGoOn() &&
           (group.needsMore() && (isTyped_ || count > 1) ? reaches(count) : comesSoon(count)) &&
           group.add(ahead_[count].text)) {
        ++count;
    }
    return group.isOnePosition() ? count : 1;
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
