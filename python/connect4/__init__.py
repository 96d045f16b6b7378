"""Exact Connect Four scores, the computer's move, and the reason for a win.

A position is a Game, text in any form that the program reads, such as "4455", a board as nested
lists or an array, planes, or an observation. Columns count from 1 at the left, and rows from 1 at
the bottom. A score is for the player to move: 0 for a draw, and the higher the faster the win.

Each function takes `size`, such as "8x7", for moves on another board than 7x6; `from_zero`, True
or False, for whether moves count columns from 0; `starter`, the symbol that started a board with
equal counts; and `layout`, the order of an array. Bad input is a ValueError, and so is a position
with two readings: the message names the argument that settles it.
"""

import itertools
import secrets
import warnings
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._game import Game, Side
from ._reading import Layout, Reader, require, rows_of

__version__ = _native.version

__all__ = [
    "FULL",
    "Cell",
    "Explanation",
    "Game",
    "Position",
    "Side",
    "Threat",
    "explain",
    "move",
    "solve",
    "solve_columns",
]

Position = Game | str | ArrayLike | list[list[Any]] | Mapping[str, Any]
Cell = tuple[int, int]
"""(column, row)"""

FULL = -1000
"""The score of a column that is full."""

_BATCH = 2048
_ONE_POSITION = "this is one position; give a list of them, as in solve_columns([board])"


@dataclass(frozen=True)
class Threat:
    """An empty cell that would complete a four."""

    side: Side
    cell: Cell
    playable: bool
    stacked: bool
    """Directly over or under another threat of this side."""
    useless: bool
    """Directly over a threat of the other side."""


@dataclass(frozen=True)
class Explanation:
    """How `winner` wins: `lead`, then `line`, then `pairs`. With no winner those are empty."""

    moves: str
    """The position; for a board, one order of moves that reaches it."""
    threats: list[Threat]
    winner: Side | None
    """None for a draw, or if no win is proven in about a second on a board other than 7x6."""
    lead: list[int]
    """One example of good defence. What follows it holds against every defence."""
    line: list[int]
    """Each of the loser's moves is forced. Without `pairs` it ends with the winning four."""
    pairs: list[tuple[Cell, Cell]]
    """Then the winner makes a four if there is one, or else answers in the pair's other cell."""
    four: list[Cell]
    """The four that this leads to, or one of them."""


def solve(
    position: Position,
    *,
    size: str | None = None,
    from_zero: bool | None = None,
    starter: str | int | None = None,
    layout: Layout | None = None,
) -> int:
    """The exact score. Beyond 7x6, an early position can take very long."""
    return _native.solve(_read_unwon(position, Reader(size, from_zero, starter, layout)))


def solve_columns(
    positions: Iterable[Position],
    *,
    size: str | None = None,
    from_zero: bool | None = None,
    starter: str | int | None = None,
    layout: Layout | None = None,
    skipped: dict[int, str] | None = None,
) -> NDArray[np.int16]:
    """The score of playing each column, or FULL, in a row for each position. It uses every core.

    The positions are all of one size. An error names its row, counted from 0. Give a dict as
    `skipped` to go on instead: it gets the reason for each row that is bad or finished, and all
    of that row's scores are FULL.
    """
    reader = Reader(size, from_zero, starter, layout)
    if isinstance(positions, Game | str | bytes | Mapping):
        raise ValueError(_ONE_POSITION)
    require(positions, "positions", Iterable, "a list or another iterable")
    require(skipped, "skipped", dict | None, "a dict")
    rows = enumerate(rows_of(positions))
    first: _native.Game | None = None
    solved = []
    count = 0
    has_full_board = False
    while batch := list(itertools.islice(rows, _BATCH)):
        if count == 0:
            sample = [position for _, position in batch]
            if reader.is_one_position(sample):
                raise ValueError(_ONE_POSITION)
            reader.learn_from(sample[: _native.sample_size])
        games = {}
        for row, position in batch:
            try:
                games[row] = _read_row(position, reader, first, skipped is not None)
            except ValueError as error:
                if skipped is None:
                    raise ValueError(f"row {row}: {error}") from None
                skipped[row] = str(error)
            first = first or games.get(row)
        has_full_board = has_full_board or any(game.is_over for game in games.values())
        count += len(batch)
        if games:
            solved.append((np.fromiter(games, int), _native.solve_columns(list(games.values()))))
    if has_full_board:
        message = "a full board is a draw, and its row has no score; skipped={} names such rows"
        warnings.warn(message, stacklevel=2)
    scores = np.full((count, first.columns if first else reader.columns), FULL, np.int16)
    for places, found in solved:
        scores[places] = found
    return scores


def move(
    position: Position,
    level: int = 10,
    *,
    seed: int | None = None,
    size: str | None = None,
    from_zero: bool | None = None,
    starter: str | int | None = None,
    layout: Layout | None = None,
) -> int:
    """The column that the computer plays at a level from 1 (child) to 10 (perfect).

    It counts from 1, or from 0 with `from_zero=True` and for a Game that counts from 0. With a seed
    it is the move of `connect4 move --seed`.
    """
    require(level, "level", int | np.integer, "a whole number from 1 to 10")
    require(seed, "seed", int | np.integer | None, "a whole number")
    if not 1 <= level <= 10:
        raise ValueError("a level is from 1 to 10")
    if seed is not None and not 0 <= seed < 2**64:
        raise ValueError("a seed is from 0 to 2**64 - 1")
    game = _read_unwon(position, Reader(size, from_zero, starter, layout))
    column = _native.choose_move(game, level, secrets.randbits(64) if seed is None else seed)
    counts_from_zero = from_zero or (isinstance(position, Game) and position._first_column == 0)
    return column - 1 if counts_from_zero else column


def explain(
    position: Position,
    *,
    size: str | None = None,
    from_zero: bool | None = None,
    starter: str | int | None = None,
    layout: Layout | None = None,
) -> Explanation:
    """The threats, and why the position is won or lost, as facts and cells that count from 1."""
    game = _read_unwon(position, Reader(size, from_zero, starter, layout))
    sides: tuple[Side, Side] = ("first", "second")
    threats = [
        Threat(side, *facts) for side in sides for facts in _native.threats(game, side == "first")
    ]
    plan = _native.explain(game)
    if plan is None:
        return Explanation(game.moves, threats, None, [], [], [], [])
    first_wins, lead, line, pairs, four = plan
    return Explanation(game.moves, threats, sides[not first_wins], lead, line, pairs, four)


def _read_unwon(position: Position, reader: Reader) -> _native.Game:
    game = position._game if isinstance(position, Game) else reader.read(position)
    if game.is_won:
        raise ValueError(f"the game is over: move {len(game.moves)} won it")
    return game


def _read_row(
    position: Position, reader: Reader, first: _native.Game | None, skips: bool
) -> _native.Game:
    game = _read_unwon(position, reader)
    if first and game.size != first.size:
        raise ValueError(f"the board is {game.size}, but the first is {first.size}")
    if game.is_over and skips:
        raise ValueError("the game is over: the board is full")
    return game
