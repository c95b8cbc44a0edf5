"""One search for a puzzle's solutions, with its time limit and its statistics."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import replace
from itertools import islice
from math import inf
from time import perf_counter
from typing import Any

from loopmodel.errors import InternalError
from loopmodel.model import Assignment, Model
from loopmodel.puzzle.grid import GridPuzzle
from loopmodel.puzzle.puzzle import Puzzle
from loopmodel.puzzle.solution import Solution
from loopmodel.running.attempts import with_attempts
from loopmodel.running.compiling import compile_puzzle, require_puzzle
from loopmodel.targets import Settings, Stats, backend_named
from loopmodel.targets.backend import OverBudgetError

# Called several times a second while a search runs.
Watcher = Callable[[Stats], None]
_BRIEF_CELLS, _BRIEF_SECONDS = 2500, 0.15


class Search:
    """Bad settings are refused when this is made, and the clock starts then."""

    def __init__(self, puzzle: Puzzle, settings: Settings, watcher: Watcher | None = None) -> None:
        require_puzzle(puzzle)
        asked = perf_counter()
        self.puzzle, self._watcher = puzzle, watcher
        self._backend = backend_named(settings.backend)
        self.settings = settings = self._backend.resolve(settings)
        self.stats = Stats(settings.backend, str(settings.encoding), str(settings.solver))
        self._deadline = None if settings.time_limit is None else asked + settings.time_limit
        # Importing a back end counts against the limit, but is no part of the solve.
        self._started = perf_counter()

    def solutions(self, limit: int | None = None) -> Generator[Solution, None, None]:
        """Each solution once, checked. Raises TimeLimitError when time runs out."""
        must_be_stoppable = self._watcher or self._deadline is not None
        if must_be_stoppable and (brief := self._brief_settings()):
            search = self._here_and_then_in_child(brief, limit)
        elif must_be_stoppable or self._backend.starts_programs(self.settings):
            search = self._in_child(limit)
        else:
            search = self.solutions_here(limit)
        try:
            with closing(search):
                yield from search
        finally:
            self._update_clock()

    def solutions_here(self, limit: int | None) -> Generator[Solution, None, None]:
        """Like `solutions`, for a caller that is isolated already and keeps the time itself."""
        started = perf_counter()
        compiled = compile_puzzle(self.puzzle, self.settings.presolve, thorough=False, lemmas=True)
        self.stats.compile_seconds += perf_counter() - started
        self._backend = self._backend.with_specs(compiled.spec_of)
        first = None
        for assignment in islice(with_attempts(self._solve, compiled.model, limit), limit):
            solution = compiled.solution(assignment)
            if solution == first:
                raise InternalError("the answer variables tell apart two solutions that are equal")
            first = first or solution
            yield solution

    def _solve(self, model: Model, limit: int | None) -> Iterator[Assignment]:
        return self._backend.assignments(model, self.settings, self.stats, limit)

    def _brief_settings(self) -> Settings | None:
        puzzle = self.puzzle
        is_small = isinstance(puzzle, GridPuzzle) and puzzle.rows * puzzle.columns <= _BRIEF_CELLS
        return self._backend.briefly(self.settings) if is_small else None

    def _here_and_then_in_child(
        self, brief: Settings, limit: int | None
    ) -> Generator[Solution, None, None]:
        """Most puzzles take less time than a fork does. Any other starts again in a child."""
        until = min(self._started + _BRIEF_SECONDS, self._deadline or inf)

        def keep_brief() -> None:
            if perf_counter() >= until:
                raise OverBudgetError

        trial, found = Search(self.puzzle, brief), set()
        trial.stats.listener = keep_brief
        try:
            for solution in trial.solutions_here(limit):
                found.add(solution)
                yield solution
        except OverBudgetError:
            with closing(self._in_child(limit)) as solutions:
                yield from (solution for solution in solutions if solution not in found)
        else:
            self._take_report(trial._report())

    def _in_child(self, limit: int | None) -> Generator[Solution, None, None]:
        from loopmodel.isolation import Notify, isolated

        def produce(notify: Notify) -> Iterator[Solution]:
            def report() -> None:
                notify(self._report())

            self.stats.listener = report
            for solution in self.solutions_here(limit):
                report()
                yield replace(solution, puzzle=None)
            report()

        with closing(isolated(produce, self._deadline, self._take_report, self._tick)) as solutions:
            for solution in solutions:
                yield replace(solution, puzzle=self.puzzle)

    def _report(self) -> dict[str, Any]:
        return vars(self.stats) | {"listener": None}

    def _take_report(self, report: dict[str, Any]) -> None:
        vars(self.stats).update(report)

    def _tick(self) -> None:
        if self._watcher:
            self._update_clock()
            self._watcher(self.stats)

    def _update_clock(self) -> None:
        self.stats.total_seconds = perf_counter() - self._started
