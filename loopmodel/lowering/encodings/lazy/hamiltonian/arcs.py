"""A direction for the cycle, within some regions of the board."""

from collections.abc import Iterator

import numpy as np

from loopmodel.arrays import Ints, grouped
from loopmodel.lowering.encodings.direction import leaving
from loopmodel.lowering.encodings.encoding import Cut
from loopmodel.lowering.encodings.lazy.hamiltonian.board import Board
from loopmodel.lowering.encodings.lazy.hamiltonian.exits import Exits
from loopmodel.lowering.encodings.lazy.hamiltonian.regions import NO_REGION
from loopmodel.model import Model


class Arcs:
    """Two arcs for each edge at a region, which are in use while the region's switch is on.

    Any Hamiltonian cycle can be directed with any switches on, so no solution is lost. Regions
    must not touch one another, and their points must have no forced edge.
    """

    def __init__(self, model: Model, board: Board, region_of: Ints) -> None:
        self.switches = model.booleans(int(region_of.max()) + 1)
        self.region_of_edge = np.maximum(*region_of[board.graph.ends.T])
        self.directed = self.region_of_edge != NO_REGION
        self.literals = model.booleans(int(self.directed.sum()), 2)
        # The way out from each end of each edge. An edge with no arcs stands in for both.
        self._outward = board.edges[:, None].repeat(2, axis=1)
        self._outward[self.directed] = self.literals
        if len(self.switches):
            self._direct_edges(model, board)
            self._direct_points(model, board, region_of)

    def _direct_edges(self, model: Model, board: Board) -> None:
        """A used edge has just one direction, so there is no cycle of two arcs."""
        edges = board.edges[self.directed]
        switches = self.switches[self.region_of_edge[self.directed]]
        model.at_most(self.literals, 1)
        model.implies(self.literals, edges[:, None])
        model.implies(self.literals, switches[:, None])
        model.clause(-switches, -edges, *self.literals.T)

    def _direct_points(self, model: Model, board: Board, region_of: Ints) -> None:
        """One arc leaves each point, and one enters it."""
        for all_points, all_stars in board.graph.stars:
            inside = region_of[all_points] != NO_REGION
            points, stars = all_points[inside], all_stars[inside]
            for one_way in (self._outward.T, self._outward.T[::-1]):
                arcs = leaving(board.graph, one_way, points, stars)
                model.at_most(arcs, 1)
                model.any_of(arcs, when=self.switches[region_of[points]])

    def cuts(self, exits: Exits) -> Iterator[Cut]:
        """One arc leaves each group, and one enters it. Groups with no arc at an exit get none."""
        if not self.directed[exits.edges].any():
            return
        outward = self._outward[exits.edges]
        regions, outs, ins = (
            grouped(values.ravel(), exits.owners, len(exits.points))
            for values in (self.region_of_edge[exits.edges].repeat(2), outward, outward[:, ::-1])
        )
        for points, touched, *clauses in zip(exits.points, regions, outs, ins, strict=True):
            if switched_off := (-self.switches[sorted(set(touched) - {NO_REGION})]).tolist():
                for clause in clauses:
                    yield Cut(clause + switched_off, points, "directed-cut-set")
