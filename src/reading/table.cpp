#include "reading/table.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace connect4::reading {
namespace {

/// The first rows of a table, each with a field for each name. Without a header the names are "?".
struct Sample {
    Fields names;
    std::vector<Fields> rows;
};

constexpr std::array<std::string_view, 8> usualNames{"moves", "position", "sequence", "board",
                                                     "pos",   "state",    "history",  "seq"};

bool hasWordOf(std::string_view name, std::span<const std::string_view> words) {
    const std::vector<std::string_view> own = wordsOf(name, " _-.:()#");
    return std::ranges::find_first_of(own, words) != own.end();
}

/// Whether the name is that of an index, a count or an outcome. pandas gives its index no name.
bool namesSomethingElse(std::string_view name) {
    constexpr std::array<std::string_view, 14> words{
        "id",     "index",  "unnamed", "n",     "num",   "number", "count",
        "winner", "result", "outcome", "score", "label", "class",  "target"};
    return name.empty() || hasWordOf(name, words);
}

/// How many columns from `first` on have no more than a cell or a move each. With `mustBeSeries`
/// their names must also be numbered, as "m1", "a1" or "0".
std::size_t runFrom(const Sample& sample, std::size_t first, bool mustBeSeries) {
    std::size_t end = first;
    const auto isLonger = [&](const Fields& row) { return cellsOf(row[end]).size() > 1; };
    while (end < sample.names.size() && !namesSomethingElse(sample.names[end]) &&
           (!mustBeSeries || digits.find(sample.names[end].back()) != std::string_view::npos) &&
           2 * std::ranges::count_if(sample.rows, isLonger) < std::ssize(sample.rows)) {
        ++end;
    }
    return end - first;
}

/// Whether the columns hold more than two characters. Row numbers, counts and scores pass for
/// positions too, but they have at most two digits.
bool hasLongFields(const Sample& sample, Columns columns) {
    const auto isLong = [&](const Fields& row) {
        return withoutNumberFormat(row[columns.first]).size() > 2;
    };
    return columns.count > 1 || std::ranges::any_of(sample.rows, isLong);
}

/// The runs of columns with a cell or a move each, and the single columns in which most fields are
/// positions. A short column counts only if each field is plain moves, and never after a long one,
/// where it is a label.
std::vector<Columns> columnsWithPositions(const Sample& sample, const ReadingOptions& options) {
    const auto cells = static_cast<std::size_t>(boardSize(options).cells());
    std::vector<Columns> candidates;
    for (std::size_t column = 0; column < sample.names.size(); ++column) {
        const std::string& name = sample.names[column];
        const bool isLong = hasLongFields(sample, {column});
        const bool isLabel =
            !isLong && !candidates.empty() && hasLongFields(sample, candidates.back());
        const auto misfits = std::ranges::count_if(sample.rows, [&](const Fields& row) {
            return (!isLong && !isAllOf(row[column], "123456789")) ||
                   !couldBePosition(withoutNumberFormat(row[column]), options);
        });
        if (const std::size_t series = runFrom(sample, column, true); series > 1) {
            // Under pandas' bare numbers, the last column may as well be a label.
            const bool isSure = series == cells || (series < cells && hasAnyOf(name, letters));
            if (isSure) {
                candidates.push_back({column, series});
            }
            column += series - 1;
        } else if (!namesSomethingElse(name) && !isLabel &&
                   (isLong ? 2 * misfits < std::ssize(sample.rows) : misfits == 0)) {
            candidates.push_back({column});
        }
    }
    return candidates;
}

/// Whether the name says that its column has positions, as "moves" and "board_state" do.
bool namesPositions(std::string_view name) {
    return hasWordOf(name, usualNames) && !namesSomethingElse(name) &&
           !hasAnyOf(name, "0123456789:");
}

/// The columns that start at the user's name or number.
Columns givenColumns(const Sample& sample, std::string_view wanted, Size size) {
    const std::size_t place =
        isAllOf(wanted, digits) && wanted.size() < 5
            ? std::stoul(std::string(wanted)) - 1
            : static_cast<std::size_t>(std::ranges::find(sample.names, wanted) -
                                       sample.names.begin());
    if (place >= sample.names.size()) {
        throw std::invalid_argument(
            "--column: give a name from the header, or a number from 1 to " +
            std::to_string(sample.names.size()));
    }
    const auto cells = static_cast<std::size_t>(size.cells());
    const std::size_t moves = runFrom(sample, place, true) > 2 ? runFrom(sample, place, true) : 1;
    return {place, runFrom(sample, place, false) >= cells ? cells : moves};
}

/// The columns that the header names, or else the only ones that hold positions.
std::optional<Columns> findColumns(const Sample& sample, const ReadingOptions& options) {
    std::vector<Columns> candidates = columnsWithPositions(sample, options);
    if (const auto named = std::ranges::find_if(sample.names, namesPositions);
        candidates.empty() && named != sample.names.end()) {
        return Columns{static_cast<std::size_t>(named - sample.names.begin())};
    }
    // A usual name comes first, and then a name with a usual word, such as "legal_moves". Short
    // "moves" beside another column of positions may be their count.
    const auto rankOf = [&](Columns columns) {
        const std::string& name = sample.names[columns.first];
        if (columns.count == 1 && (!namesPositions(name) || !hasLongFields(sample, columns))) {
            return 2;
        }
        return std::ranges::count(usualNames, name) > 0 ? 0 : 1;
    };
    std::ranges::sort(candidates, {}, rankOf);
    const bool isClear = candidates.size() == 1
                             ? sample.names[0] != "?" || hasLongFields(sample, candidates[0])
                             : !candidates.empty() && rankOf(candidates[0]) < rankOf(candidates[1]);
    return isClear ? std::optional(candidates[0]) : std::nullopt;
}

/// Whether the record is blank or a comment. "#N/A" and "#REF!" are a spreadsheet's errors.
bool isBlankOrComment(std::string_view record) {
    const std::string plain = plainForm(record);
    const std::string_view text = stripped(plain, " \t\n,;\x1a");
    const std::string_view word = stripped(text.substr(0, text.find_first_of(" \t,;")), "\"");
    return text.empty() || word.starts_with("//") || word.starts_with("sep=") ||
           (word.starts_with("```") && !hasAnyOf(text, "\n")) ||
           (word.starts_with('#') && word != "#n/a" && !word.ends_with('!') && word != "#name?");
}

/// Whether the record is like "|---|--:|", which stands under the header of a Markdown table.
bool isMarkdownRule(std::string_view record) {
    return isAllOf(record, "|-: ") && hasAnyOf(record, "|") && record.find("--") < record.size();
}

/// Joins fields that hold a cell or a move each into one list.
std::string listOf(std::span<const std::string> fields, const ReadingOptions& options) {
    // A game may have as many columns as a board has cells, and leaves the last ones empty.
    const bool areCells = std::ssize(fields) == boardSize(options).cells() &&
                          std::ranges::none_of(fields, hasDigitAboveTwo);
    std::string list;
    for (const std::string& field : fields) {
        list += (field.empty() ? "." : field.substr(0, field.find(".0"))) + ' ';
    }
    const std::size_t end = list.find_last_not_of(". ") + 1;
    return end == 0 ? "" : '[' + list.substr(0, areCells ? list.size() : end) + ']';
}

std::string movesInField(std::string_view field, const ReadingOptions& options) {
    const std::string typed = withoutNumberFormat(field);
    if (std::ranges::count(typed, '+') == 1 && isAllOf(typed, "0123456789.,e+")) {
        throw std::invalid_argument("a spreadsheet has rounded these moves; store them as text");
    }
    return typed != field && options.fromZero ? throw std::invalid_argument(lostZeros) : typed;
}

}  // namespace

