#pragma once

#include <deque>
#include <functional>

#include "reading/table.hpp"

namespace connect4::reading {

/// Whether `line` is not a position by itself, but can start a board of several lines.
bool needsMoreLines(std::string_view line, ReadingOptions options);

/// Cuts a stream of lines into positions, in constant memory. Only the text decides where a
/// position ends, never the time at which a line comes.
class PositionFile {
public:
    /// An input of any kind becomes a DataSet if it turns out to have a header.
    enum class Kind {
        /// Titles, blank lines and comments are skipped.
        DataSet,
        /// Each line gets an answer.
        Lines,
        /// Each line gets an answer, for which the sender may wait, so nothing is read ahead.
        Dialogue,
    };
    using NextLine = std::function<std::optional<std::string>()>;

    PositionFile(NextLine nextLine, Kind kind, const ReadingOptions& options,
                 std::string_view column)
        : nextLine_(std::move(nextLine)), kind_(kind), reader_(options), table_(options, column) {}

    /// Whether there is another record. The call may wait for input.
    bool hasNext() { return lineAt(0) != nullptr; }
    bool hasLinesAhead() const { return !ahead_.empty(); }

    /// The next record's position, or nothing if the record is skipped. Call hasNext() first. A bad
    /// position throws std::invalid_argument, and the next call goes on after it. A
    /// std::runtime_error refuses the whole input.
    std::optional<Reading> next();
    /// The line on which the latest record started.
    std::size_t lineNumber() const { return lineNumber_; }

private:
    /// Reads ahead to find the header, the column of positions and the Reader's evidence.
    void examineFirstLines();

    // `first` and `place` count lines from the next one that has not been taken.
    Record recordAt(std::size_t first);
    /// How many lines from `first` on make up one position.
    std::size_t linesOfGroup(std::size_t first);
    std::size_t linesInBrackets(std::size_t first);
    std::size_t linesOfBoard(std::size_t first);
    std::optional<Reading> read(const Record& record);
    /// Waits for that line if need be. Returns null after the last line.
    const std::string* lineAt(std::size_t place);
    std::string plainAt(std::size_t place);
    void drop(std::size_t lines);

    NextLine nextLine_;
    Kind kind_;
    Reader reader_;
    PositionTable table_;
    bool isExamined_ = false;
    std::deque<std::string> ahead_;
    bool hasEnded_ = false;
    std::size_t linesTaken_ = 0;
    std::size_t lineNumber_ = 0;
    bool hasReadPosition_ = false;
    bool isAfterGroup_ = false;
};

}  // namespace connect4::reading
