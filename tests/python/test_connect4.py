import copy
import doctest
import json
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import connect4
import numpy as np
import pytest

ROOT = Path(__file__).parents[2]
AFTER_4 = [-4, -2, -2, -1, -2, -2, -4]


def board_after_4():
    board = np.zeros((6, 7), np.int8)
    board[-1, 3] = 1
    return board


def test_the_examples_in_the_docs_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    failed, attempted = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False)
    assert (failed, attempted > 10) == (0, True)


def test_every_form_of_a_position_gives_the_same_scores():
    board = board_after_4()
    forms = [
        "4",
        4,
        np.str_("d1"),
        board,
        board.tolist(),
        list(board),
        tuple(map(tuple, board)),
        -board.astype(np.float32),
        board[::-1],
        board.T[:, ::-1],
        board.ravel(),
        np.where(board == 1, "X", " "),
        [[cell or None for cell in row] for row in board.tolist()],
    ]
    assert connect4.solve_columns(iter(forms)).tolist() == [AFTER_4] * len(forms)
    assert [connect4.solve(form) for form in forms] == [-1] * len(forms)
    assert connect4.solve_columns(["44", board]).tolist()[1] == AFTER_4
    assert connect4.solve_columns(np.stack([board] * 4)).tolist() == [AFTER_4] * 4
    assert connect4.solve("3344", from_zero=True) == 18
    assert connect4.solve("", size="6x4") == -1


def test_a_batch_keeps_its_order_and_its_shape():
    scores = connect4.solve_columns(["444444", "4"] * 5000)
    assert (scores.shape, scores.dtype) == ((10_000, 7), np.int16)
    assert (scores[::2, 3] == connect4.FULL).all() and (scores[1::2] == AFTER_4).all()
    assert connect4.solve_columns([], size="8x7").shape == (0, 8)
    assert connect4.solve_columns(["1212", "2121", "1122", "2211"]).shape == (4, 7)
    tie = "413343241175423173751556345146577766662222"
    with pytest.warns(UserWarning, match="a full board is a draw"):
        assert connect4.solve_columns([tie]).tolist() == [[connect4.FULL] * 7]
    skipped = {}
    scores = connect4.solve_columns(["9", tie, "4", "4734536"], skipped=skipped)
    assert (list(skipped), scores[2].tolist()) == ([0, 1, 3], AFTER_4)
    assert (scores[list(skipped)] == connect4.FULL).all()


def test_a_batch_is_read_one_way_up():
    either = connect4.Game("121221211221").array[::-1]
    wanted = connect4.solve_columns(["121221211221", "4"])
    batch = [either, board_after_4()[::-1]]
    assert (connect4.solve_columns(batch, starter=1) == wanted).all()
    with pytest.raises(ValueError, match='layout="bottom-up" or layout="top-down"'):
        connect4.solve(either, starter=1)


def test_who_started_is_said_or_asked_for():
    swapped = connect4.Game("4455").array * 2 % 3
    with pytest.raises(ValueError, match=r"row 0: .* give starter=1 or starter=2"):
        connect4.solve_columns([connect4.Game("4453").array] * 3)
    assert connect4.solve(swapped, starter=2) == 18
    assert connect4.solve({"board": swapped.ravel(), "mark": 2}) == 18
    observation = {"board": swapped.ravel().tolist(), "mark": 2}
    assert connect4.solve(json.dumps(observation)) == connect4.solve(repr(observation)) == 18
    assert connect4.solve(swapped.T, starter=2, layout="columns-top-down") == 18


def test_a_dict_may_have_moves_as_the_programs_json_may():
    assert connect4.solve({"moves": "4455"}) == connect4.solve('{"position": "4455"}') == 18
    assert connect4.solve({"moves": 1, "board": board_after_4()}) == connect4.solve("4")
    assert connect4.solve({"moves": 14, "position": "4455"}) == 18
    for unclear in {"game": "4455"}, {"position": "4455", "moves": "1234567"}:
        with pytest.raises(ValueError, match="a dict needs"):
            connect4.solve(unclear)


def test_planes_are_read_as_pettingzoo_and_openspiel_give_them():
    array = connect4.Game("4453").array
    wanted = connect4.solve("4453")
    own_first = np.stack([array == 1, array == 2], axis=2).astype(np.int8)
    assert connect4.solve(own_first) == wanted
    assert connect4.solve({"observation": own_first, "action_mask": np.ones(7)}) == wanted
    assert connect4.solve({"observation": own_first[..., ::-1], "action_mask": [0] * 7}) == wanted
    tensor = np.stack([array == 1, array == 2, array == 0])[:, ::-1].astype(float)
    with pytest.raises(ValueError, match="starter=0 or starter=1"):
        connect4.solve(tensor.ravel().tolist())
    assert connect4.solve(tensor, starter=0) == wanted
    assert connect4.solve(tensor[[1, 0, 2]], starter=1) == wanted
    for one in (own_first, tensor):
        with pytest.raises(ValueError, match="one position"):
            connect4.solve_columns(one)


