#pragma once

#include <connect4/position.hpp>

#include <deque>
#include <filesystem>
#include <optional>
#include <string>

#include "io/line_reader.hpp"
#include "reading/position.hpp"
#include "reading/table.hpp"

namespace connect4::app {

/// Cuts input into positions. One is a line, unless it is a board or a numbered list.
class PositionSource {
public:
    /// `file` is as a spreadsheet or a script saves it, and "-" is standard input.
    PositionSource(const ReadingOptions& options, reading::TableOptions table,
                   const std::filesystem::path& file);

    /// Whether there is more. It may wait.
    bool hasNext();
    /// Whether there is more that has come already.
    bool isReady();

    /// Whether hasNext() would answer at once.
    bool isFlowing() const { return reader_.goesOnWithin({}); }

    /// After hasNext(). A bad position is thrown as std::invalid_argument, and is then passed.
    Reading next();
    /// Where the latest position started.
    std::size_t lineNumber() const { return lineNumber_; }

private:
    /// Reads ahead until there is a line at this place, if there is going to be one.
    bool reaches(std::size_t place);
    bool comesSoon(std::size_t place);
    void dropLines(std::size_t count);
    void passOverFiller(bool mayWait);

    /// Looks at the first lines, as soon as there are any.
    void findTable();
    /// How many lines from this place are one row of a table, whose quoted cells may have line
    /// ends, or one JSON value.
    std::size_t linesOfRecord(std::size_t first);
    /// How many lines from this place are one board or numbered list: 1 if they start neither.
    std::size_t linesOfGroup(std::size_t first);
    std::string joinedLines(std::size_t first, std::size_t count) const;

    reading::Reader positions_;
    reading::TableOptions tableOptions_;
    LineReader reader_;
    bool isTyped_ = false;
    bool ended_ = false;
    bool afterGroup_ = false;
    std::optional<reading::PositionTable> table_;
    std::deque<InputLine> ahead_;
    std::size_t linesPassed_ = 0;
    std::size_t lineNumber_ = 0;
};

}  // namespace connect4::app
