#pragma once

#include <connect4/game.hpp>

#include <atomic>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "cli/position_source.hpp"
#include "io/progress_line.hpp"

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
    std::vector<Game> next();

    /// Prints whole lines, each the answer to one position.
    void answer(std::string_view lines);

    /// Until the next call of any other member, so that anything can be printed.
    void hideProgress() { progress_.reset(); }

    ExitStatus status() const { return status_; }

private:
    bool hasNext();
    void read();
    void report(const std::string& message);
    void showProgress();

    const Arguments& arguments_;
    /// For the words.
    reading::Reader reader_;
    Takes takes_;
    std::function<std::string()> detail_;
    std::optional<PositionSource> source_;
    std::size_t count_ = 0;
    /// What was read but not yet returned: a game, or an error.
    std::optional<Game> pendingGame_;
    std::optional<std::string> pendingError_;
    std::set<std::string> notesGiven_;
    ExitStatus status_ = ExitStatus::Done;
    std::atomic<std::ptrdiff_t> answered_ = 0;
    std::optional<ProgressLine> progress_;
};

}  // namespace connect4::app
