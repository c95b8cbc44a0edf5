"""All that the solutions have in common (their backbone), by incremental SAT."""

from collections.abc import Iterator, Sequence

import numpy as np

from loopmodel.arrays import Bools
from loopmodel.explanation.wording import counted
from loopmodel.graph import Graph
from loopmodel.lowering.presolve.edges import LoopBoard
from loopmodel.lowering.presolve.knowledge import Argument, Knowledge, Round, refutation
from loopmodel.model import Literals
from loopmodel.running.compiling import Compiled
from loopmodel.targets import Settings
from loopmodel.targets.sat.incremental import IncrementalSearch
from loopmodel.targets.sat.schedule import open_search

_WINDOW_POINTS = 100


def forced(
    compiled: Compiled, variables: Literals, settings: Settings, knowledge: Knowledge
) -> Round:
    """Ask for a solution that breaks with what all so far share, until there is none.

    Each question is a clause that implies the one before, so one solver answers them all, and
    one refutation proves all that is left.
    """
    model = compiled.model.copy()
    model.clause(knowledge.true_literals())
    with open_search(model, settings) as search:
        survey = _Survey(compiled, search, variables[knowledge[variables] == 0])
        if not survey.find_another():
            return refutation("forced", "the solver proves that there is no solution")
        if survey.find_another():
            survey.vary_locally()
            while survey.find_another():
                pass
    reason = "the solver proves that there is only one solution"
    if survey.count > 1:
        reason = (
            f"the solver finds {counted(survey.count, 'solution')} that agree on no more than "
            "this, and proves that every other solution agrees too"
        )
    argument = Argument("forced", reason, survey.shared.tolist(), {"solutions": survey.count})
    return Round(survey.shared, lambda: [argument])


class _Survey:
    """The literals that are `shared` by the `count` solutions found so far."""

    def __init__(self, compiled: Compiled, search: IncrementalSearch, variables: Literals) -> None:
        self._compiled, self._search = compiled, search
        self.shared = np.concatenate((variables, -variables))
        self.count = 0
        self._last_lines = compiled.answer.edges

    def find_another(self, assumptions: Sequence[int] = ()) -> bool:
        if self.count and not len(self.shared):
            return False
        if (assignment := self._search.solve(assumptions)) is None:
            return False
        self._compiled.solution(assignment)
        self.count += 1
        self.shared = self.shared[assignment[self.shared]]
        edges = self._compiled.answer.edges
        self._last_lines = np.where(assignment[edges], edges, -edges)
        self._search.add_clause((-self.shared).tolist())
        return True

    def vary_locally(self) -> None:
        """Most lines can be changed within a small window, where a solver cannot lose its way."""
        for inside in _windows(self._compiled.answer.graph):
            while (doubted := np.intersect1d(self._last_lines[inside], self.shared)).size:
                self._search.prefer([*self._last_lines[inside].tolist(), *(-doubted).tolist()])
                found = self.find_another(self._last_lines[~inside].tolist())
                self._search.prefer(self._last_lines[inside].tolist())
                if not found:
                    break


def _windows(graph: Graph) -> Iterator[Bools]:
    """The edges of balls of points, such that every point is near the middle of one."""
    if graph.size < 2 * _WINDOW_POINTS:
        return
    board = LoopBoard(graph.size, graph.ends, np.zeros(graph.size, dtype=bool))
    covered: set[int] = set()
    for centre in range(graph.size):
        if centre in covered:
            continue
        ball = [centre]
        for point in ball:
            if len(ball) < _WINDOW_POINTS:
                ball += {board.end_sums[edge] - point for edge in board.incident[point]} - {*ball}
        covered.update(ball[: _WINDOW_POINTS // 3])
        yield np.asarray(np.isin(graph.ends, ball).all(axis=1))
