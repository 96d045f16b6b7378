#include "wording/diagram.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "proof/threats.hpp"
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

std::string sharedThreatLabel(const Players& players) {
    return smallSymbol(players, Side::First) + smallSymbol(players, Side::Second) + '!';
}

}  // namespace

void Diagram::addMoves(const Game& later) {
    for (int count = game.moveCount() + 1; count <= later.moveCount(); ++count) {
        const Game then = later.upTo(count);
        marks.push_back(
            {Mark::Kind::Disc, *then.lastMove(), opponent(then.turn()), count - game.moveCount()});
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

void Diagram::addThreats(Side side, std::span<const Cell> cells) {
    Board board = game.board();
    for (const Mark& mark : marks) {
        if (mark.kind == Mark::Kind::Disc) {
            board.insert(discOf(mark.side), mark.cell.column);
        }
    }
    for (const Cell cell : cells) {
        marks.push_back({Mark::Kind::Threat, cell, side});
        if (isThreat(board, cell, opponent(side))) {
            marks.push_back({Mark::Kind::Threat, cell, opponent(side)});
        }
    }
}

void Diagram::addAllThreats(const Board& board) {
    for (const Side side : {Side::First, Side::Second}) {
        for (const Threat& threat : threatsOf(board, side)) {
            marks.push_back({Mark::Kind::Threat, threat.cell, side});
        }
    }
}

void Diagram::highlight(Side side, std::span<const Cell> cells) {
    highlightedSides.insert(side);
    highlighted.insert(highlighted.end(), cells.begin(), cells.end());
}

const Mark* Diagram::markAt(Cell cell) const {
    const Mark* shown = nullptr;
    for (const Mark& mark : marks) {
        shown = mark.cell == cell && (shown == nullptr || mark.kind < shown->kind) ? &mark : shown;
    }
    return shown;
}

bool Diagram::isHighlighted(Cell cell) const {
    return std::ranges::count(highlighted, cell) > 0;
}

std::vector<Cell> Diagram::cells() const {
    std::vector<Cell> all;
    for (int column = 1; column <= game.size().columns(); ++column) {
        for (Cell cell{column, 1}; cell.row <= game.size().rows(); ++cell.row) {
            if (markAt(cell) != nullptr || isHighlighted(cell)) {
                all.push_back(cell);
            }
        }
    }
    return all;
}

std::string Diagram::labelOf(const Mark& mark, const Players& players) const {
    switch (mark.kind) {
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
    return shared ? sharedThreatLabel(players) : smallSymbol(players, mark.side) + '!';
}

std::string Diagram::highlightedInWords(const Players& players) const {
    if (highlighted.size() < 4) {
        return fmt::format("{}'s discs", players[*highlightedSides.begin()].symbol);
    }
    return highlightedSides.size() == 1
               ? fmt::format("the marked four, for {}", players[*highlightedSides.begin()].symbol)
               : "the marked fours, one for each side";
}

std::vector<std::string> Diagram::legend(const Players& players) const {
    std::map<Mark::Kind, const Mark*> firstOfKind;
    std::map<Mark::Kind, std::set<std::string>> labels;
    for (const Mark& mark : marks) {
        if (markAt(mark.cell) == &mark) {
            firstOfKind.emplace(mark.kind, &mark);
            labels[mark.kind].insert(labelOf(mark, players));
        }
    }
    std::vector<std::string> lines;
    if (const Mark* const disc = firstOfKind[Mark::Kind::Disc]) {
        lines.push_back(fmt::format(
            "{}{}", labelOf(*disc, players),
            labels[Mark::Kind::Disc].size() == 1 ? ": the next disc" : " and on: the next discs"));
    }
    if (labels.contains(Mark::Kind::Threat)) {
        std::set<std::string>& threats = labels[Mark::Kind::Threat];
        const bool shared = threats.erase(sharedThreatLabel(players)) > 0;
        if (!threats.empty()) {
            lines.push_back(fmt::format("{}: a threat, an empty cell where that side makes four",
                                        fmt::join(threats, ", ")));
        }
        if (shared) {
            lines.push_back(sharedThreatLabel(players) +
                            ": a threat of both sides: either would make four there");
        }
    }
    if (const Mark* const claim = firstOfKind[Mark::Kind::Claim]) {
        lines.push_back(fmt::format("{}, {}: empty cells, and who will get them",
                                    claimLabel(players, claim->side),
                                    claimLabel(players, opponent(claim->side))));
    }
    return lines;
}

}  // namespace connect4::app
