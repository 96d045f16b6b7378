#include "cli/position_list.hpp"

#include <fmt/format.h>

#include "cli/shared_options.hpp"
#include "io/output.hpp"
#include "io/terminal.hpp"

namespace connect4::app {

PositionList::PositionList(const Arguments& arguments, bool fullBoardIsError)
    : words_(arguments.words), size_(chosenSize(arguments)), fullBoardIsError_(fullBoardIsError) {
    if (words_.empty() && inputIsTerminal()) {
        printToError("Waiting for positions, one a line, such as 4453. Ctrl-D ends.\n");
    }
}

std::vector<Game> PositionList::next() {
    std::vector<Game> games;
    while (games.empty() || (!pendingError_ && (!words_.empty() || reader_.hasWholeLine()))) {
        if (pendingError_) {
            printToError(fmt::format("Line {}: {}\n", lineNumber_, *pendingError_));
            print("\n");
            status_ = ExitStatus::Failed;
            pendingError_.reset();
        }
        const std::optional<InputLine> line = ended_ ? std::nullopt : nextLine();
        if (!line) {
            ended_ = true;
            break;
        }
        ++lineNumber_;
        try {
            games.push_back(parse(*line));
        } catch (const std::invalid_argument& error) {
            pendingError_ = error.what();
        }
    }
    return games;
}

std::optional<InputLine> PositionList::nextLine() {
    if (words_.empty()) {
        return reader_.next();
    }
    return lineNumber_ < words_.size() ? std::optional(InputLine{words_[lineNumber_]})
                                       : std::nullopt;
}

Game PositionList::parse(const InputLine& line) const {
    if (line.tooLong) {
        throw std::invalid_argument("the line is over the limit of 4 KB");
    }
    Game game = Game::fromMoves(line.text, size_);
    if (game.winner()) {
        throw std::invalid_argument(
            fmt::format("the game is over: move {} won it", game.moveCount()));
    }
    if (fullBoardIsError_ && game.isOver()) {
        throw std::invalid_argument("the game is over: the board is full");
    }
    return game;
}

}  // namespace connect4::app
