from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._reading import Layout, Reader, require

Side = Literal["first", "second"]


class Game:
    """A game to play with. It starts from any position, and every function takes it as one.

    With `from_zero`, its columns count from 0 both ways: in `play`, `moves` and `legal_moves`, and
    in what `connect4.move` answers for it.
    """

    def __init__(
        self,
        position: Any = "",
        *,
        size: str | None = None,
        from_zero: bool | None = None,
        starter: str | int | None = None,
        layout: Layout | None = None,
    ) -> None:
        reader = Reader(size, from_zero, starter, layout)
        self._game: _native.Game = (
            position._game if isinstance(position, Game) else reader.read(position)
        )
        self._first_column = 0 if from_zero else 1

    @property
    def moves(self) -> list[int]:
        """The columns played; for a board, one order that reaches it."""
        return [int(column) - 1 + self._first_column for column in self._game.moves]

    @property
    def legal_moves(self) -> list[int]:
        """The columns that can be played. There are none when the game is over."""
        columns = range(self._game.columns)
        return [
            column + self._first_column for column in columns if self._game.can_play(column + 1)
        ]

    @property
    def turn(self) -> Side:
        return "second" if len(self._game.moves) % 2 else "first"

    @property
    def is_over(self) -> bool:
        return self._game.is_over

    @property
    def winner(self) -> Side | None:
        if not self._game.is_won:
            return None
        return "first" if self.turn == "second" else "second"

    @property
    def array(self) -> NDArray[np.int8]:
        """The top row first: 0 for an empty cell, 1 for the first player, 2 for the second."""
        rows = self._game.board.splitlines()
        return np.array([[".BY".index(cell) for cell in row.split()] for row in rows], np.int8)

    def play(self, column: int) -> None:
        """Raises ValueError, and changes nothing, unless it is one of `legal_moves`."""
        require(column, "a column", int | np.integer, "a whole number")
        if column not in self.legal_moves:
            reason = "the game is over" if self.is_over else f"play one of {self.legal_moves}"
            raise ValueError(f"column {column} can't be played: {reason}")
        self._game = self._game.after(int(column) + 1 - self._first_column)

    def copy(self) -> "Game":
        return Game(self, from_zero=self._first_column == 0)

    def __getstate__(self) -> tuple[str, str, int]:
        return self._game.moves, self._game.size, self._first_column

    def __setstate__(self, state: tuple[str, str, int]) -> None:
        moves, size, self._first_column = state
        self._game = Reader(size, False, None, None).read(moves)

    def __repr__(self) -> str:
        options = "" if self._game.size == "7x6" else f", size={self._game.size!r}"
        options += "" if self._first_column else ", from_zero=True"
        return f"Game({''.join(map(str, self.moves))!r}{options})"

    def __str__(self) -> str:
        return self._game.board.rstrip()

    def _repr_svg_(self) -> str:
        """The picture in a notebook."""
        rows, columns = self.array.shape
        colours = ("#fff", "#1f6feb", "#f5c518")
        discs = [
            f'<circle cx="{column + 0.5}" cy="{row + 0.5}" r="0.4" fill="{colours[cell]}"/>'
            for row, cells in enumerate(self.array.tolist())
            for column, cell in enumerate(cells)
        ]
        labels = [
            f'<text x="{column + 0.5}" y="{rows + 0.4}">{column + self._first_column}</text>'
            for column in range(columns)
        ]
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{40 * columns}" role="img" '
            f'viewBox="0 0 {columns} {rows + 0.6}" font-size="0.4" text-anchor="middle" '
            f'fill="#fff"><title>{self!r}</title>'
            '<rect width="100%" height="100%" fill="#39424e"/>'
            f"{''.join(discs + labels)}</svg>"
        )
