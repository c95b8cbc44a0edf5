"""A slip in a model is refused where it is made."""

import numpy as np
import pytest

from loopmodel import modelling as lm

BOARD = lm.Lattice(3, 3)
MASK = np.array([True, False])

SLIPS = {
    "truths into literals": lambda model, x: model.clause(MASK),
    "type bool": lambda model, x: model.implies(x[:2], MASK),
    "type float": lambda model, x: model.any_of(x / 1),
    "0 is no literal": lambda model, x: model.exactly(x * 0, 1),
    "no variable 14": lambda model, x: model.clause(~x),
    "2 literals for 12 edges": lambda model, x: model.single_cycle(BOARD, x[:2]),
    "12 literals for 9 points": lambda model, x: model.connected(BOARD, x, x),
    "3 wide, not 2": lambda model, x: model.table(x.reshape(-1, 2), [[0, 1, 1], [1, 0, 0]]),
    "a mask holds truths": lambda model, x: model.booleans_where(x),
    "ends at 3": lambda model, x: lm.Graph(3, [[1, 3]]),
    "ends at -1": lambda model, x: lm.Graph(3, [[-1, 2]]),
    "two ends, not 3": lambda model, x: lm.Graph(3, [[0, 1, 2], [1, 2, 0]]),
    "1 names for 2 points": lambda model, x: lm.Graph(2, [[0, 1]], names="a"),
    "needs a condition": lambda model, x: model.require("rule", x),
}


@pytest.mark.parametrize("message", SLIPS)
def test_the_message_names_the_slip(message):
    model = lm.Model()
    with pytest.raises(lm.InputError, match=message):
        SLIPS[message](model, model.booleans(BOARD.edge_count))
