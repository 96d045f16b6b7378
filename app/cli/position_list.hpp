#pragma once

#include <atomic>
#include <functional>

#include "cli/command.hpp"
#include "io/progress_line.hpp"
#include "reading/position_file.hpp"

namespace connect4::app {

constexpr Option positionWords{"POSITION", "",
                               "Moves, such as 4453, or a board. If none is given, positions are "
                               "read from standard input, one per line"};

/// The positions given to a command that prints a line for each. They come from the command's
/// words, from the file of --input, or else from standard input.
class PositionList {
public:
    enum class Takes { Unfinished, AlsoDrawn, AnyGame };
    using AnswerBatch = std::function<void(const std::vector<Reading>&)>;

    /// `detail` is added to the progress line. It is called on another thread.
    explicit PositionList(Takes takes, std::function<std::string()> detail = {})
        : takes_(takes), detail_(std::move(detail)) {}

    /// Passes the positions to `answerBatch` in order. A batch has positions of one size, and never
    /// waits for more input. A bad position gets an error and an empty line of output in its turn,
    /// and makes the status a failure.
    ExitStatus run(const Arguments& arguments, AnswerBatch answerBatch);

    /// Prints the answer to one position.
    void answer(const std::string& line);

    /// The progress line. It is started if it is not running.
    ProgressLine& progress();
    /// Stops the progress line until the next batch or answer, so that anything can be printed.
    void hideProgress() { progress_.reset(); }

private:
    void readLines(const Arguments& arguments);
    /// Adds the position that `read` returns, if any, to the batch, or else reports its error.
    void add(const std::function<std::optional<Reading>()>& read,
             const reading::PositionFile* file = nullptr);
    void flush();

    Takes takes_;
    std::function<std::string()> detail_;
    AnswerBatch answerBatch_;
    std::vector<Reading> batch_;
    /// Bad positions count too.
    std::size_t positionsRead_ = 0;
    ExitStatus status_ = ExitStatus::Done;
    std::atomic<std::size_t> answered_ = 0;
    std::optional<ProgressLine> progress_;
};

}  // namespace connect4::app
