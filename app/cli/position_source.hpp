#pragma once

#include <connect4/position.hpp>

#include <deque>
#include <filesystem>
#include <optional>
#include <string>

#include "io/line_reader.hpp"
#include "reading/table.hpp"

namespace connect4::app {

/// Cuts input into positions. One is a line, unless it is a board or a numbered list.
class PositionSource {
public:
    /// Standard input, in which every line counts, and an empty one is the empty board.
    explicit PositionSource(const ReadingOptions& options);

    /// A file as a spreadsheet or a script saves it; "-" is standard input.
    PositionSource(const ReadingOptions& options, const std::filesystem::path& file);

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

    /// How many of the next lines are one row of a table, whose quoted cells may have line ends.
    std::size_t linesOfRecord();
    /// How many of the next lines are one board or numbered list: 1 if they start neither.
    std::size_t linesOfNext();

    ReadingOptions options_;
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
