#include <csv.h>

#include <algorithm>

#include "reading/table.hpp"

namespace connect4::reading {
namespace {

/// The rows of `text`. The last one is what follows the last line end that is outside quotes.
std::vector<Fields> parseCsv(std::string_view text, char delimiter) {
    const auto addField = [](void* bytes, std::size_t length, void* rows) {
        const std::string field = plainForm({static_cast<const char*>(bytes), length});
        // A spreadsheet keeps digits as text by ="4455" or '4455.
        static_cast<std::vector<Fields>*>(rows)->back().emplace_back(
            stripped(field, field.starts_with("=\"") ? "=\"" : " '"));
    };
    const auto endRow = [](int /*byte*/, void* rows) {
        static_cast<std::vector<Fields>*>(rows)->emplace_back();
    };
    std::vector<Fields> rows(1);
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, static_cast<unsigned char>(delimiter));
    csv_parse(&parser, text.data(), text.size(), addField, endRow, &rows);
    csv_fini(&parser, addField, nullptr, &rows);
    csv_free(&parser);
    return rows;
}

}  // namespace

Fields fieldsOf(std::string_view record, char delimiter) {
    std::vector<Fields> rows = parseCsv(record, delimiter);
    // With the wrong delimiter, a line end is outside its quotes.
    Fields fields = rows.size() == 1 ? std::move(rows.front()) : Fields{plainForm(record)};
    if (delimiter == ' ') {
        std::erase(fields, "");
    }
    return fields.empty() ? Fields{""} : fields;
}

char delimiterOf(std::string_view record) {
    constexpr std::string_view delimiters = "\t;,| ";
    const auto found = std::ranges::find_if(
        delimiters, [&](char delimiter) { return fieldsOf(record, delimiter).size() > 1; });
    return found == delimiters.end() ? ',' : *found;
}

bool endsWithinQuotes(std::string_view record) {
    return std::ranges::count(record, '"') % 2 == 1 &&
           parseCsv(std::string(record) + '\n', delimiterOf(record)).size() == 1;
}

std::string withoutNumberFormat(std::string_view field) {
    if (isAllOf(field, digits) || !isAllOf(field, "0123456789., e+") ||
        !isAllOf(field.substr(0, 1), digits)) {
        return std::string(field);
    }
    const std::size_t mark = std::min(field.find("e+"), field.size());
    const std::string_view exponent = field.substr(std::min(mark + 2, field.size()));
    const std::vector<std::string_view> groups = piecesOf(field.substr(0, mark), "., ");
    std::string all = joined(groups, "");
    if (isAllOf(exponent, digits) && exponent.size() <= 2) {
        all.erase(all.find_last_not_of('0') + 1);
        return all.size() == std::stoul(std::string(exponent)) + 1 ? all : std::string(field);
    }
    const auto isThree = [](std::string_view group) { return group.size() == 3; };
    const bool isWhole = groups.size() == 2 && hasAnyOf(field, ".") && isAllOf(groups[1], "0");
    const bool isInThousands =
        groups[0].size() <= 3 && std::all_of(groups.begin() + 1, groups.end(), isThree);
    const std::string_view typed = isWhole ? groups[0] : all;
    return std::string(mark == field.size() && (isWhole || isInThousands) ? typed : field);
}

}  // namespace connect4::reading
