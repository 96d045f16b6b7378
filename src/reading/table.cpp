#include "reading/table.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <stdexcept>
#include <utility>
#include <vector>

#include "reading/grid.hpp"
#include "reading/line_group.hpp"
#include "reading/plain_form.hpp"
#include "reading/position.hpp"

namespace connect4::reading {
namespace {

bool isBlank(std::string_view plain) {
    return stripped(plain, " \t,;|\x1a").empty();
}

bool isComment(std::string_view plain) {
    const auto starts = [&](std::string_view start) {
        return stripped(plain, " \t,;|\"").starts_with(start);
    };
    constexpr std::array comments{"#", "//", "sep=", "```"};
    constexpr std::array spreadsheetErrors{"#n/a",  "#div/0!", "#value!",
                                           "#ref!", "#name?",  "#num!"};
    return std::ranges::any_of(comments, starts) && std::ranges::none_of(spreadsheetErrors, starts);
}

Fields likeliestFields(std::string_view record) {
    return fieldsOf(record, delimiterOf(record).value_or(','));
}

/// "4 4 9" and "44 55 9" are lists with a slip in them, and "4,455" is one number.
bool looksLikeOneValue(const Fields& fields) {
    const bool areDigits = isAllOf(fields[0], digits) && isAllOf(fields[1], digits);
    return areDigits &&
           ((fields.size() > 2 && fields[0].size() <= 2 && fields[0].size() == fields[1].size()) ||
            (fields[0].size() <= 3 && fields[1].size() == 3));
}

bool isRowOfOneBoard(std::string_view record) {
    return boardPartOf(record) == BoardPart::RowWithEmptyCell &&
           (!delimiterOf(record) || likeliestFields(record).size() == cellsOf(record).size());
}

}  // namespace

PositionTable::PositionTable(std::span<const std::string> sample, ReadingOptions options,
                             TableOptions table)
    : options_(std::move(options)), table_(std::move(table)) {
    table_.column = stripped(plainForm(table_.column), " ");
    const std::vector<std::string> data = passPreamble(sample);
    hasPictures_ = std::ranges::any_of(data, [](const std::string& record) {
        return boardPartOf(record) == BoardPart::RowWithEmptyCell;
    });
    // "Board 1" is a title.
    const bool isNamed = namedColumn(likeliestFields(header_)) && delimiterOf(header_) != ' ';
    if (data.empty() || !isRowOfOneBoard(data.front()) || isNamed) {
        findColumns(data);
    }
    if (table_.answersEveryLine && names_.empty()) {
        preamble_ = 0;
        header_.clear();
    }
}

std::vector<std::string> PositionTable::passPreamble(std::span<const std::string> sample) {
    std::vector<std::string> data;
    for (std::size_t count = 1; count <= sample.size(); ++count) {
        std::string plain = plainForm(sample[count - 1]);
        const bool hasHeader = !header_.empty() && isHeader(header_);
        if (isBlank(plain) || (isComment(plain) && (hasHeader || !isHeader(plain)))) {
            continue;
        }
        // Under a sure header, only a better one is not a row.
        const bool isSettled = hasHeader && !isComment(header_) && delimiterOf(header_) != ' ';
        if (data.empty() && (isSettled ? isHeader(plain) && namedColumn(likeliestFields(plain))
                                       : isHeader(plain) || !isData(plain))) {
            preamble_ = count;
            header_ = std::move(plain);
        } else {
            data.push_back(std::move(plain));
        }
    }
    return data;
}

void PositionTable::findColumns(std::span<const std::string> data) {
    readHeader(data.empty() ? "" : data.front());
    if (data.empty()) {
        return;
    }
    if (!delimiter_ && names_.empty() && (data.size() > 1 || !table_.answersEveryLine)) {
        guessDelimiter(data);
    }
    if (!delimiter_ && !table_.column.empty()) {
        // A header with one name parts nothing.
        delimiter_ = names_.empty() ? delimiterOf(data.front()).value_or(',') : '\0';
        width_ = fieldsOf(data.front(), *delimiter_).size();
    }
    if (delimiter_ == ' ' && (isHeader(header_) || likeliestFields(header_).size() == width_)) {
        names_ = fieldsOf(header_, ' ');
        // A printed table has no name over its row numbers.
        names_.insert(names_.begin(), names_.size() + 1 == width_ ? 1 : 0, "");
        names_.resize(names_.size() == width_ ? width_ : 0);
    }
    if (delimiter_) {
        std::vector<Fields> rows(data.size());
        std::ranges::transform(data, rows.begin(), [&](const std::string& record) {
            return fieldsOf(record, *delimiter_);
        });
        columns_ = chooseColumns(names_, rows, table_.column, options_);
    }
}

/// Beyond doubt, though it may look like data or a comment.
bool PositionTable::isHeader(std::string_view record) const {
    const Fields fields = likeliestFields(record.substr(0, record.find_last_not_of(",;\t") + 1));
    if (namedColumn(fields) ||
        (hasAnyOf(table_.column, letters) && std::ranges::count(fields, table_.column) > 0)) {
        return isComment(record) ? delimiterOf(record).value_or(' ') != ' '
                                 : !hasAnyOf(record, ":") || record.starts_with("unnamed");
    }
    // pandas numbers the columns from 0, and gives the index no name.
    const bool hasIndex = fields.size() > 1 && fields[0].empty() && fields[1] == "0";
    const bool isNumbered = fields.size() > 1 && fields[0] == "0" && fields[1] == "1" &&
                            (fields.size() == 2 || fields[2] == "2") && !options_.fromZero;
    const bool areAllDifferent = std::set(fields.begin(), fields.end()).size() == fields.size();
    const bool namesEachCell = std::ssize(fields) >= options_.size.value_or(Size()).cells();
    return areAllDifferent &&
           (hasIndex || isNumbered || (namesEachCell && !isPosition(record, options_)));
}

bool PositionTable::isData(std::string_view record) const {
    const Fields fields = likeliestFields(record);
    const auto isCell = [&](std::string_view field) { return isPositionCell(field, options_); };
    // A bad position must get its error, and not pass for a title.
    if (hasAnyOf(fields.front().substr(0, 1), "0123456789[{") || isCell(record) ||
        (std::ssize(fields) >= options_.size.value_or(Size()).cells() &&
         cellsOf(fields.front()).size() <= 1) ||
        withoutCall(record) != record || LineGroup(record, options_).needsMore() ||
        (boardPartOf(record) == BoardPart::OtherRow &&
         (fields.size() == 1 || fields.size() >= Size::minSide))) {
        return true;
    }
    const bool isTitle = !hasAnyOf(record, "\t;,|") && fields.size() > 2;
    const bool fitsTheHeader =
        fields.size() > 1 && likeliestFields(header_).size() == fields.size();
    return !isTitle && std::ranges::any_of(fields, [&](const std::string& field) {
        return hasAnyOf(field, digits) && isCell(field) &&
               (fitsTheHeader || (field.size() > 2 && !hasAnyOf(field, " ")) ||
                &field == fields.data());
    });
}

void PositionTable::readHeader(std::string_view firstRow) {
    const std::optional<char> delimiter = delimiterOf(header_);
    const Fields names = likeliestFields(header_);
    if (!delimiter) {
        names_ = isHeader(header_) ? names : Fields();
        return;
    }
    const bool fits = fieldsOf(firstRow, *delimiter).size() == names.size();
    // "Club night, 27 March" is a title.
    const bool mayBeProse = isComment(header_) || header_.find(", ") != std::string::npos ||
                            (table_.answersEveryLine && !isHeader(header_));
    if (delimiter != ' ' && (fits || !mayBeProse || std::ranges::count(names, "moves") > 0)) {
        names_ = names;
        delimiter_ = delimiter;
        width_ = names.size();
    }
}

void PositionTable::guessDelimiter(std::span<const std::string> records) {
    for (const char delimiter : delimiters) {
        int votes = 0;
        for (const std::string& record : records) {
            if (delimiterOf(record) != delimiter) {
                continue;
            }
            const Fields fields = fieldsOf(record, delimiter);
            const bool hasEachCell = std::ssize(fields) > options_.size.value_or(Size()).cells();
            if (isPositionCell(record, options_)) {
                votes -= fields.size() > 2 ? 1 : 0;
            } else if (hasEachCell ||
                       (!looksLikeOneValue(fields) && boardPartOf(record) == BoardPart::None &&
                        !LineGroup(record, options_).needsMore())) {
                const auto isOne = [&](const std::string& field) {
                    return !field.empty() && isPositionCell(field, options_);
                };
                votes += hasEachCell || isOne(fields[0]) || isOne(fields[1]) ? 1 : 0;
                width_ = fields.size();
            }
        }
        if (votes > 0) {
            delimiter_ = delimiter;
            return;
        }
    }
}

bool PositionTable::passesOver(std::string_view record) const {
    const bool startsWithADigit = !record.empty() && record.front() >= '0' && record.front() <= '9';
    if ((startsWithADigit && !header_.starts_with(record.front())) ||
        (table_.answersEveryLine && names_.empty())) {
        return false;
    }
    const std::string plain = plainForm(record);
    if (isBlank(plain)) {
        // Three bars or commas may be the top row of a board.
        return delimiter_ || !hasPictures_ || stripped(plain, " ").size() < 3;
    }
    const bool isRow = names_.size() > 1 && delimiter_ != ' ' && isComment(plain) &&
                       fieldsOf(plain, *delimiter_).size() == width_;
    return plain == header_ || (isComment(plain) && !isRow);
}

std::string PositionTable::positionIn(std::string_view record) const {
    const std::string plain = plainForm(record);
    const Fields fields = fieldsOf(plain, delimiter_.value_or(','));
    if (!delimiter_ || (names_.empty() && table_.column.empty() && fields.size() != width_ &&
                        isPositionCell(plain, options_))) {
        return fields.size() == 1 && plain.starts_with('{')
                   ? std::string(record)
                   : asTyped(fields.size() == 1 ? fields.front() : plain);
    }
    // Some programs end each row with a delimiter.
    if (!names_.empty() && fields.size() > width_ + (fields.back().empty() ? 1 : 0)) {
        throw std::invalid_argument("the row has " + std::to_string(fields.size()) +
                                    " fields, but the header has " + std::to_string(width_) +
                                    "; put quotes round a field with the separator in it");
    }
    if (columns_.first >= fields.size()) {
        throw std::invalid_argument("the line has no column " + std::to_string(columns_.first + 1) +
                                    ", where the others have their position");
    }
    if (columns_.count == 1) {
        return asTyped(fields[columns_.first]);
    }
    const auto run = std::span(fields).subspan(
        columns_.first, std::min(columns_.count, fields.size() - columns_.first));
    // A game of moves may have as many columns as a board has cells, and leaves the last empty.
    const bool areCells = std::cmp_equal(columns_.count, options_.size.value_or(Size()).cells()) &&
                          std::ranges::none_of(run, [](const std::string& field) {
                              return hasAnyOf(field, "3456789");
                          });
    std::string all;
    for (const std::string& field : run) {
        all += areCells ? field : asTyped(field);
        all += areCells && field.empty() ? ". " : " ";
    }
    return all;
}

}  // namespace connect4::reading
