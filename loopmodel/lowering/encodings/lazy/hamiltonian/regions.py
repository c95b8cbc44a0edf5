"""The parts of a board where giving the cycle a direction pays."""

import numpy as np

from loopmodel.arrays import Ints, grouped
from loopmodel.graph.components import components, sides
from loopmodel.lowering.encodings.lazy.hamiltonian.board import Board

NO_REGION = -1
# In a smaller region, undirected cuts soon forbid every subtour.
_SMALLEST_REGION = 40
# The most points, on average, at one distance from the region's first point.
_WIDEST_REGION = 20


def cubic_regions(board: Board) -> Ints:
    """Each point's region: a long, narrow set with three undecided edges at every point.

    There a direction propagates far, and the solver draws long paths. Elsewhere arcs slow it down,
    and in a bipartite region the two colours of exit already say what they would.
    """
    graph = board.graph
    region_of = np.full(graph.size, NO_REGION)
    is_cubic = (graph.degrees == 3) & (board.needs == 2)
    if np.count_nonzero(is_cubic) < _SMALLEST_REGION:
        return region_of
    inner = graph.ends[is_cubic[graph.ends].all(axis=1)]
    root = components(graph.size, inner)
    sizes = np.bincount(root, minlength=graph.size)
    black, white = sides(graph.size, inner)
    neighbours = grouped(inner[:, ::-1].ravel(), inner.ravel(), graph.size)
    candidates = np.flatnonzero(~black & ~white & (sizes >= _SMALLEST_REGION)).tolist()
    narrow = [at for at in candidates if sizes[at] <= _WIDEST_REGION * _depth(neighbours, at)]
    region_of[narrow] = np.arange(len(narrow))
    return region_of[root]


def _depth(neighbours: list[list[int]], start: int) -> int:
    """How many layers a breadth-first search has."""
    depth, previous, layer = 0, {start}, {start}
    while layer:
        around = {neighbour for point in layer for neighbour in neighbours[point]}
        depth, previous, layer = depth + 1, layer, around - layer - previous
    return depth
