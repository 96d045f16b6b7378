"""Exact Connect Four scores, the computer's move, and the reason for a win.

A position is text in any form that the program reads, such as "4455", or a board as nested lists
or an array. Columns count from 1 at the left, and rows from 1 at the bottom. A score is for the
player to move: 0 for a draw, and the higher the faster the win.

Each function takes `size`, such as "8x7", for moves on another board than 7x6, and `from_zero` for
moves that count columns from 0. Bad input is a ValueError, and a doubtful reading a warning.
"""

import itertools
import secrets
import warnings
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native

__all__ = [
    "FULL",
    "Cell",
    "Explanation",
    "Position",
    "Side",
    "Threat",
    "explain",
    "move",
    "solve",
    "solve_columns",
]

Position = str | ArrayLike | list[list[Any]]
Side = Literal["first", "second"]
Cell = tuple[int, int]
"""(column, row)"""

FULL = -1000
"""The score of a column that is full."""

_BATCH = 2048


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


def solve(position: Position, *, size: str | None = None, from_zero: bool = False) -> int:
    """The exact score. Beyond 7x6, an early position can take very long."""
    return _native.solve(_read(position, size, from_zero))


def solve_columns(
    positions: Iterable[Position], *, size: str | None = None, from_zero: bool = False
) -> NDArray[np.int16]:
    """The score of playing each column, or FULL, in a row for each position. It uses every core.

    The positions are all of one size. An error names its row, counted from 0.
    """
    if _is_one_position(positions):
        raise ValueError("this is one position; give a list of them, as in solve_columns([board])")
    rows = enumerate(positions)
    first_size = None
    batches = []
    while batch := list(itertools.islice(rows, _BATCH)):
        games = []
        for row, position in batch:
            game = _read(position, size, from_zero, row)
            first_size = first_size or game.size
            if game.size != first_size:
                raise ValueError(f"row {row}: the board is {game.size}, but row 0 is {first_size}")
            games.append(game)
        batches.append(_native.solve_columns(games))
    if not batches:
        return np.empty((0, _read("", size, from_zero).columns), np.int16)
    return np.concatenate(batches)


def move(
    position: Position,
    level: int = 10,
    *,
    seed: int | None = None,
    size: str | None = None,
    from_zero: bool = False,
) -> int:
    """The column, from 1, that the computer plays at a level from 1 (child) to 10 (perfect).

    With a seed it is the move of `connect4 move --seed`.
    """
    if seed is not None and not 0 <= seed < 2**64:
        raise ValueError("a seed is from 0 to 2**64 - 1")
    game = _read(position, size, from_zero)
    return _native.choose_move(game, level, secrets.randbits(64) if seed is None else seed)


def explain(position: Position, *, size: str | None = None, from_zero: bool = False) -> Explanation:
    """The threats, and why the position is won or lost, as facts and cells."""
    game = _read(position, size, from_zero)
    sides: tuple[Side, Side] = ("first", "second")
    threats = [
        Threat(side, *facts) for side in sides for facts in _native.threats(game, side == "first")
    ]
    plan = _native.explain(game)
    if plan is None:
        return Explanation(game.moves, threats, None, [], [], [], [])
    first_wins, lead, line, pairs, four = plan
    return Explanation(game.moves, threats, sides[not first_wins], lead, line, pairs, four)


def _as_lists(value: Any) -> Any:
    """Arrays and tensors print with gaps and decorations, and plain lists don't."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, list | tuple):
        return [_as_lists(item) for item in value]
    return np.asarray(value).tolist() if hasattr(value, "__array__") else value


def _in_our_words(message: str) -> str:
    return message.replace("--from-zero", "from_zero=True").replace("--size", "size")


def _read(
    position: Position, size: str | None, from_zero: bool, row: int | None = None
) -> _native.Game:
    try:
        plain = position if type(position) is str else _as_lists(position)
        if isinstance(plain, bool) or not isinstance(plain, str | int | list):
            raise ValueError(f"a position is text or a board, not {type(plain).__name__}")
        game, doubt, _ = _native.read(str(plain).encode(errors="replace"), size, from_zero)
        if game.is_won:
            raise ValueError(f"the game is over: move {len(game.moves)} won it")
    except ValueError as error:
        where = "" if row is None else f"row {row}: "
        raise ValueError(where + _in_our_words(str(error))) from None
    if doubt:
        warnings.warn(_in_our_words(doubt), stacklevel=3)
    return game


def _is_one_position(positions: Any) -> bool:
    """The rows of a board, or the digits of a move string, would each pass for a position."""
    if isinstance(positions, str | bytes):
        return True
    if not hasattr(positions, "__len__") or len(positions) > 81:
        return False
    items = _as_lists(positions)
    if any(isinstance(item, str) and item.isdigit() for item in items):
        return False
    try:
        return len(items) > 1 and _native.read(str(items).encode(errors="replace"), None, False)[2]
    except ValueError:
        return False
