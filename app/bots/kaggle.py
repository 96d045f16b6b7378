"""Lets a Kaggle ConnectX agent speak as a connect4 bot. Arguments: its file, and a seed.

The agent is found and called as Kaggle/kaggle-environments does it.
"""

import os
import random
import sys
from pathlib import Path
from typing import Any


class Fields(dict[str, Any]):
    """Agents read both obs.board and obs["board"]."""

    def __init__(self, **fields: Any) -> None:
        super().__init__(fields)
        self.__dict__ = self


def load(path: Path) -> Any:
    """The agent is the last thing in the file that can be called."""
    names: dict[str, Any] = {}
    exec(compile(path.read_bytes(), path, "exec"), names)
    found = [value for value in names.values() if callable(value)]
    if not found:
        sys.exit(f"{path} has no function")
    return found[-1]


def cells_after(moves: str, columns: int, rows: int) -> list[int]:
    """Row by row from the top: 0 for empty, 1 for the first player, 2 for the second."""
    cells = [0] * (columns * rows)
    for number, move in enumerate(moves):
        row = rows - 1 - moves[:number].count(move)
        cells[row * columns + int(move) - 1] = number % 2 + 1
    return cells


def ask(agent: Any, moves: str) -> int:
    columns, rows = map(int, os.environ["CONNECT4_SIZE"].split("x"))
    observation = Fields(
        board=cells_after(moves, columns, rows),
        mark=len(moves) % 2 + 1,
        step=len(moves),
        remainingOverageTime=60,
    )
    configuration = Fields(
        columns=columns,
        rows=rows,
        inarow=4,
        actTimeout=2,
        timeout=2,
        agentTimeout=60,
        runTimeout=1200,
        episodeSteps=1000,
    )
    wanted = agent.__code__.co_argcount if hasattr(agent, "__code__") else 2
    return int(agent(*[observation, configuration][:wanted])) + 1


def main() -> None:
    path, seed = Path(sys.argv[1]), sys.argv[2]
    sys.path.append(str(path.resolve().parent))
    # What the agent prints must not be taken for a move.
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    agent, played = None, ""
    for line in sys.stdin:
        moves = line.strip()
        # Each game has the agent fresh from its file.
        if agent is None or moves[:-1] != played:
            random.seed(f"{seed} {moves}")
            agent = load(path)
        column = ask(agent, moves)
        played = f"{moves}{column}"
        print(column, file=answers, flush=True)


main()
