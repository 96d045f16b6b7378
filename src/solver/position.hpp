#pragma once

#include <connect4/solver.hpp>

#include <algorithm>
#include <cassert>
#include <span>
#include <type_traits>

#include "solver/geometry.hpp"

namespace connect4::search {

/// A position as the player to move sees it. A threat is an empty cell that would complete a four.
template <class Geometry>
struct Position {
    using Set = Bits<Geometry>;

    Set mine = 0;
    Set occupied = 0;
    Set myThreats = 0;
    Set theirThreats = 0;
    /// The mover's safe moves, as Rules::safeMoves() gives them.
    Set moves = 0;
    int discs = 0;

    Set theirs() const { return mine ^ occupied; }
};

/// The rules on one geometry. Where a function takes any `Sets`, that may be a vector of sets.
template <class Geometry>
struct Rules : Masks<Geometry> {
    using Set = Bits<Geometry>;
    using Masks<Geometry>::board;
    using Masks<Geometry>::bottom;
    using Masks<Geometry>::spare;

    Geometry geometry;

    constexpr explicit Rules(Size size) : Masks<Geometry>(Geometry{size}), geometry{size} {}

    constexpr int cells() const { return geometry.columns() * geometry.rows(); }
    /// The score of a win with the game's `disc`-th disc, or 0 if the board has no room for it.
    constexpr int winAt(int disc) const { return std::max(cells() + 2 - disc, 0) >> 1; }
    constexpr int columnOf(int bit) const {
        return static_cast<int>(static_cast<unsigned>(bit) /
                                static_cast<unsigned>(geometry.stride()));
    }

    template <class Sets>
    Sets emptyCells(Sets occupied) const {
        return ~occupied & board;
    }

    template <class Sets>
    Sets playableCells(Sets occupied) const {
        return (occupied + bottom) & board;
    }

    template <class Sets>
    Sets threatsOf(Sets discs, Sets occupied) const {
        return winningCells(geometry, discs) & emptyCells(occupied);
    }

    /// The moves after which the opponent can't win at once.
    template <class Sets>
    Sets safeMoves(Sets occupied, Sets theirThreats) const {
        const Sets playable = playableCells(occupied);
        const Sets urgent = playable & theirThreats;
        const Sets block = withoutLowestCell(urgent) == 0 ? urgent : Sets{};
        return (urgent == 0 ? playable : block) & ~(theirThreats >> 1);
    }

    /// In each column, the cells under the lowest of `ceilings`, or all cells if it has no ceiling.
    template <class Sets>
    Sets cellsUnder(Sets ceilings) const {
        const Sets capped = ceilings | spare;
        return (capped - bottom) & ~capped;
    }

    /// Every cell of the columns that hold one of `cells`.
    template <class Sets>
    Sets columnsOf(Sets cells) const {
        const Sets marks = ((cells | spare) - bottom) & spare;
        return marks - (marks >> geometry.rows());
    }

    /// `threats` are the mover's after `move`, and `replies` the opponent's safe moves.
    Position<Geometry> after(const Position<Geometry>& position, Set move, Set threats,
                             Set replies) const {
        assert(withoutLowestCell(move) == 0 && (move & playableCells(position.occupied)) != 0);
        return {position.theirs(), position.occupied | move, position.theirThreats & ~move, threats,
                replies,           position.discs + 1};
    }

    Position<Geometry> after(const Position<Geometry>& position, Set move) const {
        const Set occupied = position.occupied | move;
        const Set threats = threatsOf(position.mine | move, occupied);
        return after(position, move, threats, safeMoves(occupied, threats));
    }

    /// The position after these moves, whose columns count from 1.
    Position<Geometry> positionAfter(std::span<const int> columns) const {
        Position<Geometry> position{.moves = bottom};
        for (const int column : columns) {
            position = after(position, landingCell(geometry, position.occupied, column - 1));
        }
        return position;
    }

    /// The bounds that follow from the next two plies. Nobody may have won yet.
    ScoreRange boundsWithoutSearch(const Position<Geometry>& position) const {
        const auto exactly = [](int score) { return ScoreRange{score, score}; };
        if ((position.myThreats & playableCells(position.occupied)) != 0) {
            return exactly(winAt(position.discs + 1));
        }
        if (position.moves == 0) {
            return exactly(-winAt(position.discs + 2));
        }
        return {-winAt(position.discs + 4), winAt(position.discs + 3)};
    }

    /// Two positions have the same key only if they are equal or mirror images. The sum is
    /// different for each filling of a column, and stays within that column's bits.
    Set keyOf(Set mine, Set occupied, int discs) const {
        const Set key = mine + occupied;
        if constexpr (std::is_same_v<Geometry, ClassicGeometry>) {
            return std::min(key, __builtin_bswap64(key) >> 8);
        } else {
            // A search rarely meets both mirror images after the opening, and mirroring is slow
            // here.
            return discs * 3 < cells() ? std::min(key, mirrored(key)) : key;
        }
    }

private:
    Set mirrored(Set set) const {
        const Set column = (Set{1} << geometry.stride()) - 1;
        Set mirror = 0;
        for (int i = 0; i < geometry.columns(); ++i) {
            mirror = (mirror << geometry.stride()) | (set & column);
            set >>= geometry.stride();
        }
        return mirror;
    }
};

}  // namespace connect4::search
