"""The local half of a single cycle: every point has two edges or none."""

from functools import cache

import numpy as np

from loopmodel.arrays import Ints
from loopmodel.model import TRUE, Literals, Model, SingleCycle, pick

# Above this degree, clauses that list every other edge would outgrow a counter.
_DIRECT_DEGREE = 8


def post_degrees(model: Model, cycle: SingleCycle) -> None:
    """The edges form one or more disjoint cycles, through exactly the visited points."""
    for points, edges in cycle.graph.stars:
        star = pick(cycle.edges, edges)
        if cycle.visited is None and star.shape[1] <= _DIRECT_DEGREE:
            model.at_most(star, 2)
            model.any_of(star[:, None, :] * _one_negated(star.shape[1]))
        else:
            visited = model.any(star) if cycle.visited is None else cycle.visited[points]
            _two_where_visited(model, star, visited)
    if cycle.visited is None or not (cycle.visited == TRUE).any():
        model.any_of(cycle.edges)


def _two_where_visited(model: Model, star: Literals, visited: Literals) -> None:
    model.at_most(star, 2)
    model.at_least(star, 2, when=visited)
    model.implies(star, visited[:, None])


@cache
def _one_negated(width: int) -> Ints:
    """Signs for the clauses that forbid a dead end: if this edge, then another."""
    return 1 - 2 * np.eye(width, dtype=np.int64)
