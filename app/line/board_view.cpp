#include "line/board_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <functional>
#include <vector>

#include "text/number.hpp"
#include "text/unicode.hpp"
#include "wording/game_words.hpp"
#include "wording/spoken_words.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app {
namespace {

std::string withoutTrailingSpaces(const std::string& line) {
    return line.substr(0, line.find_last_not_of(' ') + 1);
}

/// A framed grid with its column and row numbers. Each cell's text must be `cellWidth` wide.
std::string labelledGrid(Size size, int cellWidth, const Style& style,
                         const std::function<std::string(Cell)>& cellText) {
    const bool isDrawn = style.lineDrawing;
    std::string numbers = "   ";
    for (int column = 1; column <= size.columns(); ++column) {
        numbers += fmt::format("{:^{}}", column, cellWidth);
    }
    std::string edge;
    for (int i = 0; i < size.columns() * cellWidth; ++i) {
        edge += isDrawn ? "─" : "-";
    }
    std::string text = style.bold(withoutTrailingSpaces(numbers)) + '\n' +
                       (isDrawn ? "  ┌" + edge + "┐\n" : "  +" + edge + "+\n");
    for (int row = size.rows(); row >= 1; --row) {
        std::string cells;
        for (int column = 1; column <= size.columns(); ++column) {
            cells += cellText({column, row});
        }
        text += fmt::format("{0} {1}{2}{1}\n", row, isDrawn ? "│" : "|", cells);
    }
    return text + (isDrawn ? "  └" + edge + "┘\n" : "  +" + edge + "+\n");
}

/// True for the cells of the winning line, or if there is none, for that of the last move.
bool isHighlighted(const Game& game, Cell cell) {
    return game.winner() ? std::ranges::count(game.board().winningLine(), cell) > 0
                         : game.lastMove() == cell;
}

Side ownerOf(const Board& board, Cell cell) {
    return board.at(cell) == 'B' ? Side::First : Side::Second;
}

/// The layout of Board::toString(), with each disc in its player's symbol and colour.
std::string classicBoard(const Game& game, const Players& players, const Style& style) {
    std::string text;
    for (int row = game.size().rows(); row >= 1; --row) {
        for (Cell cell{1, row}; cell.column <= game.size().columns(); ++cell.column) {
            const Side side = ownerOf(game.board(), cell);
            text += game.board().at(cell) == '.'
                        ? "."
                        : style.paint(players[side].symbol, players.colourOf(side),
                                      isHighlighted(game, cell));
            text += cell.column < game.size().columns() ? ' ' : '\n';
        }
    }
    return text;
}

/// `cellWidth` must be odd, and at least 3.
std::string labelledBoard(const Game& game, const Players& players, const Style& style,
                          int cellWidth) {
    const std::string margin(static_cast<std::size_t>(cellWidth - 3) / 2, ' ');
    return labelledGrid(game.size(), cellWidth, style, [&](Cell cell) {
        if (game.board().at(cell) == '.') {
            return margin + " . " + margin;
        }
        const Side side = ownerOf(game.board(), cell);
        const std::string& symbol = players[side].symbol;
        const bool isMarked = isHighlighted(game, cell);
        // Brackets stand in for emphasis on a terminal that has none.
        const bool hasBrackets = isMarked && style.watched && !style.emphasis;
        const std::string disc = hasBrackets ? '[' + symbol + ']' : ' ' + symbol + ' ';
        return margin + style.paint(disc, players.colourOf(side), isMarked) + margin;
    });
}

std::string drawDiagram(const Diagram& diagram, const Players& players, const Style& style) {
    constexpr int cellWidth = 5;
    const Board& board = diagram.game.board();
    std::string text = labelledGrid(board.size(), cellWidth, style, [&](Cell cell) {
        const Mark* const mark = diagram.markAt(cell);
        const bool isBlank = mark == nullptr && board.at(cell) == '.';
        const Side side = mark != nullptr ? mark->side : ownerOf(board, cell);
        std::string label =
            mark != nullptr ? diagram.labelOf(*mark, players) : players[side].symbol;
        label = isBlank ? "." : label;
        const bool isInALine = diagram.isInALine(cell);
        label = isInALine ? '[' + label + ']' : label;
        const auto spare = static_cast<std::size_t>(std::max(cellWidth - displayWidth(label), 0));
        return std::string((spare + 1) / 2, ' ') +
               (isBlank ? label : style.paint(label, players.colourOf(side), isInALine)) +
               std::string(spare / 2, ' ');
    });
    if (!diagram.lines.empty()) {
        text += fmt::format("  [ ]: {}\n", diagram.linesInWords(players));
    }
    for (const std::string& line : diagram.legend(players)) {
        text += "  " + line + '\n';
    }
    return text;
}

}  // namespace

std::string drawBoard(const Game& game, const Players& players, Layout layout, const Style& style) {
    if (style.spoken) {
        return wrapped(spokenBoard(game, players), Console::width());
    }
    return layout == Layout::Classic ? classicBoard(game, players, style)
                                     : labelledBoard(game, players, style, 3);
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
    std::string text = labelledBoard(game, players, style, cellWidth);
    for (const std::string& row : rows) {
        if (const std::string line = withoutTrailingSpaces(row); !line.empty()) {
            text += (&row == &rows.back() ? style.bold(line) : line) + '\n';
        }
    }
    return text;
}

void showStep(Console& console, const Step& step, const Players& players) {
    const Style& style = console.style();
    if (!step.heading.empty()) {
        const std::string heading(trim(wrapped(step.heading, Console::width())));
        console.showParagraph((step.tone == Step::Tone::Plain
                                   ? style.bold(heading)
                                   : style.judged(heading, step.tone == Step::Tone::Right)) +
                              '\n');
    }
    showProse(console, step.textWithRule("\n"));
    style.spoken ? showProse(console, spokenMarks(step.diagram, players))
                 : console.showParagraph(drawDiagram(step.diagram, players, style));
}

void showProse(Console& console, std::string_view text) {
    if (!text.empty()) {
        console.showParagraph(wrapped(text, Console::width()));
    }
}

void sayProse(Console& console, std::string_view text) {
    console.say(trim(wrapped(text, Console::width())));
}

bool answerAboutBoard(Console& console, std::string_view line, const Game& game,
                      const Players& players) {
    const std::string lower = lowerAscii(line);
    const std::string_view word =
        trim(std::string_view(lower).substr(0, lower.find_first_of("0123456789")));
    const int number = parseWholeNumber(std::string_view(lower).substr(word.size())).value_or(0);
    const bool isRow = word == "row";
    if (!console.style().spoken ||
        (word != "board" && word != "moves" && word != "column" && !isRow)) {
        return false;
    }
    const int last = isRow ? game.size().rows() : game.size().columns();
    if (word == "board" || word == "moves") {
        console.say(
            trim(word == "board" ? spokenBoard(game, players) : spokenMoves(game, players)));
    } else if (number < 1 || number > last) {
        console.say(fmt::format("Type {} and a number from 1 to {}.", word, last));
    } else {
        console.say(trim((isRow ? spokenRow : spokenColumn)(game, players, number)));
    }
    return true;
}

}  // namespace connect4::app
