"""Times solve_columns beside `connect4 solve -a` on the same positions of random games.

Usage: python bench/python_speed.py PROGRAM [POSITIONS] [FEWEST DISCS]
"""

import random
import subprocess
import sys
import time

import connect4
import numpy as np
from numpy.typing import NDArray


def random_position(dice: random.Random, fewest: int) -> str:
    while True:
        moves = "".join(dice.choices("1234567", k=dice.randint(fewest, 30)))
        try:
            connect4.move(moves, level=1)
        except ValueError:
            continue
        return moves


def as_board(moves: str) -> NDArray[np.int8]:
    board = np.zeros((6, 7), np.int8)
    for count, digit in enumerate(moves):
        column = int(digit) - 1
        board[5 - np.count_nonzero(board[:, column]), column] = 1 + count % 2
    return board


def main(program: str, count: str = "2000", fewest: str = "0") -> None:
    dice = random.Random(1)
    positions = [random_position(dice, int(fewest)) for _ in range(int(count))]

    start = time.perf_counter()
    run = subprocess.run(
        [program, "solve", "-a"], input="\n".join(positions) + "\n", capture_output=True, text=True
    )
    program_time = time.perf_counter() - start
    expected = [list(map(int, line.split()[-7:])) for line in run.stdout.splitlines()]
    print(f"solve -a: {len(positions) / program_time:.0f} positions a second")

    for name, given in (("moves", positions), ("arrays", np.stack(list(map(as_board, positions))))):
        connect4.solve("", size="4x4")  # Another size empties the solver's memory.
        start = time.perf_counter()
        scores = connect4.solve_columns(given, starter=1)
        speed = program_time / (time.perf_counter() - start)
        if scores.tolist() != expected:
            sys.exit("the scores differ")
        print(f"solve_columns of {name}: {speed:.0%} of that speed")


if __name__ == "__main__":
    main(*sys.argv[1:])
