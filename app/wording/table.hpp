#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace connect4::app {

/// Rows of text in columns that line up in any script.
class Table {
public:
    enum class Align { Left, Right };

    struct Column {
        std::string_view heading;
        Align align = Align::Left;
    };

    explicit Table(const std::vector<Column>& columns);

    /// Adds a row with one cell for each column. The cells must already be safe to show.
    void add(std::vector<std::string> cells);

    bool empty() const { return rows_.size() == 1; }

    /// The headings and then the rows, with no line ends.
    std::vector<std::string> lines() const;
    std::string toString() const;

private:
    std::vector<Align> aligns_;
    std::vector<int> widths_;
    std::vector<std::vector<std::string>> rows_;
};

}  // namespace connect4::app
