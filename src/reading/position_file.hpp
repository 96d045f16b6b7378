#pragma once

#include <deque>
#include <functional>

#include "reading/table.hpp"

namespace connect4::reading {

/// Whether `line` is no position yet, but can start a board.
bool needsMoreLines(std::string_view line, ReadingOptions options);

/// Cuts a stream of lines into positions, in constant memory. Only the text decides where a
/// position ends, never the time at which a line comes.
class PositionFile {
public:
    /// A header turns the last two into the first.
    enum class Kind {
        /// Titles, blank lines and comments are passed over.
        DataSet,
        /// Each line gets an answer.
        Lines,
        /// The sender may also wait for each answer, so nothing is read ahead.
        Dialogue,
    };
    using NextLine = std::function<std::optional<std::string>()>;

    PositionFile(NextLine nextLine, Kind kind, const ReadingOptions& options,
                 std::string_view column)
        : nextLine_(std::move(nextLine)), kind_(kind), reader_(options), table_(options, column) {}

    /// Whether there is another record. It may wait for one.
    bool hasNext() { return lineAt(0) != nullptr; }
    bool hasLinesAhead() const { return !ahead_.empty(); }

    /// After hasNext(): the record's position, or nothing if it is one to pass over. A bad position
    /// is thrown as std::invalid_argument, and the next call goes on after it. A std::runtime_error
    /// refuses the whole input.
    std::optional<Reading> next();
    /// Where the latest record started.
    std::size_t lineNumber() const { return lineNumber_; }

private:
    void examineFirstLines();
    Record recordAt(std::size_t first);
    std::size_t linesOfGroup(std::size_t first);
    std::size_t linesInBrackets(std::size_t first);
    std::size_t linesOfPicture(std::size_t first);
    std::optional<Reading> read(const Record& record);
    /// The line so many places ahead, which may have to be waited for, or null after the last.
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
