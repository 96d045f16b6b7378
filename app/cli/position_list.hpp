#pragma once

#include <connect4/game.hpp>

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "io/line_reader.hpp"

namespace connect4::app {

constexpr Option positionWords{"MOVES", "",
                               "One position each; without any, one a line from standard input"};

/// The positions given to a command that answers a line for each: its words, or else the lines of
/// standard input.
class PositionList {
public:
    /// `fullBoardIsError` refuses a drawn game, as one that is won always is.
    PositionList(const Arguments& arguments, bool fullBoardIsError);

    /// The next good positions, as many as can be had without waiting for more input; none at the
    /// end. A bad one gets its error and its empty line of output in the call after those before
    /// it.
    std::vector<Game> next();

    ExitStatus status() const { return status_; }

private:
    std::optional<InputLine> nextLine();
    Game parse(const InputLine& line) const;

    std::vector<std::string> words_;
    Size size_;
    bool fullBoardIsError_;
    LineReader reader_;
    std::size_t lineNumber_ = 0;
    std::optional<std::string> pendingError_;
    bool ended_ = false;
    ExitStatus status_ = ExitStatus::Done;
};

}  // namespace connect4::app
