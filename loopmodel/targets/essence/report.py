"""Savile Row's account of a run, the `.eprime-info` file."""

import re
from collections.abc import Mapping
from typing import Self

_ENTRY = re.compile(r'\b((?:Solver|SavileRow|SAT)\w+)"?: ?"?([0-9][^\s"]*)')


class Report:
    """Conjure prints "No solutions found" after a time-out too. Only this tells the two apart."""

    def __init__(self, entries: Mapping[str, str]) -> None:
        self._entries = entries

    @classmethod
    def read(cls, text: str) -> Self:
        """From that file, or from Conjure's `.stats.json`, which quotes it."""
        return cls(dict(_ENTRY.findall(text)))

    def __bool__(self) -> bool:
        return bool(self._entries)

    @property
    def reached_limit(self) -> bool:
        limits = ("SolverTimeOut", "SavileRowTimeOut", "SavileRowClauseOut")
        return any(map(self.number, limits))

    @property
    def proves_unsolvable(self) -> bool:
        stopped = self.reached_limit or self.number("SolverMemOut")
        return self._entries.get("SolverSatisfiable") == "0" and not stopped

    def number(self, name: str) -> float:
        """An entry's value, or 0 where this solver does not give it."""
        try:
            return float(self._entries[name])
        except (KeyError, ValueError):
            return 0
