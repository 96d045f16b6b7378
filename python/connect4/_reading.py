"""Turns what Python programs have into text for the library's reader."""

import ast
import contextlib
import json
import re
from collections.abc import Iterable, Mapping
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from . import _native

Layout = Literal["top-down", "bottom-up", "columns", "columns-top-down"]

# The installed library has no JSON parser, so these repeat the keys of src/reading/objects.cpp.
_KEYS_OF_POSITION = ("board", "moves", "position")
_KEYS_OF_SIDE_TO_MOVE = ("mark", "current_player", "to_move")


def require(value: object, name: str, kinds: Any, example: str) -> None:
    """Raises a TypeError in our words, where the binding would list its signatures."""
    if not isinstance(value, kinds):
        raise TypeError(f"{name} must be {example}, not {type(value).__name__}")


class Reader:
    """Reads one position or one batch."""

    def __init__(
        self,
        size: str | None,
        from_zero: bool | None,
        starter: str | int | None,
        layout: Layout | None,
    ) -> None:
        require(size, "size", str | None, 'text such as "8x7"')
        require(from_zero, "from_zero", int | np.bool_ | None, "True or False")
        require(starter, "starter", str | int | np.integer | None, 'a symbol such as 2 or "O"')
        require(layout, "layout", str | None, 'text such as "bottom-up"')
        self._from_zero = None if from_zero is None else bool(from_zero)
        self._starter = "" if starter is None else str(starter)
        self._native = _native.Reader(size, self._from_zero, _encoded(self._starter), layout)
        columns, rows = self.read("").size.split("x")
        self.columns = int(columns)
        self._shape = (int(rows), self.columns)

    def learn_from(self, sample: Iterable[Any]) -> None:
        """Lets the first positions of a batch show how all of them are written."""
        for position in sample:
            with contextlib.suppress(ValueError):  # The error is raised when it is read again.
                self.read(position)
        self._native.trust_what_was_read()

    def read(self, position: Any) -> _native.Game:
        try:
            return self._read_plain(position if type(position) is str else _as_lists(position))
        except ValueError as error:
            raise ValueError(_in_our_words(str(error))) from None

    def is_one_position(self, positions: list[Any]) -> bool:
        """Whether the items are one board or one list of moves, though each could be a position."""
        if len(positions) > 3 * 81:
            return False
        items = _as_lists(positions)
        if any(isinstance(item, str) and item.isdigit() for item in items):
            return False
        if self._planes_in(items) is not None:
            return True
        if len(items) > 1 and all(type(item) is int and 0 <= item <= 9 for item in items):
            return True
        return len(items) > 1 and not any(map(_is_board, items)) and _is_board(items)

    def _read_plain(self, value: Any, to_move: str = "", is_top_down: bool = False) -> _native.Game:
        if isinstance(value, str):
            if (members := _dict_in(value)) is not None:
                return self._read_dict(members)
        elif isinstance(value, dict):
            return self._read_dict(value)
        elif (planes := self._planes_in(value)) is not None:
            return self._read_planes(planes, observer_moves=True)
        elif isinstance(value, float):
            # pandas makes floats of a column of moves that has a gap.
            if not (value.is_integer() and value < 1e15):
                raise ValueError(f"{value} is missing or rounded; store moves as text")
            return self._read_plain(int(value))
        elif isinstance(value, bool) or not isinstance(value, int | list):
            raise ValueError(f"a position is text or a board, not {type(value).__name__}")
        elif isinstance(value, int) and self._from_zero:
            raise ValueError(_native.lost_zeros)
        return self._native.read(_encoded(str(value)), _encoded(to_move), is_top_down)

    def _read_dict(self, members: dict[Any, Any]) -> _native.Game:
        if "observation" in members:
            if (planes := self._planes_in(members["observation"])) is not None:
                return self._read_planes(planes, any(members.get("action_mask", [True])))
            return self._read_plain(members["observation"])
        keys = [key for key in _KEYS_OF_POSITION if key in members]
        # Beside another of these keys, a number is only a count.
        if len(keys) > 1:
            keys = [key for key in keys if not isinstance(members[key], int | float)]
        if len(keys) != 1:
            raise ValueError('a dict needs just one of "board", "moves" and "position"')
        to_move = next((str(members[key]) for key in _KEYS_OF_SIDE_TO_MOVE if key in members), "")
        # An observation with a "mark" is Kaggle's, whose top row comes first.
        return self._read_plain(members[keys[0]], to_move, "mark" in members)

    def _planes_in(self, value: Any) -> NDArray[Any] | None:
        """PettingZoo's two planes or OpenSpiel's three, top row first; None for anything else."""
        if not isinstance(value, list) or not value:
            return None
        is_flat = len(value) == 3 * self._shape[0] * self._shape[1]
        if not is_flat and not (isinstance(value[0], list) and list in map(type, value[0])):
            return None
        try:
            array = np.array(value, float)
        except (TypeError, ValueError):
            return None
        array = array.reshape(3, *self._shape) if array.shape == (len(value),) else array
        if array.ndim != 3 or not np.isin(array, (0, 1)).all():
            return None
        if array.shape[2] == 2 and array.sum(axis=2).max() <= 1:
            return np.moveaxis(array, 2, 0)
        return array[:, ::-1] if len(array) == 3 and (array.sum(axis=0) == 1).all() else None

    def _read_planes(self, planes: NDArray[Any], observer_moves: bool) -> _native.Game:
        if self._starter not in ("", "0", "1"):
            raise ValueError("for planes, starter is the number of a plane: 0 or 1")
        cells = np.where(planes[0], "0", np.where(planes[1], "1", "."))
        picture = "\n".join(map(" ".join, cells.tolist()))
        # PettingZoo's first plane is the observer's. OpenSpiel's may be either side's.
        is_observed = len(planes) == 2 and not self._starter
        return self._read_plain(picture, str(int(not observer_moves)) if is_observed else "")


