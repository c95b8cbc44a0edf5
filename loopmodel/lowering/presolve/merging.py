"""A good guess at the loop: a 2-factor with as many of its cycles joined as is easy."""

import numpy as np

from loopmodel.arrays import Bools, Ints
from loopmodel.graph import components
from loopmodel.graph.forest import Forest
from loopmodel.lowering.presolve.edges import UNKNOWN, LoopBoard

_ALTERNATING = (True, False, True, False)


def merge_cycles(board: LoopBoard, squares: Ints, factor: Bools, state: Ints) -> Bools:
    """Where two cycles run along opposite sides of a square, take its other two sides instead."""
    squares = squares[(state[squares] == UNKNOWN).all(axis=1)]
    chosen = factor.copy()
    while True:
        cycle_of = components(board.size, board.ends[chosen])[board.ends[:, 0]]
        # Turned, if need be, so that the first and third sides are the chosen ones.
        turned = squares.copy()
        starts_unchosen = ~chosen[squares[:, 0]]
        turned[starts_unchosen] = squares[starts_unchosen][:, [1, 2, 3, 0]]
        one, other = cycle_of[turned[:, 0]], cycle_of[turned[:, 2]]
        joins = (chosen[turned] == _ALTERNATING).all(axis=1) & (one != other)
        if not joins.any():
            return chosen
        cycles = np.column_stack((one, other))[joins]
        chosen[_sides_to_flip(turned[joins], cycles, Forest(board.size))] ^= True


def _sides_to_flip(squares: Ints, cycles: Ints, merged: Forest) -> list[int]:
    """Of each square that joins two cycles still apart, and shares no side with an earlier one."""
    flipped: set[int] = set()
    for sides, pair in zip(squares.tolist(), cycles.tolist(), strict=True):
        if flipped.isdisjoint(sides) and merged.join(*pair):
            flipped.update(sides)
    return list(flipped)
