from itertools import product

import networkx as nx
import numpy as np
import pytest

from loopmodel.lowering.presolve.edges import UNKNOWN, UNUSED, USED
from loopmodel.lowering.presolve.local_rules import degree, small_loop
from tests.lowering.presolve.parity_oracle import grid_board, loop_board

SQUARE_WITH_EAR = [(0, 1), (1, 2), (2, 3), (3, 0), (0, 4), (4, 3)]


def loops(board):
    for state in map(np.array, product([UNUSED, USED], repeat=len(board.ends))):
        degrees = board.degrees(state == USED)
        if degrees.any() and ((degrees == 2) | (degrees == 0) & ~board.required).all():
            drawn = nx.MultiGraph(board.ends[state == USED].tolist())
            if nx.is_connected(drawn):
                yield state


@pytest.mark.parametrize("rule", [degree, small_loop])
def test_no_loop_is_lost_on_random_multigraphs(rule):
    rng, deductions = np.random.default_rng(0), 0
    for _ in range(60):
        board = loop_board(5, rng.integers(5, size=(8, 2)), rng.random(5) < rng.random())
        all_loops = np.array(list(loops(board))).reshape(-1, 8)
        for state in rng.choice([UNUSED, UNKNOWN, USED], (8, 8), p=[0.1, 0.6, 0.3]):
            findings = rule(board, state)
            before = all_loops[(all_loops * state >= 0).all(axis=1)]
            assert not (findings.contradiction and len(before))
            assert (before * findings.state >= 0).all()
            replayed = state.copy()
            for step in findings.steps():
                replayed[list(step.used)], replayed[list(step.unused)] = USED, UNUSED
            assert replayed.tolist() == findings.state.tolist()
            deductions += len(before) and (findings.state != state).any()
    assert deductions > 20


def test_degree_follows_a_chain_of_consequences():
    board, _ = grid_board(np.ones((2, 3), bool))
    state = degree(board, np.full(7, UNKNOWN)).state
    assert board.ends[state != USED].tolist() == [[1, 4]]
    assert UNKNOWN not in state


def test_degree_refutes_a_dead_end_only_where_it_must_be_visited():
    path = [(0, 1), (1, 2)]
    assert degree(loop_board(3, path), np.full(2, UNKNOWN)).contradiction
    optional = degree(loop_board(3, path, required=False), np.full(2, UNKNOWN))
    assert (optional.contradiction, optional.state.tolist()) == (False, [UNUSED, UNUSED])


@pytest.mark.parametrize(("required", "closing_edge"), [(True, UNUSED), (False, UNKNOWN)])
def test_a_loop_may_close_only_if_nothing_is_left_out(required, closing_edge):
    state = np.array([USED] * 3 + [UNKNOWN] * 3)
    after = small_loop(loop_board(5, SQUARE_WITH_EAR, required), state).state
    assert after[3:].tolist() == [closing_edge, UNKNOWN, UNKNOWN]


def test_a_closed_loop_is_the_whole_answer_or_a_contradiction():
    state = np.array([USED] * 4 + [UNKNOWN] * 2)
    (step,) = small_loop(loop_board(5, SQUARE_WITH_EAR), state).steps()
    assert (step.contradiction, step.region) == (True, [0, 1, 2, 3])
    (step,) = small_loop(loop_board(5, SQUARE_WITH_EAR, required=False), state).steps()
    assert (step.contradiction, list(step.unused)) == (False, [4, 5])
