#include "page/board_json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "proof/ending.hpp"
#include "text/unicode.hpp"
#include "views/links.hpp"
#include "wording/verdict_words.hpp"

namespace connect4::app::page {
namespace {

/// 0 for blue and 1 for yellow.
int colourOf(const BoardView& board, Side side) {
    return board.players.colourOf(side) == Side::First ? 0 : 1;
}

Json cellOf(Cell cell) {
    return {{"column", cell.column}, {"row", cell.row}};
}

Json pieceAt(Cell cell, int colour) {
    Json piece = cellOf(cell);
    piece["colour"] = colour;
    return piece;
}

/// In the order in which they fell.
std::vector<Mark> discsOf(const Diagram& diagram) {
    Diagram played{Game(diagram.game.size())};
    played.addMoves(diagram.game);
    std::ranges::copy_if(diagram.marks, std::back_inserter(played.marks),
                         [](const Mark& mark) { return mark.kind == Mark::Kind::Placed; });
    return played.marks;
}

Json marksOf(const BoardView& board) {
    Json marks = Json::array();
    for (const Mark& mark : board.diagram.marks) {
        if (mark.kind != Mark::Kind::Placed && board.diagram.markAt(mark.cell)->kind == mark.kind) {
            Json& piece = marks.emplace_back(pieceAt(mark.cell, colourOf(board, mark.side)));
            piece["kind"] = mark.kind == Mark::Kind::Threat ? "threat" : "claim";
            if (mark.kind == Mark::Kind::Disc) {
                piece["kind"] = "disc";
                piece["number"] = mark.number;
            }
        }
    }
    return marks;
}

Json foursOf(const BoardView& board) {
    const Game& game = board.diagram.game;
    std::vector<Cell> cells = board.diagram.highlighted;
    if (cells.empty() && game.winner()) {
        std::ranges::copy(endingOf(game).four, std::back_inserter(cells));
    }
    Json fours = Json::array();
    for (std::size_t first = 0; first < cells.size(); first += 4) {
        const auto four =
            std::span(cells).subspan(first, std::min<std::size_t>(4, cells.size() - first));
        std::ranges::sort(four, {}, [](Cell cell) { return std::pair(cell.column, cell.row); });
        std::ranges::transform(four, std::back_inserter(fours.emplace_back()), cellOf);
    }
    return fours;
}

std::string markInWords(const BoardView& board, const Mark& mark) {
    const std::string& name = board.players[mark.side].nameOrSymbol();
    if (mark.kind == Mark::Kind::Disc) {
        return fmt::format("row {}: disc {}, {}'s", mark.cell.row, mark.number, name);
    }
    return fmt::format("row {}: {} {}", mark.cell.row,
                       mark.kind == Mark::Kind::Threat ? "a threat of" : "falls to", name);
}

Json columnOf(const BoardView& board, std::span<const Mark> discs, int column) {
    std::vector<std::string> names;
    for (const Mark& disc : discs) {
        if (disc.cell.column == column) {
            names.push_back(board.players[disc.side].nameOrSymbol());
        }
    }
    std::string label = names.empty() ? fmt::format("Column {}, empty", column)
                                      : fmt::format("Column {}, from the bottom: {}", column,
                                                    fmt::join(names, ", "));
    for (const Mark& mark : board.diagram.marks) {
        label += mark.cell.column == column && mark.kind != Mark::Kind::Placed
                     ? "; " + markInWords(board, mark)
                     : "";
    }
    Json object{
        {"isSuggested", board.suggested == column},
        {"landsOn", std::ssize(names) < board.diagram.game.size().rows() ? names.size() + 1 : 0}};
    if (board.verdicts && board.verdicts->column(column)) {
        const Verdict& verdict = *board.verdicts->column(column);
        object["verdict"] = {{"kind", kindWord(verdict.kind)},
                             {"words", columnLabel(*board.verdicts, column)}};
        label += "; " + verdictInWords(verdict);
    }
    object["label"] = label;
    return object;
}

/// The length of the phrase that `text` starts with, or 0, and its cells.
std::pair<std::size_t, std::vector<Cell>> phraseAt(std::string_view text, const Diagram& diagram) {
    const auto take = [&](std::string_view words, std::size_t& end) {
        const std::string_view rest = text.substr(end);
        const bool fits = rest.starts_with(words) && rest.size() > words.size() &&
                          rest[words.size()] >= '1' && rest[words.size()] <= '9';
        end += fits ? words.size() + 1 : 0;
        return fits ? rest[words.size()] - '0' : 0;
    };
    if (constexpr std::string_view four = "marked four"; text.starts_with(four)) {
        return {four.size(), diagram.highlighted};
    }
    std::size_t end = 0;
    const int column = take("column ", end);
    const int row = take(column == 0 ? "row " : ", row ", end);
    std::vector<Cell> cells;
    const Size size = diagram.game.size();
    for (int place = 0; end > 0 && place < size.cells(); ++place) {
        const Cell cell{place % size.columns() + 1, place / size.columns() + 1};
        if ((column == 0 || cell.column == column) && (row == 0 || cell.row == row)) {
            cells.push_back(cell);
        }
    }
    return {end, cells};
}

}  // namespace

Json boardOf(const View& view) {
    const BoardView& board = *view.board;
    const Game& game = board.diagram.game;
    const std::vector<Mark> discs = discsOf(board.diagram);
    const auto speaksOf = [&](std::string_view words) {
        return view.text.find(words) != std::string::npos;
    };
    Json object{
        {"rows", game.size().rows()},
        {"columns", Json::array()},
        {"discs", Json::array()},
        {"marks", marksOf(board)},
        {"fours", foursOf(board)},
        {"players", Json::array()},
        {"holds", board.holds ? Json(colourOf(board, *board.holds)) : Json()},
        {"discsFall", board.discsFall},
        {"isWon", game.winner().has_value()},
        {"isOver", game.isOver()},
        {"celebrates", board.celebrates},
        {"tintsRows", speaksOf(" odd row") || speaksOf(" even row") || speaksOf("those rows")},
        {"link", linkTo(game.isOver() ? "review" : "pos", game)}};
    for (int column = 1; column <= game.size().columns(); ++column) {
        object["columns"].push_back(columnOf(board, discs, column));
    }
    for (const Mark& disc : discs) {
        object["discs"].push_back(pieceAt(disc.cell, colourOf(board, disc.side)));
    }
    for (const Side side : {Side::First, Side::Second}) {
        const Player& player = board.players[side];
        object["players"].push_back({{"name", player.nameOrSymbol()},
                                     {"colour", colourOf(board, side)},
                                     {"note", player.level ? "level " + player.levelAsShown() : ""},
                                     {"isToMove", view.toMove == side || board.holds == side}});
    }
    return object;
}

Json phrasesOf(std::string_view text, const std::optional<BoardView>& board) {
    const std::string lower = lowerAscii(text);
    Json phrases = Json::array();
    std::size_t start = 0;
    for (std::size_t place = 0; board && place < text.size(); ++place) {
        if (place > 0 && lower[place - 1] >= 'a' && lower[place - 1] <= 'z') {
            continue;
        }
        const auto [length, cells] =
            phraseAt(std::string_view(lower).substr(place), board->diagram);
        if (!cells.empty()) {
            phrases.push_back({{"words", text.substr(start, place - start)}});
            Json& phrase = phrases.emplace_back(Json{{"words", text.substr(place, length)}});
            std::ranges::transform(cells, std::back_inserter(phrase["cells"]), cellOf);
            start = place + length;
            place = start - 1;
        }
    }
    phrases.push_back({{"words", text.substr(start)}});
    return phrases;
}

}  // namespace connect4::app::page
