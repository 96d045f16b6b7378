#include "reading/table.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>
#include <vector>

#include "reading/grid.hpp"
#include "reading/plain_form.hpp"
#include "reading/position.hpp"

namespace connect4::reading {
namespace {

/// The likeliest to part columns, rather than moves, first.
constexpr std::string_view delimiters = "\t;,| ";

std::string_view stripped(std::string_view text, std::string_view set) {
    text.remove_prefix(std::min(text.find_first_not_of(set), text.size()));
    return text.substr(0, text.find_last_not_of(set) + 1);
}

/// A delimiter within quotes or brackets parts nothing, and a run of spaces is one.
std::vector<std::string_view> fieldsOf(std::string_view line, char delimiter) {
    std::vector<std::string_view> fields;
    bool inQuotes = false;
    int depth = 0;
    std::size_t start = 0;
    for (std::size_t place = 0; place <= line.size(); ++place) {
        const char c = place < line.size() ? line[place] : delimiter;
        inQuotes = inQuotes != (c == '"');
        depth += (c == '[' ? 1 : 0) - (c == ']' ? 1 : 0);
        if (place == line.size() || (c == delimiter && !inQuotes && depth <= 0)) {
            if (place > start || delimiter != ' ') {
                fields.push_back(stripped(line.substr(start, place - start), " \"'="));
            }
            start = place + 1;
        }
    }
    return fields;
}

std::optional<char> delimiterOf(std::string_view line) {
    const auto* const found = std::ranges::find_if(
        delimiters, [&](char delimiter) { return fieldsOf(line, delimiter).size() > 1; });
    return found == delimiters.end() ? std::nullopt : std::optional(*found);
}

bool isBlankOrComment(std::string_view plain) {
    const std::string_view text = stripped(plain, " \t,;|\"\x1a");
    const auto starts = [&](std::string_view start) { return text.starts_with(start); };
    constexpr std::array comments{"#", "//", "sep=", "```"};
    constexpr std::array spreadsheetErrors{"#n/a",  "#div/0!", "#value!",
                                           "#ref!", "#name?",  "#num!"};
    return text.empty() || (std::ranges::any_of(comments, starts) &&
                            std::ranges::none_of(spreadsheetErrors, starts));
}

/// The place of the column that is best named for positions.
std::optional<std::size_t> namedColumn(const std::vector<std::string_view>& names) {
    for (const std::string_view usual :
         {"moves", "position", "sequence", "board", "pos", "state", "history", "seq"}) {
        for (const bool exactly : {true, false}) {
            const auto found = std::ranges::find_if(names, [&](std::string_view name) {
                const std::vector<std::string_view> words = wordsOf(name, " _-.()");
                const bool isCount = std::ranges::any_of(words, [](std::string_view word) {
                    return word == "n" || word == "num" || word == "number" || word == "count" ||
                           word == "id" || isAllOf(word, digits);
                });
                return exactly ? name == usual : !isCount && std::ranges::count(words, usual) > 0;
            });
            if (found != names.end()) {
                return static_cast<std::size_t>(found - names.begin());
            }
        }
    }
    return std::nullopt;
}

/// "4 4 9" and "44 55 9" are lists with a slip in them, and "4,455" is one number.
bool looksLikeOneValue(const std::vector<std::string_view>& fields) {
    const bool areDigits = isAllOf(fields[0], digits) && isAllOf(fields[1], digits);
    return areDigits &&
           ((fields.size() > 2 && fields[0].size() <= 2 && fields[0].size() == fields[1].size()) ||
            (fields[0].size() <= 3 && fields[1].size() == 3));
}

bool hasExponent(std::string_view field) {
    const std::size_t mark = field.find("e+");
    return mark > 0 && mark != std::string_view::npos &&
           isAllOf(field.substr(0, mark), "0123456789.,") && field.size() <= mark + 4 &&
           isAllOf(field.substr(mark + 2), digits);
}

/// Moves that a spreadsheet took for a number, as "4455.0", "4,455" or "4.455e+03".
std::string asTyped(std::string_view field) {
    const std::vector<std::string_view> groups =
        piecesOf(field.substr(0, hasExponent(field) ? field.find('e') : field.size()), "., ");
    if (!std::ranges::all_of(groups,
                             [](std::string_view group) { return isAllOf(group, digits); })) {
        return std::string(field);
    }
    std::string all = joined(groups, "");
    if (hasExponent(field)) {
        const auto length = std::stoul(std::string(field.substr(field.find('+')))) + 1;
        all.erase(all.find_last_not_of('0') + 1);
        if (all.size() != length) {
            throw std::invalid_argument(
                "a spreadsheet has rounded these moves, as a number; format their column as text");
        }
        return all;
    }
    if (groups.size() == 2 && field.find('.') != std::string_view::npos &&
        isAllOf(groups[1], "0")) {
        return std::string(groups[0]);
    }
    const bool isInThousands =
        groups[0].size() <= 3 &&
        std::all_of(groups.begin() + 1, groups.end(),
                    [](std::string_view group) { return group.size() == 3; });
    return isInThousands ? all : std::string(field);
}

}  // namespace

PositionTable::PositionTable(std::span<const std::string> sample, const ReadingOptions& options)
    : options_(options) {
    std::vector<std::string> data;
    for (const std::string& line : sample) {
        std::string plain = plainForm(line);
        const bool isContent = !isBlankOrComment(plain);
        if (data.empty() && !(isContent && isData(plain))) {
            ++preamble_;
            header_ = isContent ? plain : header_;
        } else if (isContent) {
            data.push_back(std::move(plain));
        }
    }
    if (!readHeader() && !data.empty()) {
        guessDelimiter(data);
    }
    if (delimiter_) {
        chooseColumn(data);
    }
}

bool PositionTable::isPosition(std::string_view text) const {
    return hasExponent(text) || reading::isPosition(asTyped(text), options_);
}

bool PositionTable::isData(std::string_view line) const {
    const std::vector<std::string_view> fields = fieldsOf(line, delimiterOf(line).value_or(','));
    if (namedColumn(fields) && !hasAnyOf(line, ":")) {
        return false;
    }
    if (namedColumn(fieldsOf(header_, delimiterOf(header_).value_or(','))) &&
        delimiterOf(header_) != ' ') {
        return true;
    }
    // A bad position must get its error, and not pass for a title.
    const bool startsLikeOne = hasAnyOf(fields.front().substr(0, 1), "0123456789[{");
    const bool isTitle =
        !hasAnyOf(line, "\t;,|") && fields.size() > 2 && !isPosition(line) && !startsLikeOne;
    const BoardPart part = boardPartOf(line);
    return startsLikeOne || isPosition(line) || part == BoardPart::RowWithEmptyCell ||
           part == BoardPart::OtherRow ||
           (!isTitle &&
            std::ranges::any_of(fields,
                                [&](std::string_view field) {
                                    return hasAnyOf(field, digits) && isPosition(field);
                                }) &&
            (!header_.empty() || isPosition(fields.front())));
}

bool PositionTable::readHeader() {
    const std::optional<char> delimiter = delimiterOf(header_);
    const std::vector<std::string_view> names = fieldsOf(header_, delimiter.value_or(','));
    constexpr std::array<std::string_view, 6> outcomes{"winner", "result", "outcome",
                                                       "score",  "label",  "class"};
    endsInAnOutcome_ = names.size() > 2 && std::ranges::count(outcomes, names.back()) > 0;
    if (!namedColumn(names) || !delimiter || delimiter == ' ') {
        return false;
    }
    delimiter_ = delimiter;
    columns_ = names.size();
    return true;
}

void PositionTable::guessDelimiter(std::span<const std::string> lines) {
    for (const char delimiter : delimiters) {
        int votes = 0;
        for (const std::string& line : lines) {
            const std::vector<std::string_view> fields = fieldsOf(line, delimiter);
            if (delimiterOf(line) != delimiter) {
                continue;
            }
            if (isPosition(line)) {
                votes -= fields.size() > 2 ? 1 : 0;
            } else if (!looksLikeOneValue(fields) && boardPartOf(line) == BoardPart::None) {
                votes += isPosition(fields[0]) || isPosition(fields[1]) ? 1 : 0;
                columns_ = fields.size();
            }
        }
        if (votes > 0) {
            delimiter_ = delimiter;
            return;
        }
    }
}

void PositionTable::chooseColumn(std::span<const std::string> lines) {
    std::vector<std::string_view> names = fieldsOf(header_, *delimiter_);
    // A printed table has no name over its row numbers.
    names.insert(names.begin(), names.size() + 1 == columns_ ? 1 : 0, "");
    const std::optional<std::size_t> named = namedColumn(names);
    column_ = named.value_or(0);

    // Row numbers, counts and scores pass for positions too, but are short.
    const auto hasLongPositions = [&](std::size_t column) {
        bool hasLong = false;
        for (const std::string& line : lines) {
            const std::vector<std::string_view> fields = fieldsOf(line, *delimiter_);
            if (column >= fields.size() || !isPosition(fields[column])) {
                return false;
            }
            hasLong = hasLong || stripped(fields[column], ".)").size() > 2;
        }
        return hasLong;
    };
    for (std::size_t other = 0; other < columns_; ++other) {
        const bool isAsLikely = !named || (other < names.size() && namedColumn({names[other]}));
        if (other != column_ && isAsLikely && hasLongPositions(other)) {
            const auto isShort = [&](const std::string& line) {
                const std::vector<std::string_view> fields = fieldsOf(line, *delimiter_);
                return column_ >= fields.size() || stripped(fields[column_], ".)").size() <= 2 ||
                       !isPosition(fields[column_]);
            };
            const std::size_t passedOver =
                std::ranges::all_of(lines, isShort) ? std::exchange(column_, other) : other;
            doubt_ = "the positions were taken from column " + std::to_string(column_ + 1) +
                     " of the file, not " + std::to_string(passedOver + 1) +
                     "; to settle it, call one column moves";
            return;
        }
    }
}

bool PositionTable::passesOver(std::string_view line) const {
    if (isAllOf(line, digits)) {
        return false;
    }
    const std::string plain = plainForm(line);
    return isBlankOrComment(plain) || plain == header_;
}

std::string PositionTable::positionIn(std::string_view line) const {
    const std::string plain = plainForm(line);
    const std::vector<std::string_view> fields = fieldsOf(plain, delimiter_.value_or(','));
    // A cell to a column, and then labels.
    if (const auto cells = static_cast<std::size_t>(options_.size.value_or(Size()).cells());
        fields.size() > column_ + cells && fields[column_].size() <= 4 && !isPosition(plain)) {
        std::string board;
        for (const std::string_view cell : std::span(fields).subspan(column_, cells)) {
            board += std::string(cell) + ' ';
        }
        return board;
    }
    if (!delimiter_ && endsInAnOutcome_ && fields.size() > 2) {
        return joined({fields.begin(), fields.end() - 1}, " ");
    }
    if (!delimiter_ || (fields.size() != columns_ && isPosition(plain))) {
        return asTyped(fields.size() == 1 ? fields.front() : plain);
    }
    if (column_ >= fields.size()) {
        throw std::invalid_argument("the line has no column " + std::to_string(column_ + 1) +
                                    ", where the others have their position");
    }
    return asTyped(fields[column_]);
}

}  // namespace connect4::reading
