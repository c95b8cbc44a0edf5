"""A single cycle by lazy subtour cuts."""

from itertools import compress
from types import NotImplementedType
from typing import NamedTuple

from loopmodel.graph.components import trace_cycles
from loopmodel.lowering.encodings.anchors import Anchors
from loopmodel.lowering.encodings.degrees import post_degree_clauses, post_degrees
from loopmodel.lowering.encodings.encoding import Cut, Refinement, Separator
from loopmodel.lowering.encodings.lazy.hamiltonian.board import hamiltonian_board
from loopmodel.model import FALSE, Assignment, Model, SingleCycle, pick

# On a smaller board, forbidding its faces leaves too few rounds for merging to repay its cost.
_POINTS_FOR_MERGING = 1000


def cut_subtours(model: Model, cycle: SingleCycle) -> Separator:
    is_small_board = cycle.graph.faces is not None and cycle.graph.size < _POINTS_FOR_MERGING
    if not is_small_board and (board := hamiltonian_board(model, cycle)):
        from loopmodel.lowering.encodings.lazy.hamiltonian.separators import HamiltonianCuts

        return HamiltonianCuts(model, board)
    subtours = Subtours(model, cycle)
    post_degree_clauses(model, cycle)
    subtours.forbid_faces(model)
    return subtours.cut_sets


def cut_directed_subtours(model: Model, cycle: SingleCycle) -> Separator | NotImplementedType:
    from loopmodel.lowering.encodings.lazy.hamiltonian.separators import DirectedCuts

    board = hamiltonian_board(model, cycle)
    return DirectedCuts(model, board) if board else NotImplemented


def block_subtours(model: Model, cycle: SingleCycle) -> Separator:
    subtours = Subtours(model, cycle)
    post_degrees(model, cycle)
    return subtours.blocking_clauses


class _Subtour(NamedTuple):
    points: list[int]
    an_edge: int


class Subtours:
    """Splits an assignment into its cycles, and cuts them.

    This is plain Python: on a small board that is twice as fast as NumPy, and on a large one the
    solver takes the time.
    """

    def __init__(self, model: Model, cycle: SingleCycle) -> None:
        self._cycle = cycle
        self._anchors = Anchors(model, cycle)
        self._edges: list[int] = cycle.edges.tolist()

    def forbid_faces(self, model: Model) -> None:
        """Most subtours go round one face, so those are forbidden before the first round."""
        graph = self._cycle.graph
        if graph.faces is not None:
            faces = graph.faces.compress(self._anchors.missed_by_faces(graph), axis=0)
            model.add_block(pick(-self._cycle.edges, faces))

    def blocking_clauses(self, assignment: Assignment) -> Refinement | None:
        """Not all the edges of this cycle again."""
        drawn = assignment[self._cycle.edges].tolist()
        subtours, cuts, links = self._split(drawn), [], self._cycle.graph.links
        for index, (points, _) in enumerate(subtours):
            edges = {edge for point in points for edge, _ in links[point] if drawn[edge]}
            clause = [-self._edges[edge] for edge in sorted(edges)]
            if self._anchors.are_all_touched_by(set(points)):
                clause.append(-subtours[index - 1].an_edge)
                cuts.append(Cut(clause, points, "cycle-and-elsewhere"))
            else:
                cuts.append(Cut(clause, points, "cycle"))
        return Refinement(cuts) if cuts else None

    def cut_sets(self, assignment: Assignment) -> Refinement | None:
        """A loop that is both on this cycle's points and off them has an edge that leaves them."""
        subtours, cuts = self._split(assignment[self._cycle.edges].tolist()), []
        for index, (points, an_edge) in enumerate(subtours):
            inside = set(points)
            if self._cycle.colours is not None:
                # The colours alternate. A set with as many points of each is left from both.
                for of_a_colour in points[::2], points[1::2]:
                    cuts.append(Cut(self._exits(of_a_colour, inside), points, "colour-exit"))
                continue
            clause = self._exits(points, inside)
            if not self._anchors.is_always_visited(inside):
                clause.append(-an_edge)
            if self._anchors.are_all_touched_by(inside):
                clause.append(-subtours[index - 1].an_edge)
            cuts.append(Cut(clause, points, "cut-set"))
        return Refinement(cuts) if cuts else None

    def _exits(self, points: list[int], inside: set[int]) -> list[int]:
        links, literals = self._cycle.graph.links, self._edges
        return [
            literals[edge]
            for point in points
            for edge, other in links[point]
            if other not in inside and literals[edge] != FALSE
        ]

    def _split(self, drawn: list[bool]) -> list[_Subtour]:
        """Nothing, if the edges form one cycle."""
        graph = self._cycle.graph
        cycles = trace_cycles(graph.size, list(compress(graph.pairs, drawn)))
        if len(cycles) == 1:
            return []
        chosen = list(compress(self._edges, drawn))
        return [_Subtour(points, chosen[first]) for first, points in cycles.items()]
