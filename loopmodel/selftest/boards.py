"""A genre's sample boards as cases."""

import json
from collections.abc import Iterator, Set
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Any, Self

from loopmodel.checking.brute_force import brute_force
from loopmodel.errors import InputError
from loopmodel.formats.puzzle_json import puzzle_from_dict, write_json
from loopmodel.puzzle.puzzle import Puzzle
from loopmodel.puzzle.solution import Solution, essentials, keeps
from loopmodel.render import terminal
from loopmodel.running.compiling import compile_puzzle
from loopmodel.selftest.case import Case
from loopmodel.targets import Settings, Stats, backend_named

# A board with up to the first number of drawings has all tried, and one with over the second none.
_EXHAUSTIVE, _MOST_DRAWINGS = 2**12, 2**15


@dataclass(frozen=True)
class Board(Case):
    puzzle: Puzzle

    @property
    def size(self) -> tuple[int, ...]:
        entries = list(_entries(self.puzzle.data()))
        return len(entries), sum(entry is not None for entry in entries)

    def smaller(self) -> Iterator[Self]:
        for data in _reductions(self.puzzle.to_dict()):
            with suppress(InputError):
                if (board := type(self)(puzzle_from_dict(data))).size < self.size:
                    yield board

    def brute_force(self) -> Set[Solution]:
        alphabet = ""
        # Rules that cannot be posted are reported when the board is solved.
        with suppress(Exception):
            alphabet = compile_puzzle(self.puzzle).answer.alphabet
        return brute_force(self.puzzle, _EXHAUSTIVE, _MOST_DRAWINGS, alphabet)

    def fault(self, solution: Solution) -> str | None:
        if faults := self.puzzle.check(solution):
            return faults[0].message
        return None if keeps(solution, self.puzzle.marks) else "it goes against the marks"

    @property
    def has_lemmas(self) -> bool:
        return type(self.puzzle).lemmas is not Puzzle.lemmas

    def solve(self, settings: Settings, stats: Stats, lemmas: bool) -> Iterator[Solution]:
        compiled = compile_puzzle(self.puzzle, settings.presolve, thorough=False, lemmas=lemmas)
        backend = backend_named(settings.backend).with_specs(compiled.spec_of)
        for assignment in backend.assignments(compiled.model, settings, stats, None):
            yield essentials(compiled.answer.decode(assignment))

    def to_dict(self, solution: Solution | None) -> dict[str, Any]:
        return {"puzzle": self.puzzle.to_dict(), "solution": solution and solution.to_dict()}

    def drawn(self, solution: Solution | None) -> str:
        picture = terminal.draw(self.puzzle.picture(solution), colour=False)
        return f"{picture}\n\n{write_json(self.puzzle)}"


def boards(genre: type[Puzzle], count: int, seed: int) -> list[Case]:
    random = Random(f"{genre.genre} {seed}")
    return [Board(puzzle) for puzzle in dict.fromkeys(genre.sample(random) for _ in range(count))]


def _entries(value: Any) -> Iterator[Any]:
    if isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _entries(part)
    else:
        yield value


def _reductions(data: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """A puzzle's JSON without an outer row or column, or without one clue or one listed item."""
    data = json.loads(json.dumps(data))
    tables = {
        key: value
        for key, value in data.items()
        if isinstance(value, list) and all(isinstance(row, list) for row in value)
    }
    if "rows" not in data or "columns" not in data:
        for key, items in tables.items():
            yield from (data | {key: items[:at] + items[at + 1 :]} for at in range(len(items)))
        return
    for kept in (slice(-1), slice(1, None)):
        yield data | {"rows": data["rows"] - 1} | {key: rows[kept] for key, rows in tables.items()}
        narrower = {key: [row[kept] for row in rows] for key, rows in tables.items()}
        yield data | {"columns": data["columns"] - 1} | narrower
    for key, rows in tables.items():
        for at, row in enumerate(rows):
            for column in (column for column, clue in enumerate(row) if clue is not None):
                thinner = [*row[:column], None, *row[column + 1 :]]
                yield data | {key: [*rows[:at], thinner, *rows[at + 1 :]]}
