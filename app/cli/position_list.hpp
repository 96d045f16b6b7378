#pragma once

#include <atomic>
#include <variant>

#include "cli/command.hpp"
#include "io/line_reader.hpp"
#include "io/progress_line.hpp"
#include "reading/position_file.hpp"

namespace connect4::app {

constexpr Option positionWords{
    "POSITION", "", "Moves or a board each; without any, one a line from standard input"};

/// The positions given to a command that answers a line for each: its words, the file of --input,
/// or else standard input.
class PositionList {
public:
    enum class Takes { Unfinished, AlsoDrawn, AnyGame };

    /// `detail` is added to the line of progress, and is called on another thread.
    PositionList(const Arguments& arguments, Takes takes, std::function<std::string()> detail = {});

    /// The next good positions of one size, as many as can be had without waiting for more input;
    /// none at the end. A bad one gets its error and its empty line of output in the call after
    /// those before it.
    std::vector<Reading> next();

    /// Prints whole lines, each the answer to one position.
    void answer(std::string_view lines);

    /// Until the next call of any other member, so that anything can be printed.
    void hideProgress() { progress_.reset(); }

    ExitStatus status() const { return status_; }

private:
    void open(const Arguments& arguments);
    /// Adds the position that `read` gives to `pending_`, or else its error.
    void add(const std::function<std::optional<Reading>()>& read);
    ProgressLine& progress();

    Takes takes_;
    std::function<std::string()> detail_;
    std::optional<LineReader> lines_;
    std::optional<reading::PositionFile> file_;
    /// What was read but not yet returned: positions, and the messages for bad ones.
    std::deque<std::variant<Reading, std::string>> pending_;
    ExitStatus status_ = ExitStatus::Done;
    std::atomic<std::ptrdiff_t> answered_ = 0;
    std::optional<ProgressLine> progress_;
};

}  // namespace connect4::app