def test_a_game_counts_from_zero_both_ways():
    game = connect4.Game([0, 6, 0, 6, 0], from_zero=True)
    assert (game.turn, game.legal_moves, connect4.move(game)) == ("second", list(range(7)), 0)
    kept = copy.deepcopy(game)
    game.play(6)
    game.play(np.int64(0))
    assert (game.winner, game.is_over, game.legal_moves) == ("first", True, [])
    assert game.array[:, 0].tolist() == [0, 0, 1, 1, 1, 1]
    assert repr(kept) == "Game('06060', from_zero=True)"
    assert game._repr_svg_().count("<circle") == 42
    with pytest.raises(ValueError, match="the game is over"):
        game.play(1)


@pytest.mark.parametrize("wrong", [{"level": "5"}, {"seed": 1.5}, {"size": (8, 7)}, {"layout": 1}])
def test_a_wrong_type_is_named(wrong):
    with pytest.raises(TypeError, match=f"^{next(iter(wrong))} must be"):
        connect4.move("", **wrong)


def test_python_can_exit_while_a_daemon_thread_solves():
    script = """
import connect4, threading, time
class Slow:
    def __del__(self, sleep=time.sleep):
        sleep(0.2)
slow = Slow()
threading.Thread(target=lambda: connect4.solve("", size="9x9"), daemon=True).start()
time.sleep(0.2)
print(connect4.__version__)
"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (ended.returncode, ended.stderr, ended.stdout.count(b".")) == (0, b"", 2)


@pytest.mark.parametrize(
    ("positions", "reason"),
    [
        (["4", "4444444"], "row 1: move 7: column 4 is full"),
        (["4734536"], "row 0: the game is over"),
        (["330"], "row 0: .* from_zero=True"),
        (["4", None], "row 1: a position is text or a board, not NoneType"),
        ([4453.0, float("nan")], "row 1: nan is missing"),
        (["4", "\ud800"], "row 1: "),
        ([np.roll(board_after_4(), -2, axis=0)], "row 0: .* nothing under it"),
        ("4455", "one position"),
        ([4, 4, 5, 3], "one position"),
        (np.array([4, 4, 5, 3]), "one position"),
        (iter([4, 4, 5, 3]), "one position"),
        ([board_after_4(), ""], "row 1: this row has no board"),
        (np.array([[4, 4, 5, 3, 0], [4, 4, 0, 0, 0]]), "row 0: .* padded"),
        (["3344", "3340"], "row 0: another row has a column 0"),
        ([[1, 2, 1] + [0] * 39], "row 0: .* padded"),
        (np.array([[1] + [0] * 41, [4, 4, 5] + [0] * 39]), "row 0: .* padded"),
        (["4", np.zeros((4, 4))], "row 1: .* 4x4"),
        (board_after_4(), "one position"),
        (board_after_4().ravel().tolist(), "one position"),
    ],
)
def test_bad_input_is_a_value_error_with_the_reason_and_the_row(positions, reason):
    with pytest.raises(ValueError, match=reason):
        connect4.solve_columns(positions)


def test_a_list_of_moves_must_show_or_be_told_where_its_columns_start():
    with pytest.raises(ValueError, match="from_zero=True or from_zero=False"):
        connect4.solve([4, 4, 5, 5])
    assert connect4.solve([4, 4, 5, 5], from_zero=False) == 18
    assert connect4.Game([0, 6]).moves == connect4.Game([1, 7]).moves == [1, 7]


def test_move_answers_from_zero_when_it_is_told_to_count_so():
    game = connect4.Game("11223")
    observation = {"board": game.array.ravel().tolist(), "mark": 2}
    assert connect4.move(observation) == 4
    assert connect4.move(observation, from_zero=True) == 3
    assert connect4.move("00112", from_zero=True) == connect4.move(game, from_zero=True) == 3


@pytest.mark.parametrize("shape", [(2,), (2, 1)])
def test_moves_from_zero_are_refused_as_numbers_which_have_lost_their_zeros(shape):
    with pytest.raises(ValueError, match=r"row 0: .* store them as text"):
        connect4.solve_columns(np.reshape([334, 3344], shape), from_zero=True)
    assert connect4.solve_columns(np.reshape([4, 44], shape)).tolist()[0] == AFTER_4


def test_a_seed_repeats_the_computers_move():
    moves = [connect4.move("", 1, seed=seed) for seed in range(20)]
    assert moves == [connect4.move("", 1, seed=seed) for seed in range(20)]
    assert len(set(moves)) > 1
    for wrong in ({"level": 0}, {"level": 11}, {"seed": -1}, {"size": "3x3"}):
        with pytest.raises(ValueError):
            connect4.move("", **wrong)


def test_an_explanation_has_the_threats_and_the_plan():
    lost = connect4.explain("44553")
    assert [threat.cell for threat in lost.threats if threat.playable] == [(2, 1), (6, 1)]
    followed = connect4.explain("3433444363344666676222")
    assert followed.winner == "second" and ((1, 1), (1, 2)) in followed.pairs
    assert connect4.explain("3").winner is None


def test_other_threads_go_on_and_ctrl_c_stops_a_search():
    # A background job starts with SIGINT ignored, and Python then installs no handler.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer needs the GIL, and the empty 9x9 board would take for ever.
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        connect4.solve_columns([""], size="9x9")
    assert connect4.solve("4455") == 18


def test_threads_may_solve_at_once():
    positions = ["445511773", "4455", "1234567123"] * 4
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(connect4.solve, positions)) == list(map(connect4.solve, positions))