bool PositionTable::isSurelyHeader(std::string_view line) const {
    Fields names = fieldsOf(line, delimiterOf(line));
    const bool isOfSeries = names == Fields{"", "0"} || (names == Fields{"0"} && options_.fromOne);
    std::erase(names, "");
    const auto isKnown = [&](const std::string& name) {
        return namesPositions(name) || (name == column_ && hasAnyOf(name, letters));
    };
    // pandas numbers its columns from 0, and a data set of boards names each cell.
    const bool isNumbered = names.size() > 1 && names[0] == "0" && names[1] == "1" &&
                            (line[0] != '0' || !options_.fromZero);
    const bool isLong = std::ssize(names) >= boardSize(options_).cells();
    return ((isOfSeries || isNumbered || isLong) &&
            std::set(names.begin(), names.end()).size() == names.size()) ||
           (std::ranges::any_of(names, isKnown) &&
            (delimiterOf(line) != ' ' || !isBlankOrComment(line)));
}

bool PositionTable::holdsPosition(std::string_view line) const {
    const auto isPosition = [&](const std::string& field) {
        return hasAnyOf(field, digits) && couldBePosition(withoutNumberFormat(field), options_);
    };
    const Fields fields = fieldsOf(line, delimiterOf(line));
    return couldBePosition(line, options_) || isPosition(fields[0]) ||
           (delimiterOf(line) != ' ' && std::ranges::any_of(fields, isPosition));
}

/// Whether the line is a title or the names of columns. The test is strict, because a bad position
/// must get its error and not be skipped as a title.
bool PositionTable::isText(std::string_view line) const {
    const std::string plain = plainForm(line);
    return !isBlankOrComment(line) &&
           plain.find_first_of(letters) < plain.find_first_of("0123456789[{") &&
           std::ssize(wordsOf(plain, "\t;,|")) < boardSize(options_).cells() &&
           (kindsIn(cellsOf(plain)) > 3 || cellsOf(plain).size() <= 4) && !holdsPosition(line);
}

bool PositionTable::mayBeHeader(std::string_view line) const {
    return isSurelyHeader(line) || (hasAnyOf(line, "\t;,|") && isText(line));
}

