#include "wording/spoken_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <vector>

#include "wording/board_words.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app {
namespace {

std::string spokenCell(const Game& game, const Players& players, Cell cell) {
    const char content = game.board().at(cell);
    return content == '.'
               ? "empty"
               : players[content == discOf(Side::First) ? Side::First : Side::Second].symbol;
}

std::string spokenCells(const std::vector<Cell>& cells) {
    std::vector<std::string> words;
    std::ranges::transform(cells, std::back_inserter(words), cellInWords);
    return fmt::to_string(fmt::join(words, "; "));
}

std::string spokenWin(const Game& game) {
    const std::vector<Cell> line = game.board().winningLine();
    return line.empty() ? "" : fmt::format("Four in a row: {}.\n", spokenCells(line));
}

std::string spokenMove(const Game& game, const Players& players) {
    return fmt::format("{} plays {}.\n", players[opponent(game.turn())].nameOrSymbol(),
                       cellInWords(*game.lastMove()));
}

}  // namespace

std::string spokenColumn(const Game& game, const Players& players, int column) {
    std::vector<std::string> discs;
    for (int row = 1; row <= game.board().height(column); ++row) {
        discs.push_back(spokenCell(game, players, {column, row}));
    }
    return discs.empty()
               ? fmt::format("Column {} is empty.\n", column)
               : fmt::format("Column {}, from the bottom: {}.{}\n", column, fmt::join(discs, ", "),
                             std::ssize(discs) == game.size().rows() ? " It is full." : "");
}

std::string spokenRow(const Game& game, const Players& players, int row) {
    std::vector<std::string> cells;
    for (int column = 1; column <= game.size().columns(); ++column) {
        cells.push_back(spokenCell(game, players, {column, row}));
    }
    return fmt::format("Row {}, from the left: {}.\n", row, fmt::join(cells, ", "));
}

std::string spokenBoard(const Game& game, const Players& players) {
    if (game.moves().empty()) {
        return fmt::format("The board is empty. It has {} columns and {} rows.\n",
                           game.size().columns(), game.size().rows());
    }
    std::string text;
    for (int column = 1; column <= game.size().columns(); ++column) {
        text += game.board().height(column) > 0 ? spokenColumn(game, players, column) : "";
    }
    return text + spokenWin(game);
}

std::string spokenLastMove(const Game& game, const Players& players) {
    return spokenMove(game, players) + spokenWin(game);
}

std::string spokenMoves(const Game& game, const Players& players) {
    std::string text = game.moves().empty() ? "There is no move yet.\n" : "";
    for (int count = 1; count <= game.moveCount(); ++count) {
        text += fmt::format("Move {}: {}", count, spokenMove(game.upTo(count), players));
    }
    return text;
}

std::string spokenMarks(const Diagram& diagram, const Players& players) {
    // By kind and number, so that the discs come in order.
    std::map<std::pair<Mark::Kind, int>, std::map<Side, std::vector<Cell>>> groups;
    for (const Mark& mark : diagram.marks) {
        std::vector<Cell>& cells = groups[{mark.kind, mark.number}][mark.side];
        if (std::ranges::count(cells, mark.cell) == 0) {
            cells.push_back(mark.cell);
        }
    }
    std::string text;
    for (const auto& [key, bySide] : groups) {
        for (const auto& [side, cells] : bySide) {
            const std::string& name = players[side].nameOrSymbol();
            using enum Mark::Kind;
            const std::map<Mark::Kind, std::string> starts{
                {Played, "The mistake is at"},
                {Better, "The good move is at"},
                {Latest, name + " has just played"},
                {CrossedOut, "Crossed out:"},
                {Disc, fmt::format("Disc {} is {}'s, at", key.second, name)},
                {Placed, name + " has"},
                {Threat, name + " threatens"},
                {Claim, name + " will get"}};
            text += fmt::format("{} {}.\n", starts.at(key.first), spokenCells(cells));
        }
    }
    for (const auto& [side, cells] : diagram.lines) {
        text += fmt::format("A line of {}'s runs from {} to {}.\n", players[side].nameOrSymbol(),
                            cellInWords(cells.front()), cellInWords(cells.back()));
    }
    return text;
}

std::string spokenVerdicts(const Analysis& analysis) {
    std::string text;
    for (int column = 0; const std::optional<Verdict>& verdict : analysis.columns) {
        text +=
            fmt::format("Column {}: {}.\n", ++column, verdict ? verdictInWords(*verdict) : "full");
    }
    return text;
}

}  // namespace connect4::app
