"""Turns what Python programs have into text for the library's reader."""

import re
import warnings
from collections.abc import Mapping
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from . import _native

Layout = Literal["top-down", "bottom-up", "columns", "columns-top-down"]


def require(value: object, name: str, kinds: Any, example: str) -> None:
    """Raises a TypeError in our words, where the binding would list its signatures."""
    if not isinstance(value, kinds):
        raise TypeError(f"{name} must be {example}, not {type(value).__name__}")


class Reader:
    """Reads one position or one batch, and gives each warning once."""

    def __init__(
        self, size: str | None, from_zero: bool, starter: str | int | None, layout: Layout | None
    ) -> None:
        require(size, "size", str | None, 'text such as "8x7"')
        require(from_zero, "from_zero", int | np.bool_ | None, "True or False")
        require(starter, "starter", str | int | np.integer | None, 'a symbol such as 2 or "O"')
        require(layout, "layout", str | None, 'text such as "bottom-up"')
        self._starter = "" if starter is None else str(starter)
        self._native = _native.Reader(size, bool(from_zero), _encoded(self._starter), layout)
        columns, rows = _native.Reader(size, False, b"", None).read(b"")[0].size.split("x")
        self._shape = (int(rows), int(columns))
        self._doubts: dict[str, bool] = {}

    def preview(self, position: Any) -> None:
        """Learns from a position further on which way up the batch's boards are."""
        try:
            self._native.preview(self._text_of(position))
        except ValueError:
            return  # It is refused in its turn.

    def read(self, position: Any) -> _native.Game:
        try:
            game, doubts, _ = self._native.read(self._text_of(position))
        except ValueError as error:
            raise ValueError(_in_our_words(str(error))) from None
        for doubt in doubts.splitlines():
            self.doubt(doubt)
        return game

    def doubt(self, text: str) -> None:
        self._doubts.setdefault(text, False)

    def warn(self, stacklevel: int = 3) -> None:
        for text, is_given in self._doubts.items():
            if not is_given:
                self._doubts[text] = True
                warnings.warn(_in_our_words(text), stacklevel=stacklevel)

    def is_one_position(self, positions: Any) -> bool:
        """The rows of a board, or the digits of a move string, would each pass for a position."""
        if isinstance(positions, str | bytes | Mapping):
            return True
        if not hasattr(positions, "__len__") or len(positions) > 3 * 81:
            return False
        items = _as_lists(positions)
        if any(isinstance(item, str) and item.isdigit() for item in items):
            return False
        if self._planes_in(items) is not None:
            return True
        return len(items) > 1 and not any(map(_is_board, items)) and _is_board(items)

    def _text_of(self, position: Any) -> bytes:
        if type(position) is str:
            return _encoded(position)
        plain = _as_lists(position)
        observer_moves = True
        if isinstance(plain, dict) and "observation" in plain:
            observer_moves = any(plain.get("action_mask", [True]))
            plain = plain["observation"]
        if (planes := self._planes_in(plain)) is not None:
            return self._picture_of(planes, observer_moves)
        if isinstance(plain, dict) and "board" not in plain:
            raise ValueError('a dict needs a "board" or an "observation"')
        if isinstance(plain, bool) or not isinstance(plain, str | int | list | dict):
            raise ValueError(f"a position is text or a board, not {type(plain).__name__}")
        return _encoded(str(plain))

    def _planes_in(self, value: Any) -> NDArray[Any] | None:
        """Plane by plane, top row first: PettingZoo's two, or OpenSpiel's three."""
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

    def _picture_of(self, planes: NDArray[Any], observer_moves: bool) -> bytes:
        if self._starter not in ("", "0", "1"):
            raise ValueError("for planes, starter is the number of a plane: 0 or 1")
        started = int(self._starter or not observer_moves)
        if len(planes) == 3 and not self._starter and planes[0].sum() == planes[1].sum() > 0:
            self.doubt(
                "with equal counts, plane 0 was taken to have started; for OpenSpiel's egocentric "
                "planes of the player to move, give starter=1"
            )
        first = self._starter or "B"
        cells = np.where(planes[started], first, np.where(planes[1 - started], "Y", "."))
        return _encoded("\n".join(map(" ".join, cells.tolist())))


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
    try:
        return _native.Reader(None, False, b"", None).read(_encoded(str(value)))[2]
    except ValueError:
        return False


def _in_our_words(message: str) -> str:
    message = message.replace("--from-zero", "from_zero=True").replace("--size", "size")
    return re.sub(r"--(starter|layout)", r"\1=", message)