std::size_t PositionTable::examine(std::span<const Record> records) {
    // Whatever stands above a sure header is a title. Without a sure header, only text is.
    auto row = std::ranges::find_if(records, [&](const Record& record) {
        return record.isGroup || isSurelyHeader(record.text) ||
               (!isBlankOrComment(record.text) && holdsPosition(record.text));
    });
    const bool isSure = row != records.end() && !row->isGroup && isSurelyHeader(row->text);
    auto afterHeader = records.begin();
    for (row = isSure ? row : records.begin(); row != records.end(); ++row) {
        if (!row->isGroup && (isSure ? isSurelyHeader(row->text) : isText(row->text))) {
            header_ = row->text;
            afterHeader = row + 1;
        } else if (!isBlankOrComment(row->text)) {
            break;
        }
    }
    if (afterHeader != records.end() && isMarkdownRule(afterHeader->text)) {
        markdownRule_ = afterHeader->text;
    }
    std::vector<std::string_view> rows;
    for (const Record& record : std::span(afterHeader, records.end())) {
        rows.insert(rows.end(), skips(record.text) ? 0 : 1, record.text);
    }
    const bool startsWithGroup = row != records.end() && row->isGroup;
    if (!rows.empty() && (!startsWithGroup || (isSure && delimiterOf(header_) != ' '))) {
        chooseColumns(rows);
    } else if (!isSure || !rows.empty()) {
        header_.clear();
    }
    return static_cast<std::size_t>(afterHeader - records.begin());
}

void PositionTable::chooseColumns(const std::vector<std::string_view>& rows) {
    char delimiter = delimiterOf(header_);
    Sample sample{fieldsOf(header_, delimiter), {}};
    Fields& names = sample.names;
    // A printed table has no name over its row numbers.
    const std::size_t width = fieldsOf(rows[0], delimiter).size();
    names.insert(names.begin(), delimiter == ' ' && names.size() + 1 == width ? 1 : 0, "");
    if ((!isSurelyHeader(header_) || delimiter == ' ') && (width == 1 || width != names.size())) {
        header_.clear();  // It was a title.
        delimiter = delimiterOf(rows[0]);
        names.assign(fieldsOf(rows[0], delimiter).size(), "?");
    }
    const auto isWhole = [&](auto row) { return row[0] == '{' || couldBePosition(row, options_); };
    if (column_.empty() ? names.size() == 1 || (!hasHeader() && std::ranges::all_of(rows, isWhole))
                        : names.size() == 1 && (column_ == "1" || column_ == names[0])) {
        return;  // Each record is a position as a whole.
    }
    for (const std::string_view row : rows) {
        Fields fields = fieldsOf(row, delimiter);
        if (hasHeader() || fields.size() == names.size()) {
            sample.rows.emplace_back(std::move(fields)).resize(names.size());
        }
    }
    const Size size = boardSize(options_);
    if (const auto found =
            column_.empty() ? findColumns(sample, options_) : givenColumns(sample, column_, size)) {
        delimiter_ = delimiter;
        width_ = names.size();
        columns_ = *found;
    } else if (hasHeader() || names.size() == 2 || std::ssize(names) > size.cells()) {
        // Any other line of small numbers is likelier a list with a typing error.
        throw std::invalid_argument(
            "it is not clear which column has the positions; give --column");
    }
}

bool PositionTable::skips(std::string_view record) const {
    if (isAllOf(record.substr(0, 1), digits) || !isBlankOrComment(record)) {
        return record == header_ || (hasHeader() && record == markdownRule_);
    }
    // A line that starts with # is a row all the same if it has a field for each name.
    const char delimiter = delimiterOf(header_);
    const std::size_t width = fieldsOf(header_, delimiter).size();
    return width == 1 || delimiter == ' ' || !hasAnyOf(record, digits) ||
           fieldsOf(record, delimiter).size() != width;
}

std::string PositionTable::positionIn(std::string_view record) const {
    const Fields fields = fieldsOf(record, delimiter_.value_or(','));
    if (!hasColumns() || (!hasHeader() && column_.empty() && fields.size() != width_)) {
        return movesInField(fields.size() == 1 ? fields[0] : record, options_);
    }
    // Some programs end each row with a delimiter.
    const bool hasTooMany = hasHeader() && fields.size() > width_ + (fields.back().empty() ? 1 : 0);
    if (hasTooMany || columns_.first >= fields.size()) {
        throw std::invalid_argument(
            "the table has " + std::to_string(width_) + " columns, but this row has " +
            std::to_string(fields.size()) +
            (hasTooMany ? "; put quotes round a field with the separator" : ""));
    }
    const auto rest = std::span(fields).subspan(columns_.first);
    return columns_.count == 1
               ? movesInField(rest[0], options_)
               : listOf(rest.first(std::min(columns_.count, rest.size())), options_);
}

}  // namespace connect4::reading
