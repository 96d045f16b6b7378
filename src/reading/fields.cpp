#include "reading/fields.hpp"

#include <algorithm>
#include <stdexcept>

#include "reading/plain_form.hpp"

namespace connect4::reading {
namespace {

/// The place of the quote that closes the one at `open`.
std::size_t closingQuote(std::string_view record, std::size_t open) {
    std::size_t place = record.find('"', open + 1);
    while (place != std::string_view::npos && record.substr(place).starts_with("\"\"")) {
        place = record.find('"', place + 2);
    }
    return place;
}

std::string withoutQuoting(std::string_view field) {
    // A spreadsheet keeps digits as text by ="4455" or '4455.
    field = stripped(field, " '=");
    if (!field.starts_with('"') || closingQuote(field, 0) != field.size() - 1) {
        return std::string(field);
    }
    std::string text;
    for (std::size_t place = 1; place + 1 < field.size(); place += field[place] == '"' ? 2U : 1U) {
        text += field[place];
    }
    return std::string(stripped(text, " '"));
}

}  // namespace

Fields fieldsOf(std::string_view record, char delimiter) {
    Fields fields;
    int depth = 0;
    std::size_t start = 0;
    for (std::size_t place = 0; place <= record.size(); ++place) {
        const char c = place < record.size() ? record[place] : delimiter;
        depth += (c == '[' || c == '{' ? 1 : 0) - (depth > 0 && (c == ']' || c == '}') ? 1 : 0);
        if (c == '"' && record.find_first_not_of(" =", start) == place &&
            closingQuote(record, place) != std::string_view::npos) {
            place = closingQuote(record, place);
        } else if (place == record.size() || (c == delimiter && depth == 0)) {
            if (place > start || delimiter != ' ') {
                fields.push_back(withoutQuoting(record.substr(start, place - start)));
            }
            start = place + 1;
        }
    }
    return fields;
}

std::optional<char> delimiterOf(std::string_view record) {
    const auto found = std::ranges::find_if(
        delimiters, [&](char delimiter) { return fieldsOf(record, delimiter).size() > 1; });
    return found == delimiters.end() ? std::nullopt : std::optional(*found);
}

bool endsWithinQuotes(std::string_view record) {
    for (std::size_t place = 0; (place = record.find('"', place)) != std::string_view::npos;
         ++place) {
        // Any other quote, as in 5", is only a character.
        if (place == 0 || hasAnyOf(record.substr(place - 1, 1), ",;\t")) {
            place = closingQuote(record, place);
            if (place == std::string_view::npos) {
                return true;
            }
        }
    }
    return false;
}

bool hasExponent(std::string_view field) {
    const std::size_t mark = field.find("e+");
    return mark > 0 && mark != std::string_view::npos &&
           isAllOf(field.substr(0, mark), "0123456789.,") && field.size() <= mark + 4 &&
           isAllOf(field.substr(mark + 2), digits);
}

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

}  // namespace connect4::reading
