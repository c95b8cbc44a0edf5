"""The sweep itself: counting a model's answers, or finding one."""

from collections import defaultdict
from collections.abc import Callable

import numpy as np

from loopmodel.arrays import Ints
from loopmodel.frontier.automata import AutomatonTracker
from loopmodel.frontier.clauses import ClauseTracker
from loopmodel.frontier.components import ComponentTracker
from loopmodel.frontier.cycles import CycleTracker
from loopmodel.frontier.merging import sort_states
from loopmodel.frontier.ordering import Order, best_order
from loopmodel.frontier.problem import Problem
from loopmodel.frontier.slots import Timetable
from loopmodel.frontier.states import States, Tracker
from loopmodel.frontier.tally import Tally
from loopmodel.model import Assignment, Model

DEFAULT_MEMORY = 2**31
# The most that a step needs at once for each state, its words and its count apart.
_STATE_BYTES = 160


class Sweep:
    """Making one chooses its order. `on_step` is called before each variable, and may raise."""

    def __init__(
        self, model: Model, memory: int = DEFAULT_MEMORY, on_step: Callable[[], None] = lambda: None
    ) -> None:
        self._memory, self._on_step = memory, on_step
        self._problem = Problem(model)
        self.order = best_order(self._problem)
        self.most_states = 0

    def count(self) -> int:
        """The number of solutions that differ in their answer variables."""
        if self._problem.is_refuted:
            return 0
        frontier, tally = _Frontier(self._problem, self.order), Tally()
        words = np.zeros((1, 1), dtype=np.int64)
        for variable in self.order.variables.tolist():
            state_count = words.shape[1]
            room = self._begin_step(max(state_count, tally.size), 3 * tally.count_bytes)
            words, origins = frontier.decide(variable, words, room)
            if not len(origins):
                return 0
            words = tally.advance(words, origins, state_count, self._problem.is_answer[variable])
        return tally.total()

    def solution(self) -> Assignment | None:
        """Any one solution, found by tracing the last state back to the first."""
        if self._problem.is_refuted:
            return None
        frontier, words = _Frontier(self._problem, self.order), np.zeros((1, 1), dtype=np.int64)
        trail, trail_bytes = [], 0
        for variable in self.order.variables.tolist():
            state_count = words.shape[1]
            room = self._begin_step(state_count, trail_bytes)
            words, origins = frontier.decide(variable, words, room)
            if not len(origins):
                return None
            order, is_new = sort_states(words)
            words, origins = words[:, order[is_new]], origins[order[is_new]].astype(np.uint32)
            trail.append((variable, state_count, origins))
            trail_bytes += origins.nbytes
        values, state = np.zeros(len(self._problem.is_answer), dtype=bool), 0
        for variable, state_count, origins in reversed(trail):
            values[variable], state = divmod(int(origins[state]), state_count)
        return self._problem.assignment(values)

    def _begin_step(self, size: int, bytes_held: int) -> int:
        """Gives the memory that is left for the words of so many states."""
        self._on_step()
        self.most_states = max(self.most_states, size)
        return self._memory - bytes_held - size * _STATE_BYTES


class _Frontier:
    def __init__(self, problem: Problem, order: Order) -> None:
        self._states = states = States()
        self._clauses = ClauseTracker(states, problem.clauses, order.step_of.tolist())
        self._trackers: dict[int, list[Tracker]] = defaultdict(list)
        tracker: Tracker
        for subgraph in problem.subgraphs:
            timetable = Timetable(subgraph, order.step_of)
            if subgraph.cycle:
                tracker = CycleTracker(states, timetable)
            else:
                tracker = ComponentTracker(states, timetable, subgraph)
            for variable in timetable.edges:
                self._trackers[variable].append(tracker)
        for constraint in problem.automata:
            tracker = AutomatonTracker(states, constraint.automaton())
            for variable in constraint.variables:
                self._trackers[variable].append(tracker)

    def decide(self, variable: int, words: Ints, room: int) -> tuple[Ints, Ints]:
        """The states that follow from these, and their origins, as `States.survivors` has them."""
        self._states.branch(words, room)
        for tracker in (self._clauses, *self._trackers.pop(variable, ())):
            tracker.decide(variable)
        return self._states.survivors()