def rows_of(positions: Iterable[Any]) -> Iterable[Any]:
    """A DataFrame would give the names of its columns, and a lone column a list for each cell."""
    rows = np.asarray(positions) if hasattr(positions, "columns") else positions
    return rows[:, 0] if isinstance(rows, np.ndarray) and rows.shape[1:] == (1,) else rows


def _dict_in(text: str) -> dict[Any, Any] | None:
    """The dict of which `text` is the JSON or the repr."""
    if text.lstrip().startswith("{"):
        for parse in (json.loads, ast.literal_eval):
            with contextlib.suppress(ValueError, TypeError, SyntaxError, RecursionError):
                return members if isinstance(members := parse(text), dict) else None
    return None


def _as_lists(value: Any) -> Any:
    """Arrays and tensors print with gaps and decorations, and plain lists don't."""
    if isinstance(value, Mapping):
        return {key: _as_lists(item) for key, item in value.items()}
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, list | tuple):
        return [_as_lists(item) for item in value]
    return np.asarray(value).tolist() if hasattr(value, "__array__") else value


def _encoded(text: str) -> bytes:
    return text.encode(errors="replace")


def _is_board(value: Any) -> bool:
    return _native.is_board(_encoded(str(value)))


def _in_our_words(message: str) -> str:
    message = message.replace("--from-zero", "from_zero=True").replace("--size", "size")
    message = message.replace("--from-one", "from_zero=False")
    message = re.sub(r"--layout ([a-z-]+)", r'layout="\1"', message)
    message = re.sub(r"--starter (-?\d)\b", r"starter=\1", message)
    message = re.sub(r"--starter (?!names|SYMBOL)(\S+)", r'starter="\1"', message)
    return re.sub(r"--(starter|layout)( SYMBOL)?", r"\1=", message)
