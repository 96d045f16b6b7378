"""Runs a Kaggle ConnectX agent as a connect4 bot, calling it as Kaggle/kaggle-environments does.

Arguments: the agent's file, a seed, the number of this process, and "kaggle" for its time limits.
An answer is a column from 0, and any words before it are a warning.
"""

import sys

# On Kaggle the working folder is not the agent's, and here it may have a random.py of its own.
if "" in sys.path:
    sys.path.remove("")

import os
import random
import signal
import time
from pathlib import Path
from typing import Any

SECONDS_A_MOVE = 2
OVERAGE_A_GAME = 60


class Fields(dict[str, Any]):
    """Agents read both obs.board and obs["board"]."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(name) from None

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = value


def load(path: Path) -> Any:
    """The agent is the last thing in the file that can be called.

    Its folder is on the search path only while the file is run. Like Kaggle, this then takes off
    the last entry, even if the agent has put one of its own there.
    """
    names: dict[str, Any] = {}
    sys.path.append(str(path.absolute().parent))
    exec(compile(path.read_bytes(), path, "exec"), names)
    sys.path.pop()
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


def ask(agent: Any, path: str, moves: str, overage: float) -> Any:
    columns, rows = map(int, os.environ["CONNECT4_SIZE"].split("x"))
    observation = Fields(
        board=cells_after(moves, columns, rows),
        mark=len(moves) % 2 + 1,
        step=len(moves),
        remainingOverageTime=overage,
    )
    configuration = Fields(
        columns=columns,
        rows=rows,
        inarow=4,
        actTimeout=SECONDS_A_MOVE,
        timeout=SECONDS_A_MOVE,
        agentTimeout=OVERAGE_A_GAME,
        runTimeout=1200,
        episodeSteps=1000,
        __raw_path__=path,
    )
    wanted = agent.__code__.co_argcount if hasattr(agent, "__code__") else 2
    action = agent(*[observation, configuration][:wanted])
    # Kaggle fills in a missing action with its default.
    return 0 if action is None else action


def warning_for(action: Any, path: str) -> str:
    """Kaggle takes nothing but Python's own int."""
    if isinstance(action, int) and not isinstance(action, bool):
        return ""
    kind = f"{type(action).__module__}.{type(action).__name__}".removeprefix("builtins.")
    return f"Kaggle would refuse the {kind} that {path!a} returns; return int(column). "


def main() -> None:
    path, seed, process, clock = sys.argv[1:]
    # What the agent prints must not be taken for a move.
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    agent, played, games, overage = None, "", 0, float(OVERAGE_A_GAME)
    for line in sys.stdin:
        moves = line.strip()
        is_new_game = agent is None or moves[:-1] != played
        overage = OVERAGE_A_GAME if is_new_game else overage
        start = time.perf_counter()
        if clock == "kaggle":
            # SIGALRM ends the process, even within an extension's code.
            signal.setitimer(signal.ITIMER_REAL, SECONDS_A_MOVE + overage)
        # The agent is loaded afresh for each game.
        if is_new_game:
            # Games from the empty board would otherwise all get the same seed.
            apart = f" {process} {games}" if len(moves) < 2 and (games or process != "0") else ""
            random.seed(f"{seed} {moves}{apart}")
            agent, games = load(Path(path)), games + 1
        action = ask(agent, path, moves, overage)
        if clock == "kaggle":
            signal.setitimer(signal.ITIMER_REAL, 0)
            overage = max(overage - max(time.perf_counter() - start - SECONDS_A_MOVE, 0), 0)
        played = f"{moves}{int(action) + 1}"
        print(f"{warning_for(action, path)}{int(action)}", file=answers, flush=True)


main()
