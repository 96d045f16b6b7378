#include "wording/table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "text/unicode.hpp"

namespace connect4::app {

Table::Table(const std::vector<Column>& columns) : widths_(columns.size()) {
    std::vector<std::string> headings;
    for (const Column& column : columns) {
        aligns_.push_back(column.align);
        headings.emplace_back(column.heading);
    }
    add(std::move(headings));
}

void Table::add(std::vector<std::string> cells) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
        widths_[i] = std::max(widths_[i], displayWidth(cells[i]));
    }
    rows_.push_back(std::move(cells));
}

std::vector<std::string> Table::lines() const {
    std::vector<std::string> lines;
    for (const std::vector<std::string>& row : rows_) {
        std::string& line = lines.emplace_back();
        for (std::size_t i = 0; i < row.size(); ++i) {
            const auto padding = static_cast<std::size_t>(widths_[i] - displayWidth(row[i]));
            const bool padsLeft = aligns_[i] == Align::Right;
            line.append(padsLeft ? padding : 0, ' ')
                .append(row[i])
                .append(padsLeft ? 2 : padding + 2, ' ');
        }
        line.erase(line.find_last_not_of(' ') + 1);
    }
    return lines;
}

std::string Table::toString() const {
    return fmt::format("{}\n", fmt::join(lines(), "\n"));
}

}  // namespace connect4::app
