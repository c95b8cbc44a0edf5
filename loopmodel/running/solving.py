"""Solving, proving uniqueness, and listing solutions."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from loopmodel.errors import TimeLimitError
from loopmodel.puzzle.picture import Picture
from loopmodel.puzzle.puzzle import Puzzle
from loopmodel.puzzle.solution import Solution, difference
from loopmodel.running.search import Search
from loopmodel.targets import Settings

Status = Literal["solved", "unsolvable", "unknown"]


@dataclass(frozen=True)
class Result:
    """`unique` is None where it was not asked or not settled; when False, see `other`."""

    puzzle: Puzzle = field(repr=False)
    status: Status
    unique: bool | None = None
    solution: Solution | None = field(default=None, repr=False)
    other: Solution | None = field(default=None, repr=False)
    stats: Mapping[str, Any] = field(default_factory=dict, compare=False)

    def to_dict(self) -> dict[str, Any]:
        return {
            "genre": self.puzzle.genre,
            "status": self.status,
            "unique": self.unique,
            "solution": self.solution and self.solution.to_dict(),
            **({"other": self.other.to_dict()} if self.other else {}),
            "stats": dict(self.stats),
        }

    def pictures(self) -> list[Picture]:
        """The solution; or two solutions, each with what the other lacks highlighted."""
        if not (self.solution and self.other):
            return [self.puzzle.picture(self.solution)]
        return [
            replace(self.puzzle.picture(one), highlight=difference(one, another), caption=caption)
            for one, another, caption in (
                (self.solution, self.other, "One solution"),
                (self.other, self.solution, "Another solution"),
            )
        ]

    def _repr_svg_(self) -> str:
        from loopmodel.render import svg

        return svg.draw(*self.pictures())


def solve(
    puzzle: Puzzle,
    backend: str = "sat",
    encoding: str | None = None,
    solver: str | None = None,
    unique: bool = False,
    time_limit: float | None = None,
    seed: int = 0,
    presolve: bool = True,
    workers: int = 1,
    options: Mapping[str, Any] | None = None,
) -> Result:
    """Find a solution and, with `unique`, settle whether it is the only one.

    Running out of time gives the status "unknown", or leaves `unique` as None.

    >>> import loopmodel
    >>> result = solve(loopmodel.parse("slither/5/5/cbcbcddad"), unique=True)
    >>> result.status, result.unique
    ('solved', True)
    """
    settings = Settings(
        backend, encoding, solver, time_limit, seed, presolve, workers, options or {}
    )
    return settle(Search(puzzle, settings), unique)


def solutions(
    puzzle: Puzzle,
    backend: str = "sat",
    encoding: str | None = None,
    solver: str | None = None,
    *,
    time_limit: float | None = None,
    seed: int = 0,
    presolve: bool = True,
    workers: int = 1,
    options: Mapping[str, Any] | None = None,
) -> Iterator[Solution]:
    """Yield each solution once. Raises TimeLimitError if time runs out before the last."""
    settings = Settings(
        backend, encoding, solver, time_limit, seed, presolve, workers, options or {}
    )
    return Search(puzzle, settings).solutions()


def settle(search: Search, unique: bool) -> Result:
    return verdict(search, search.solutions(limit=2 if unique else 1), unique)


def verdict(search: Search, solutions: Iterator[Solution], unique: bool) -> Result:
    """What the search's first one or two solutions amount to."""
    found: list[Solution] = []
    try:
        found.extend(solutions)
        finished = True
    except TimeLimitError:
        finished = False
    stats = search.stats.to_dict()
    if not found:
        return Result(search.puzzle, "unsolvable" if finished else "unknown", stats=stats)
    if len(found) > 1:
        return Result(search.puzzle, "solved", False, found[0], found[1], stats)
    return Result(search.puzzle, "solved", (unique and finished) or None, found[0], stats=stats)
