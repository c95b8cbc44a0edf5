"""One run to be made, and the work that its own process does."""

import json
import os
import resource
import sys
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from time import perf_counter
from typing import Any

from loopmodel.bench.claims import answer_digests, differ
from loopmodel.bench.configuration import Configuration
from loopmodel.bench.instances import Instance
from loopmodel.bench.results import RunKey, run_key
from loopmodel.errors import InputError, InternalError, SolverError, TimeLimitError
from loopmodel.formats.puzzle_json import puzzle_from_dict
from loopmodel.puzzle.answer_layers import LAYERS
from loopmodel.puzzle.puzzle import Puzzle
from loopmodel.puzzle.solution import Solution
from loopmodel.running.search import Search

# Tells the watching process some facts about the run, which outlive the run if it is killed.
Tell = Callable[[dict[str, Any]], None]

_COUNTS = ("compile_seconds", "variables", "constraints", "rounds", "cuts")
_STATUS_OF_ERROR = {
    InputError: "unsupported",
    TimeLimitError: "timeout",
    MemoryError: "memout",
    SolverError: "crash",
    InternalError: "wrong",
}
_MAXRSS_PER_MB = 2**20 if sys.platform == "darwin" else 2**10


@dataclass(frozen=True)
class Job:
    instance: Instance
    configuration: Configuration
    seed: int

    @property
    def key(self) -> RunKey:
        instance, configuration = self.instance, self.configuration
        settings = configuration.to_dict()
        return run_key(instance.name, instance.hash, configuration.name, settings, self.seed)


class ImportAlarm:
    """Tells of each module that is about to be loaded, and leaves the loading to others."""

    def __init__(self, tell: Tell, ignored: Collection[str]) -> None:
        self._tell, self._ignored = tell, ignored

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name not in self._ignored:
            self._tell({"imports": name})


def perform(job: Job, tell: Tell) -> None:
    """Solve, and tell how it went. The clocks start once the puzzle has been read."""
    try:
        puzzle = puzzle_from_dict(json.loads(job.instance.puzzle))
        # The watching process keeps the time.
        search = Search(puzzle, replace(job.configuration.settings, seed=job.seed, time_limit=None))
    except (InputError, SolverError) as error:
        # The command has checked both, so this host lacks a solver or a plug-in.
        tell({"lacks": str(error)})
        return

    def counts() -> dict[str, Any]:
        return {name: getattr(search.stats, name) for name in _COUNTS}

    search.stats.listener = lambda: tell(counts())
    found: list[Solution] = []
    cpu_before = _cpu_seconds()
    tell({"started": (os.getpid(), cpu_before)})
    started = perf_counter()
    ending = _search(search, job.configuration.unique, found, tell)
    spent = {"wall_seconds": perf_counter() - started, "cpu_seconds": _cpu_seconds() - cpu_before}
    tell(ending | spent | counts() | {"peak_mb": _peak_mb()})
    if found and (fault := _fault_in_known_solution(job.instance, puzzle, found[0])):
        tell({"status": "wrong", "message": f"the known answer breaks the rules: {fault}"})


def _search(search: Search, unique: bool, found: list[Solution], tell: Tell) -> dict[str, Any]:
    try:
        for solution in search.solutions(limit=2 if unique else 1):
            found.append(solution)
            if len(found) == 1:
                tell({"solution": replace(solution, puzzle=None)})
    except tuple(_STATUS_OF_ERROR) as error:
        status = next(name for kind, name in _STATUS_OF_ERROR.items() if isinstance(error, kind))
        return {"status": status, "message": str(error)}
    if not found:
        return {"status": "unsolvable"}
    return {"status": "solved", "unique": len(found) == 1 if unique else None}


def _fault_in_known_solution(instance: Instance, puzzle: Puzzle, found: Solution) -> str | None:
    """A known solution may differ from the one found, but must then be a solution too."""
    known, parts = json.loads(instance.known_solution), found.to_dict()
    # The lines of a board of tiles follow from its grid.
    needed = {"grid"} if found.grid else _layers_given(parts)
    if needed <= _layers_given(known) and differ(answer_digests(known), answer_digests(parts)):
        for fault in puzzle.check(Solution.from_dict(known)):
            return fault.message
    return None


def _layers_given(solution: dict[str, Any]) -> set[str]:
    """Every solution lists its edges, so an empty list of those says nothing."""
    return {name for name in LAYERS.keys() & solution.keys() if solution[name] or name != "edges"}


def _usages() -> list[resource.struct_rusage]:
    return [resource.getrusage(who) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]


def _cpu_seconds() -> float:
    return sum(usage.ru_utime + usage.ru_stime for usage in _usages())


def _peak_mb() -> float:
    """Of the largest single process, which catches a peak between two samples of the tree."""
    return max(usage.ru_maxrss for usage in _usages()) / _MAXRSS_PER_MB
