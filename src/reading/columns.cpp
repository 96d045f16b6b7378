#include "reading/columns.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "reading/plain_form.hpp"
#include "reading/position.hpp"

namespace connect4::reading {
namespace {

class ColumnChooser {
public:
    ColumnChooser(const Fields& names, std::span<const Fields> rows, const ReadingOptions& options)
        : names_(names), rows_(rows), options_(options) {
        for (const Fields& row : names.empty() ? rows : std::span<const Fields>()) {
            width_ = std::max(width_, row.size());
        }
    }

    Columns given(std::string_view wanted) const {
        const bool isNumber = isAllOf(wanted, digits) && wanted.size() < 5;
        const std::size_t place =
            isNumber ? std::stoul(std::string(wanted)) - 1
                     : static_cast<std::size_t>(std::ranges::find(names_, wanted) - names_.begin());
        if (place >= (isNumber ? width_ : names_.size())) {
            throw std::runtime_error(
                "--column: give a name from the header, or a number from 1 to " +
                std::to_string(width_));
        }
        return {place, runFrom(place) >= cells_ ? cells_ : 1};
    }

    Columns guessed() const {
        const std::optional<std::size_t> named = namedColumn(names_);
        if (named && (longPositionsIn(*named) > 0 || !anotherIsLonger(*named, true))) {
            return {*named};
        }
        std::size_t first = isIndex(0) && width_ > 1 ? 1 : 0;
        for (std::size_t start = first; start + cells_ <= width_; ++start) {
            if (runFrom(start) >= cells_ && (isNumbered(start) || !isNumbered(width_ / 2))) {
                return noted({start, cells_},
                             isNumbered(start) || (start + cells_ == width_ && !names_.empty()));
            }
        }
        if (const std::size_t moves = runFrom(first); !names_.empty() && !named &&
                                                      moves >= (isNumbered(first) ? 2 : 3) &&
                                                      first + moves + 1 >= width_) {
            return noted({first, moves}, isNumbered(first) && hasAnyOf(names_[first], letters));
        }
        first = anotherIsLonger(first, named.has_value()).value_or(first);
        bool isTheOnlyOne = names_.empty() && first == 0 && longPositionsIn(0) > 0;
        for (std::size_t other = 1; other < width_; ++other) {
            isTheOnlyOne = isTheOnlyOne && longPositionsIn(other) < std::ssize(rows_);
        }
        return noted({first}, isTheOnlyOne);
    }

private:
    static Columns noted(Columns columns, bool isCertain) {
        const std::string first = std::to_string(columns.first + 1);
        const std::string which =
            columns.count == 1
                ? "column " + first
                : "columns " + first + " to " + std::to_string(columns.first + columns.count);
        columns.doubt = isCertain ? ""
                                  : "the positions were taken from " + which +
                                        " of the table; --column settles that";
        return columns;
    }

    std::string_view nameOf(std::size_t column) const {
        return column < names_.size() ? std::string_view(names_[column]) : "?";
    }

    /// As "m1", "a1" or "0".
    bool isNumbered(std::size_t column) const {
        const std::string_view name = nameOf(column);
        return !name.empty() && isAllOf(name.substr(name.size() - 1), digits);
    }

    bool isIndex(std::size_t column) const {
        const std::string_view name = nameOf(column);
        if (name.empty() || name == "id" || name == "index" || name.starts_with("unnamed")) {
            return true;
        }
        // In "1 2" and "2 1" the first column may as well be moves.
        int next = 0;
        return rows_.size() > 1 && names_.empty() &&
               std::ranges::all_of(rows_, [&](const Fields& row) {
                   return column < row.size() && row[column] == std::to_string(next++);
               });
    }

    /// How many columns from there on have no more than a cell or a move each, and are no outcome.
    std::size_t runFrom(std::size_t start) const {
        constexpr std::array<std::string_view, 7> outcomes{"winner", "result", "outcome", "score",
                                                           "label",  "class",  "target"};
        const auto isSmall = [&](std::size_t column) {
            return std::ranges::count(outcomes, nameOf(column)) == 0 &&
                   2 * std::ranges::count_if(rows_, [&](const Fields& row) {
                       return column < row.size() && cellsOf(row[column]).size() > 1;
                   }) < std::ssize(rows_);
        };
        std::size_t end = start;
        while (end < width_ && isSmall(end)) {
            ++end;
        }
        return end - start;
    }

    /// Row numbers, counts and scores pass for positions too, but are short.
    std::ptrdiff_t longPositionsIn(std::size_t column) const {
        return std::ranges::count_if(rows_, [&](const Fields& row) {
            return column < row.size() && stripped(row[column], ".)").size() > 2 &&
                   isPositionCell(row[column], options_);
        });
    }

    /// The first column with far more long positions than that one.
    std::optional<std::size_t> anotherIsLonger(std::size_t column, bool mustBeNamed) const {
        const std::ptrdiff_t own = longPositionsIn(column);
        for (std::size_t other = 0; other < width_; ++other) {
            if ((!mustBeNamed || namedColumn({std::string(nameOf(other))})) && !isIndex(other) &&
                longPositionsIn(other) > 2 * own) {
                return other;
            }
        }
        return std::nullopt;
    }

    const Fields& names_;
    std::span<const Fields> rows_;
    const ReadingOptions& options_;
    std::size_t width_ = names_.size();
    std::size_t cells_ = static_cast<std::size_t>(options_.size.value_or(Size()).cells());
};

}  // namespace

std::optional<std::size_t> namedColumn(const Fields& names) {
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

bool isPositionCell(std::string_view field, const ReadingOptions& options) {
    return hasExponent(field) || field.starts_with("{\"") || isPosition(asTyped(field), options);
}

Columns chooseColumns(const Fields& names, std::span<const Fields> rows, std::string_view wanted,
                      const ReadingOptions& options) {
    const ColumnChooser chooser(names, rows, options);
    return wanted.empty() ? chooser.guessed() : chooser.given(wanted);
}

}  // namespace connect4::reading
