"""Each round merges the solver's cycles, cuts those that remain, and proposes to keep the rest."""

from abc import ABC, abstractmethod
from itertools import cycle

import numpy as np

from loopmodel.lowering.encodings.encoding import Cut, Refinement
from loopmodel.lowering.encodings.lazy.hamiltonian.arcs import Arcs
from loopmodel.lowering.encodings.lazy.hamiltonian.board import Board
from loopmodel.lowering.encodings.lazy.hamiltonian.exits import Exits
from loopmodel.lowering.encodings.lazy.hamiltonian.merging import Factor, Merger, factor_of
from loopmodel.lowering.encodings.lazy.hamiltonian.regions import cubic_regions
from loopmodel.model import Assignment, Model, pick

# Rounds with arcs and rounds without take turns. Drawing a region afresh finds a rare, regular
# cycle; mending it bit by bit finds one of many, and its rounds are the cheaper.
_TURNS = (True,) * 32 + (False,) * 96


class _MergingSeparator(ABC):
    def __init__(self, model: Model, board: Board) -> None:
        self._board = board
        self._merger = Merger(board)
        for points, stars in board.graph.stars:
            model.exactly(pick(board.edges, stars), board.needs[points])

    def __call__(self, assignment: Assignment) -> Refinement | None:
        found = factor_of(self._board, assignment[self._board.edges])
        if found.cycle_count == 1:
            return None
        merged = self._merger.merge(found)
        # A whole cycle may be turned down, if it has been counted already, so cuts are still due.
        exits = Exits(self._board, found if merged.cycle_count == 1 else merged)
        return self._refine(merged, exits)

    @abstractmethod
    def _refine(self, merged: Factor, exits: Exits) -> Refinement: ...


class HamiltonianCuts(_MergingSeparator):
    """Cuts on edges, and a direction for each cubic region while its cycles are apart."""

    def __init__(self, model: Model, board: Board) -> None:
        super().__init__(model, board)
        self._arcs = arcs = Arcs(model, board, cubic_regions(board))
        self._is_directed_turn = cycle(_TURNS)
        # CaDiCaL keeps to a phase for ever, so one that has been set must be kept up to date.
        self._steered = arcs.directed | np.isin(np.abs(board.edges), np.abs(model.hints))
        model.hints = np.concatenate((model.hints, -arcs.switches, arcs.literals), axis=None)

    def _refine(self, merged: Factor, exits: Exits) -> Refinement:
        board, arcs = self._board, self._arcs
        crossing = board.crossing(merged.cycle_of)
        # A block with one cycle in it is held as it is, or the solver's restarts would undo it.
        settled = ~np.isin(board.block_of_edge, board.block_of_edge[crossing])
        directed = arcs.directed & next(self._is_directed_turn)
        split_regions = np.unique(arcs.region_of_edge[crossing & directed])
        proposal = np.append(arcs.switches[split_regions], board.edges[settled & merged.chosen])
        # Taking every arc that it can, the solver draws a split region afresh in long paths.
        wanted = merged.chosen | np.isin(arcs.region_of_edge, split_regions)
        phases = np.where(wanted, board.edges, -board.edges)[self._steered]
        return Refinement([*exits.cuts(), *arcs.cuts(exits)], proposal.tolist(), phases.tolist())


class DirectedCuts(_MergingSeparator):
    """The method of Ohashi et al. (SAT 2025): arcs everywhere, and cut-sets on them."""

    def __init__(self, model: Model, board: Board) -> None:
        board = board.reopened()
        super().__init__(model, board)
        self._arcs = Arcs(model, board, np.zeros(board.graph.size, dtype=np.int64))
        model.clause(self._arcs.switches)

    def _refine(self, merged: Factor, exits: Exits) -> Refinement:
        # No cut at all means that no cycle has an exit.
        cuts = list(self._arcs.cuts(exits)) or [Cut([], exits.points[0], "cut-set")]
        whole = self._board.edges[merged.chosen].tolist() if merged.cycle_count == 1 else ()
        return Refinement(cuts, whole)
