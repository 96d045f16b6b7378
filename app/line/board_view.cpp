#include "line/board_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <vector>

#include "io/console.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"
#include "wording/spoken_words.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app {
namespace {

struct Frame {
    std::string_view topLeft, topRight, bottomLeft, bottomRight, horizontal, vertical;
};

constexpr Frame asciiFrame{"+", "+", "+", "+", "-", "|"};
constexpr Frame drawnFrame{"┌", "┐", "└", "┘", "─", "│"};

std::vector<Cell> markedCells(const Game& game) {
    std::vector<Cell> cells = game.board().winningLine();
    if (cells.empty() && game.lastMove()) {
        cells.push_back(*game.lastMove());
    }
    return cells;
}

std::string withoutTrailingSpaces(const std::string& line) {
    return line.substr(0, line.find_last_not_of(' ') + 1);
}

class BoardPainter {
public:
    BoardPainter(const Game& game, const Players& players, const Style& style)
        : board_(game.board()), players_(players), style_(style), marked_(markedCells(game)) {}

    BoardPainter(const Diagram& diagram, const Players& players, const Style& style)
        : board_(diagram.game.board()), players_(players), style_(style), diagram_(&diagram) {}

    /// Board::toString() with each disc dressed.
    std::string classic() const {
        std::string text;
        Cell cell{1, board_.size().rows()};
        for (const char c : board_.toString()) {
            text += c == 'B' || c == 'Y' ? disc(cell, "", "") : std::string(1, c);
            if (c == ' ') {
                ++cell.column;
            } else if (c == '\n') {
                cell = {1, cell.row - 1};
            }
        }
        return text;
    }

    /// `cellWidth` is odd, and at least 3.
    std::string labelled(int cellWidth) const {
        const Frame& frame = style_.lineDrawing ? drawnFrame : asciiFrame;
        std::string numbers = "   ";
        std::string edge;
        for (int column = 1; column <= board_.size().columns(); ++column) {
            numbers += fmt::format("{:^{}}", column, cellWidth);
            for (int i = 0; i < cellWidth; ++i) {
                edge += frame.horizontal;
            }
        }
        std::string text =
            fmt::format("{}\n  {}{}{}\n", style_.bold(withoutTrailingSpaces(numbers)),
                        frame.topLeft, edge, frame.topRight);
        for (int row = board_.size().rows(); row >= 1; --row) {
            text += fmt::format("{0} {1}{2}{1}\n", row, frame.vertical, wideRow(row, cellWidth));
        }
        return text + fmt::format("  {}{}{}\n", frame.bottomLeft, edge, frame.bottomRight);
    }

private:
    bool isMarked(Cell cell) const { return std::ranges::find(marked_, cell) != marked_.end(); }

    std::string disc(Cell cell, std::string_view left, std::string_view right) const {
        const Side side = board_.at(cell) == 'B' ? Side::First : Side::Second;
        return style_.paint(fmt::format("{}{}{}", left, players_[side].symbol, right),
                            players_.colourOf(side), isMarked(cell));
    }

    std::string diagramCell(Cell cell, int cellWidth) const {
        const Mark* const mark = diagram_->markAt(cell);
        const char content = board_.at(cell);
        Side side = content == 'B' ? Side::First : Side::Second;
        std::string label = content == '.' ? "." : players_[side].symbol;
        if (mark != nullptr) {
            side = mark->side;
            label = diagram_->labelOf(*mark, players_);
        }
        const bool isInALine = diagram_->isInALine(cell);
        const std::string text = isInALine ? '[' + label + ']' : label;
        const bool hasSide = mark != nullptr || content != '.';
        const auto spare = static_cast<std::size_t>(std::max(cellWidth - displayWidth(text), 0));
        return std::string((spare + 1) / 2, ' ') +
               (hasSide ? style_.paint(text, players_.colourOf(side), isInALine) : text) +
               std::string(spare / 2, ' ');
    }

    std::string wideRow(int row, int cellWidth) const {
        const std::string margin(static_cast<std::size_t>(cellWidth - 3) / 2, ' ');
        std::string text;
        for (Cell cell{1, row}; cell.column <= board_.size().columns(); ++cell.column) {
            if (diagram_ != nullptr) {
                text += diagramCell(cell, cellWidth);
                continue;
            }
            text += margin;
            if (board_.at(cell) == '.') {
                text += " . ";
            } else if (style_.watched && !style_.emphasis && isMarked(cell)) {
                text += disc(cell, "[", "]");
            } else {
                text += disc(cell, " ", " ");
            }
            text += margin;
        }
        return text;
    }

    const Board& board_;
    const Players& players_;
    const Style& style_;
    std::vector<Cell> marked_;
    const Diagram* diagram_ = nullptr;
};

}  // namespace

std::string drawBoard(const Game& game, const Players& players, Layout layout, const Style& style) {
    if (style.spoken) {
        return wrapped(spokenBoard(game, players), Console::width());
    }
    const BoardPainter painter(game, players, style);
    return layout == Layout::Classic ? painter.classic() : painter.labelled(3);
}

std::string drawDiagram(const Diagram& diagram, const Players& players, const Style& style) {
    if (style.spoken) {
        return wrapped(spokenMarks(diagram, players), Console::width());
    }
    std::string text = BoardPainter(diagram, players, style).labelled(5);
    if (!diagram.lines.empty()) {
        text += fmt::format("  [ ]: {}\n", diagram.linesInWords(players));
    }
    for (const std::string& line : diagram.legend(players)) {
        text += "  " + line + '\n';
    }
    return text;
}

std::string drawBoardWithVerdicts(const Game& game, const Players& players,
                                  const Analysis& analysis, const Style& style) {
    if (style.spoken) {
        return wrapped(spokenVerdicts(analysis), Console::width());
    }
    constexpr int cellWidth = 7;
    std::array<std::string, 3> rows{"   ", "   ", "   "};
    for (int column = 1; column <= game.size().columns(); ++column) {
        const std::array<std::string, 3> label = columnLabel(analysis, column);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            rows[i] += fmt::format("{:^{}}", label[i], cellWidth);
        }
    }
    std::string text = BoardPainter(game, players, style).labelled(cellWidth);
    for (const std::string& row : rows) {
        if (const std::string line = withoutTrailingSpaces(row); !line.empty()) {
            text += (&row == &rows.back() ? style.bold(line) : line) + '\n';
        }
    }
    return text;
}

}  // namespace connect4::app
