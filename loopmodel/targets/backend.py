"""What a back end is given, and what it gives back."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice
from math import isnan
from numbers import Integral, Real
from time import perf_counter
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

import numpy as np

from loopmodel.errors import InputError
from loopmodel.isolation import before_native_solver, checkpoint, isolate
from loopmodel.lowering import chain
from loopmodel.lowering.encodings.encoding import ENCODINGS, Encoding, Separator
from loopmodel.model import Assignment, Model
from loopmodel.targets.spec import SpecFinder

if TYPE_CHECKING:
    from loopmodel.programs import Program
    from loopmodel.targets.files import FileFormat

_MAX_SEED = 2**31 - 1
_MAX_WORKERS = 1024


class OverBudgetError(Exception):
    """A search has spent the effort that it was allowed, and has no answer yet."""


@dataclass(frozen=True)
class Settings:
    """How to solve. An encoding or solver of None is the back end's default."""

    backend: str = "sat"
    encoding: str | None = None
    solver: str | None = None
    time_limit: float | None = None
    seed: int = 0
    presolve: bool = True
    workers: int = 1
    options: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        limit = self.time_limit
        if limit is not None and (not isinstance(limit, Real) or isnan(limit) or limit < 0):
            raise InputError(f"the time limit must be 0 or more seconds, not {limit!r}")
        _require_whole_number("the seed", self.seed, 0, _MAX_SEED)
        _require_whole_number("the number of workers", self.workers, 1, _MAX_WORKERS)
        if not isinstance(self.options, Mapping):
            raise InputError(f"options must map names to values, not be {self.options!r}")


def _require_whole_number(what: str, value: object, least: int, most: int) -> None:
    if not isinstance(value, Integral) or not least <= int(value) <= most:
        raise InputError(f"{what} must be a whole number from {least} to {most}, not {value!r}")


@dataclass
class Stats:
    """What a search has cost so far. A round is one call of the solver."""

    backend: str = ""
    encoding: str = ""
    solver: str = ""
    variables: int = 0
    constraints: int = 0
    rounds: int = 0
    cuts: int = 0
    compile_seconds: float = 0.0
    total_seconds: float = 0.0
    # What really ran, where `encoding` is what was asked for. None until the model is lowered.
    encoding_used: str | None = None
    # Which of a schedule's searches gave the last verdict.
    search: str | None = None
    # None where the solver does not count them.
    conflicts: int | None = None
    decisions: int | None = None
    # Called before each round, so that a search that is killed has reported how far it came.
    listener: Callable[[], None] | None = field(default=None, repr=False, compare=False)

    def begin_round(self) -> None:
        self.rounds += 1
        if self.listener:
            self.listener()
        checkpoint()

    def add_effort(self, conflicts: int, decisions: int) -> None:
        self.conflicts = (self.conflicts or 0) + conflicts
        self.decisions = (self.decisions or 0) + decisions

    def to_dict(self) -> dict[str, Any]:
        counts = ("backend", "encoding", "solver", "variables", "constraints", "rounds", "cuts")
        details = ("encoding_used", "search", "conflicts", "decisions")
        seconds = {
            "compile": self.compile_seconds,
            "solve": max(self.total_seconds - self.compile_seconds, 0.0),
            "total": self.total_seconds,
        }
        return {name: getattr(self, name) for name in counts + details} | {
            "seconds": {phase: round(spent, 6) for phase, spent in seconds.items()}
        }


class Incumbent(NamedTuple):
    """The best solution so far, and a value of the objective that no solution is better than."""

    assignment: Assignment
    bound: int


class Backend(ABC):
    name: ClassVar[str]
    summary: ClassVar[str]
    default_encoding: ClassVar[str]
    # Of Count, Table, Linear and Integers, those that the solver takes besides clauses.
    supports: ClassVar[frozenset[type]] = frozenset()

    def own_encodings(self) -> Sequence[Encoding]:
        """Those that it has besides the registered ones that name it."""
        return ()

    def file_formats(self) -> Sequence["FileFormat"]:
        return ()

    def with_specs(self, spec_of: SpecFinder) -> Self:
        """The same back end, told of readable specs, which most have no use for."""
        return self

    @abstractmethod
    def solvers(self) -> list[str]:
        """The solvers that work on this machine, the default first."""

    def advice(self) -> list[str]:
        """How to get what does not work on this machine."""
        return []

    def is_available(self) -> bool:
        return bool(self.solvers())

    @abstractmethod
    def resolve(self, settings: Settings) -> Settings:
        """Check the settings, and name the encoding and the solver that they mean."""

    def programs(self, settings: Settings) -> Sequence["Program"]:
        """The outside programs that resolved settings run, for a benchmark to record."""
        return ()

    def starts_programs(self, settings: Settings) -> bool:
        """If so, the search runs isolated, and its processes and temporary files end with it."""
        return False

    def before_search(self, settings: Settings) -> None:
        """Tell the supervisor what the search risks. One that has checkpoints need not."""
        (isolate if self.starts_programs(settings) else before_native_solver)()

    @abstractmethod
    def assignments(
        self, model: Model, settings: Settings, stats: Stats, limit: int | None
    ) -> Iterator[Assignment]:
        """Solutions that differ in their answer variables, of which at most `limit` are wanted.

        Ending before the limit claims that there are no more, so any failure must raise. The time
        limit is the caller's to keep, and any objective is ignored. Time spent on lowering is added
        to `stats.compile_seconds`.
        """

    def improving(self, model: Model, settings: Settings, stats: Stats) -> Iterator[Incumbent]:
        """Solutions, each strictly better by the model's objective than the one before.

        Ending claims that the last is optimal, or that there is none, so any failure must raise.
        Unless a back end does better, each step is a new search for any better solution.
        """
        objective, rest = model.objective, model.copy()
        assert objective is not None
        sign = 1 if objective.maximise else -1
        gains = sign * objective.weights
        bound = objective.constant + sign * int(np.maximum(gains, 0).sum())
        while found := list(islice(self.assignments(rest, settings, stats, 1), 1)):
            yield Incumbent(found[0], bound)
            rest, gained = model.copy(), int(gains[found[0][objective.literals]].sum())
            rest.linear(literals=objective.literals, weights=gains, low=gained + 1)

    def encodings(self) -> dict[str, str]:
        """The name and summary of each encoding, the default first."""
        shared = (each for each in ENCODINGS.all().values() if self.name in each.backends)
        usable = {each.name: each.summary for each in (*self.own_encodings(), *shared)}
        return {self.default_encoding: ""} | usable

    def encoding(self, name: str | None) -> Encoding:
        """By name, or the default. A registered one wins over the back end's own."""
        name = str(name or self.default_encoding)
        if (shared := ENCODINGS.find(name)) and self.name in shared.backends:
            return shared
        if own := next((each for each in self.own_encodings() if each.name == name), None):
            return own
        choices = ", ".join(self.encodings())
        raise InputError(f"{self.name} has no encoding {name!r}; choose from {choices}")

    def lower(
        self, model: Model, settings: Settings, stats: Stats
    ) -> tuple[Model, list[Separator]]:
        """The model in what the solver supports, and the separators for what that leaves out."""
        started = perf_counter()
        lowered, separators = chain.lower(model, self.encoding(settings.encoding), self.supports)
        stats.encoding_used = chain.encoding_used(lowered)
        stats.compile_seconds += perf_counter() - started
        return lowered, separators
