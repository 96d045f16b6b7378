#include "wording/diagram.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "coach/threats.hpp"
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

void Diagram::addMoves(const Game& later) {
    for (int count = game.moveCount() + 1; count <= later.moveCount(); ++count) {
        const Game then = later.upTo(count);
        marks.push_back(
            {Mark::Kind::Disc, *then.lastMove(), opponent(then.turn()), count - game.moveCount()});
    }
}

void Diagram::addThreats(Side side, std::span<const Cell> cells) {
    for (const Cell cell : cells) {
        marks.push_back({Mark::Kind::Threat, cell, side});
        if (isThreat(game.board(), cell, opponent(side))) {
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

void Diagram::highlight(std::span<const Cell> cells) {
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
    case Mark::Kind::Pair:
        return {static_cast<char>('p' + mark.number)};
    case Mark::Kind::Claim:
        return claimLabel(players, mark.side);
    case Mark::Kind::Threat:
        break;
    }
    const bool shared = std::ranges::any_of(marks, [&](const Mark& other) {
        return other.kind == mark.kind && other.cell == mark.cell && other.side != mark.side;
    });
    return (shared ? smallSymbol(players, Side::First) + smallSymbol(players, Side::Second)
                   : smallSymbol(players, mark.side)) +
           '!';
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
        const std::string label = labelOf(*disc, players);
        lines.push_back(game.board().at(disc->cell) == '.'
                            ? fmt::format("{} and so on: a way to play on, in order", label)
                            : fmt::format("{}: the disc of move {}", label, disc->number));
    }
    if (labels.contains(Mark::Kind::Threat)) {
        lines.push_back(fmt::format("{}: a threat, an empty cell where that side would make four",
                                    fmt::join(labels[Mark::Kind::Threat], ", ")));
    }
    if (const Mark* const claim = firstOfKind[Mark::Kind::Claim]) {
        lines.push_back(fmt::format("{}, {}: empty cells, and who will get them",
                                    claimLabel(players, claim->side),
                                    claimLabel(players, opponent(claim->side))));
    }
    if (labels.contains(Mark::Kind::Pair)) {
        lines.push_back(fmt::format("{}: pairs of empty cells; each side gets one",
                                    fmt::join(labels[Mark::Kind::Pair], ", ")));
    }
    return lines;
}

}  // namespace connect4::app
