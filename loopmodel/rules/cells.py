"""Sets of cells that hang together by their sides."""

import numpy as np

from loopmodel.graph import Graph
from loopmodel.graph.lattice import shared_lattice
from loopmodel.model import FALSE, TRUE, Model, side_by_side
from loopmodel.rules.expressions import BoolArray, Truth
from loopmodel.rules.structure import Requirement


def connected_cells(cells: BoolArray, to: Truth | None = None) -> Requirement:
    """The cells where the condition holds are in one piece, or there are none.

    With `to`, there may be several pieces, but each has a cell where that holds too.
    """

    def state(model: Model) -> None:
        lattice, points = shared_lattice(*cells.shape), BoolArray.of(cells.literals(model).ravel())
        one, other = (points[ends] for ends in lattice.ends.T)
        joined = (one & other).named("joined")
        if to is None:
            model.connected(lattice, joined.literals(model), points.literals(model))
        else:
            reaching(lattice, joined, points, (cells & to).reshape(-1)).post(model, None)

    return Requirement(state)


def reaching(graph: Graph, edges: BoolArray, points: BoolArray, goals: BoolArray) -> Requirement:
    """The edges lead from each of the points to one of the goals, which are among them."""

    def state(model: Model) -> None:
        # Each goal is joined to one more point, and then all must be connected.
        spokes = goals.literals(model)
        possible = (spokes != FALSE).nonzero()[0]
        ends = np.concatenate((graph.ends, side_by_side(possible, graph.size)))
        joins = np.concatenate((edges.literals(model), spokes[possible]))
        model.connected(Graph(graph.size + 1, ends), joins, np.append(points.literals(model), TRUE))

    return Requirement(state)
