#!/usr/bin/env python3
"""A bot to copy. Try it: connect4 match "python3 examples/bot.py"."""

import os
import sys

COLUMNS, ROWS = map(int, os.environ.get("CONNECT4_SIZE", "7x6").split("x"))


def makes_four(moves: list[int], column: int, side: int) -> bool:
    """Whether a disc of `side`, 0 for the first player or 1, would win in that column."""
    own = {(c, moves[:n].count(c)) for n, c in enumerate(moves) if n % 2 == side}
    row = moves.count(column)
    own.add((column, row))
    return any(
        all((column + (start + i) * dx, row + (start + i) * dy) in own for i in range(4))
        for dx, dy in [(1, 0), (0, 1), (1, 1), (1, -1)]
        for start in range(-3, 1)
    )


def choose(moves: list[int]) -> int:
    """Win if you can; else block; else play nearest the centre."""
    free = [c for c in range(1, COLUMNS + 1) if moves.count(c) < ROWS]
    me = len(moves) % 2
    urgent = [c for side in (me, 1 - me) for c in free if makes_four(moves, c, side)]
    return urgent[0] if urgent else min(free, key=lambda c: abs(2 * c - COLUMNS - 1))


# Each line is a whole game so far, such as 4453. Answer with a column, and flush.
for line in sys.stdin:
    print(choose([int(digit) for digit in line.strip()]), flush=True)
