"""What a back end is given, and what it gives back."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from math import isnan
from numbers import Integral, Real
from typing import Any, ClassVar

from loopmodel.errors import InputError
from loopmodel.lowering.encodings.encoding import ENCODINGS, Encoding
from loopmodel.model import Assignment, Model

_MAX_SEED = 2**31 - 1
_MAX_WORKERS = 1024


class OverBudgetError(Exception):
    """A search has spent the effort that it was allowed, and must go on by other means."""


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
    # Set by `Backend.briefly` alone.
    is_brief: bool = False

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
    # Called before each round, so that a search that is killed has reported how far it came.
    listener: Callable[[], None] | None = field(default=None, repr=False, compare=False)

    def begin_round(self) -> None:
        self.rounds += 1
        if self.listener:
            self.listener()

    def to_dict(self) -> dict[str, Any]:
        counts = ("backend", "encoding", "solver", "variables", "constraints", "rounds", "cuts")
        seconds = {
            "compile": self.compile_seconds,
            "solve": max(self.total_seconds - self.compile_seconds, 0.0),
            "total": self.total_seconds,
        }
        return {name: getattr(self, name) for name in counts} | {
            "seconds": {phase: round(spent, 6) for phase, spent in seconds.items()}
        }


class Backend(ABC):
    name: ClassVar[str]
    summary: ClassVar[str]

    @abstractmethod
    def encodings(self) -> dict[str, str]:
        """The name and summary of each encoding, the default first."""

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

    def starts_programs(self, settings: Settings) -> bool:
        """If so, the search runs isolated, and its processes and temporary files end with it."""
        return False

    def briefly(self, settings: Settings) -> Settings | None:
        """Settings for the same search that raise OverBudgetError soon, if the solver allows it."""
        return None

    @abstractmethod
    def assignments(
        self, model: Model, settings: Settings, stats: Stats, limit: int | None
    ) -> Iterator[Assignment]:
        """Solutions that differ in their answer variables, of which at most `limit` are wanted.

        Ending before the limit claims that there are no more, so any failure must raise. The time
        limit is the caller's to keep. Time spent on lowering is added to `stats.compile_seconds`.
        """

    def shared_encodings(self) -> dict[str, str]:
        """The registered encodings that this back end can use."""
        usable = (each for each in ENCODINGS.all().values() if self.name in each.backends)
        return {encoding.name: encoding.summary for encoding in usable}

    def shared_encoding(self, name: str) -> Encoding:
        encoding = ENCODINGS.find(str(name))
        if encoding is None or self.name not in encoding.backends:
            choices = ", ".join(self.encodings())
            raise InputError(f"{self.name} has no encoding {name!r}; choose from {choices}")
        return encoding
