#include "wording/diagram.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "text/unicode.hpp"

namespace connect4::app {
namespace {

bool hasSmallLetters(const Players& players) {
    return std::ranges::all_of(players.symbols(), [](char c) { return c >= 'A' && c <= 'Z'; });
}

std::string smallSymbol(const Players& players, Side side) {
    return hasSmallLetters(players) ? lowerAscii(players[side].symbol) : players[side].symbol;
}

std::string claimLabel(const Players& players, Side side) {
    return (hasSmallLetters(players) ? "" : "+") + smallSymbol(players, side);
}

}  // namespace

Diagram Diagram::ofLastMove(const Game& game, Mark::Kind kind) {
    return {game, {{kind, game.lastMove().value(), opponent(game.turn())}}};
}

void Diagram::markLastMove(const Game& position, Mark::Kind kind) {
    marks.push_back({kind, position.lastMove().value(), opponent(position.turn())});
}

void Diagram::addLine(Side side, const Four& four) {
    lines.push_back({side, four});
    if (const std::optional<Cell> cell = missingCell(game.board(), four, side)) {
        marks.push_back({Mark::Kind::Threat, *cell, side});
    }
}

void Diagram::addThreat(Side side, Cell cell) {
    addLine(side, fourCompletedAt(game.board(), cell, side).value());
}

void Diagram::addAllThreats() {
    for (const Side side : {Side::First, Side::Second}) {
        for (const Threat& threat : threatsOf(game.board(), side)) {
            marks.push_back({Mark::Kind::Threat, threat.cell, side});
        }
    }
}

void Diagram::addFollowing() {
    const Board& board = game.board();
    for (int column = 1; column <= board.size().columns(); ++column) {
        for (Cell cell = landingCell(board, column); cell.row <= board.size().rows(); ++cell.row) {
            const bool isFollowers = (board.size().rows() - cell.row) % 2 == 0;
            marks.push_back(
                {Mark::Kind::Claim, cell, isFollowers ? opponent(game.turn()) : game.turn()});
        }
    }
}

void Diagram::addDiscs(const Board& board) {
    for (int column = 1; column <= board.size().columns(); ++column) {
        for (Cell cell{column, 1}; cell.row <= board.height(column); ++cell.row) {
            marks.push_back({Mark::Kind::Placed, cell,
                             board.at(cell) == discOf(Side::First) ? Side::First : Side::Second});
        }
    }
}

Diagram Diagram::over(const Game& position) const {
    Diagram laid = *this;
    laid.game = position;
    std::erase_if(laid.marks, [](const Mark& mark) { return mark.kind == Mark::Kind::Latest; });
    for (int count = position.moveCount() + 1; count <= game.moveCount(); ++count) {
        const Game then = game.upTo(count);
        laid.marks.push_back({Mark::Kind::Disc, *then.lastMove(), opponent(then.turn()),
                              count - position.moveCount()});
    }
    return laid;
}

Board Diagram::board() const {
    Board shown = game.board();
    for (const Mark& mark : marks) {
        if (mark.kind == Mark::Kind::Disc || mark.kind == Mark::Kind::Placed) {
            shown.insert(discOf(mark.side), mark.cell.column);
        }
    }
    return shown;
}

const Mark* Diagram::markAt(Cell cell) const {
    const Mark* shown = nullptr;
    for (const Mark& mark : marks) {
        shown = mark.cell == cell && (shown == nullptr || mark.kind < shown->kind) ? &mark : shown;
    }
    return shown;
}

bool Diagram::isInALine(Cell cell) const {
    return std::ranges::any_of(lines,
                               [&](const MarkedLine& line) { return contains(line.cells, cell); });
}

std::vector<Cell> Diagram::cells() const {
    std::vector<Cell> all;
    for (int column = 1; column <= game.size().columns(); ++column) {
        for (Cell cell{column, 1}; cell.row <= game.size().rows(); ++cell.row) {
            if (markAt(cell) != nullptr || isInALine(cell)) {
                all.push_back(cell);
            }
        }
    }
    return all;
}

std::string Diagram::labelOf(const Mark& mark, const Players& players) const {
    // A move may be judged in its empty cell, without being made.
    const std::string disc = board().at(mark.cell) == '.' ? "" : players[mark.side].symbol;
    switch (mark.kind) {
    case Mark::Kind::Played:
        return disc + '?';
    case Mark::Kind::Better:
        return disc + '+';
    case Mark::Kind::Latest:
        return players[mark.side].symbol + '*';
    case Mark::Kind::CrossedOut:
        return "><";
    case Mark::Kind::Disc:
        return players[mark.side].symbol + std::to_string(mark.number);
    case Mark::Kind::Placed:
        return players[mark.side].symbol;
    case Mark::Kind::Claim:
        return claimLabel(players, mark.side);
    case Mark::Kind::Threat:
        break;
    }
    const bool shared = std::ranges::any_of(marks, [&](const Mark& other) {
        return other.kind == mark.kind && other.cell == mark.cell && other.side != mark.side;
    });
    return shared ? smallSymbol(players, Side::First) + smallSymbol(players, Side::Second) + '!'
                  : smallSymbol(players, mark.side) + '!';
}

std::string Diagram::linesInWords(const Players& players) const {
    const Side side = lines.front().side;
    if (std::ranges::count(lines, side, &MarkedLine::side) < std::ssize(lines)) {
        return "lines of both sides";
    }
    return fmt::format("{}'s line{}", players[side].symbol, lines.size() == 1 ? "" : "s");
}

std::vector<std::string> Diagram::legend(const Players& players) const {
    using enum Mark::Kind;
    const std::map<Mark::Kind, std::string_view> meanings{
        {Played, "the mistake"},
        {Better, "the good move"},
        {Latest, "just played"},
        {Disc, "the discs to come, in order"},
        {Threat, "a threat, an empty cell where that side makes four"},
        {CrossedOut, "the crossed-out cell"},
        {Claim, "empty cells, and who will get them"}};
    std::map<Mark::Kind, std::vector<std::string>> labels;
    for (const Mark& mark : marks) {
        const std::string label = labelOf(mark, players);
        if (markAt(mark.cell) == &mark && meanings.contains(mark.kind) &&
            std::ranges::count(labels[mark.kind], label) == 0) {
            labels[mark.kind].push_back(label);
        }
    }
    std::vector<std::string> entries;
    entries.reserve(labels.size());
    for (const auto& [kind, shown] : labels) {
        entries.push_back(fmt::format("{}: {}", fmt::join(shown, ", "), meanings.at(kind)));
    }
    return entries;
}

}  // namespace connect4::app
