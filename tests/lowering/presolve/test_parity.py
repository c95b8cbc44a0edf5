from collections import Counter

import numpy as np
import pytest

from loopmodel.lowering.presolve.edges import UNKNOWN, UNUSED
from loopmodel.lowering.presolve.parity import Parity
from tests.lowering.presolve.parity_oracle import (
    grid_board,
    loop_board,
    random_case,
    replay,
    search_all_regions,
    two_factors,
)

RULES = {"parity-1": Parity.first_type, "parity-2": Parity.second_type}


def cases(seed, count):
    rng = np.random.default_rng(seed)
    return (random_case(rng) for _ in range(count))


def outcome(findings):
    return None if findings.contradiction else findings.state.tolist()


def listed(state):
    return None if state is None else state.tolist()


@pytest.mark.parametrize("rule", RULES)
def test_finds_what_a_search_over_all_regions_finds(rule):
    seen = Counter()
    for board, black, state in cases(1, 300):
        findings = RULES[rule](Parity(board, black), state)
        steps = list(findings.steps())
        # The second type hands a board with no 2-factor over to the first.
        speaker = steps[0].rule if findings.contradiction else rule
        assert outcome(findings) == listed(search_all_regions(speaker, board, black, state))
        assert outcome(findings) == listed(replay(board, black, state, steps))
        seen[speaker, findings.contradiction, bool(steps)] += 1
    assert min(seen[rule, True, True], seen[rule, False, True], seen[rule, False, False]) >= 5


def test_first_type_is_what_all_two_factors_share():
    for board, black, state in cases(2, 200):
        factors = two_factors(board, state)
        shared = np.trunc(factors.mean(axis=0)) if len(factors) else None
        assert outcome(Parity(board, black).first_type(state)) == listed(shared)


@pytest.mark.parametrize("rule", RULES)
def test_second_application_adds_nothing(rule):
    for board, black, state in cases(3, 200):
        once = RULES[rule](Parity(board, black), state)
        if not once.contradiction:
            assert outcome(RULES[rule](Parity(board, black), once.state)) == outcome(once)


def test_repairing_an_old_factor_finds_what_a_fresh_start_finds():
    rng = np.random.default_rng(4)
    board, black = grid_board(np.ones((8, 8), bool))
    veteran = Parity(board, black)
    for _ in range(60):
        state = rng.choice([-1, 0, 1], len(board.ends), p=[0.03, 0.85, 0.12])
        for apply in RULES.values():
            findings = apply(veteran, state)
            assert outcome(findings) == outcome(apply(Parity(board, black), state))
            assert outcome(findings) == listed(replay(board, black, state, findings.steps()))


def test_a_long_ladder_needs_no_recursion():
    board, black = grid_board(np.ones((2, 3000), bool))
    parity = Parity(board, black)
    state = parity.second_type(np.full(len(board.ends), UNKNOWN)).state
    state = parity.first_type(state).state
    assert (state != UNKNOWN).all()
    assert (state == UNUSED).sum() == 2998


def test_two_colouring_is_refused_for_odd_cycles():
    assert loop_board(3, [(0, 1), (1, 2), (2, 0)]).two_colouring() is None
    assert loop_board(2, [(0, 1), (1, 1)]).two_colouring() is None
    colours = loop_board(4, [(0, 2), (2, 1), (1, 2)]).two_colouring()
    assert colours.tolist() == [True, True, False, True]
