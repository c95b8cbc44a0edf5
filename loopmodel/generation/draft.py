"""A puzzle in the making: first a solution, then the clues that leave no other."""

from abc import ABC, abstractmethod
from random import Random

import numpy as np

from loopmodel.arrays import Bools, Ints
from loopmodel.errors import InputError
from loopmodel.model import Model
from loopmodel.puzzle.puzzle import Puzzle
from loopmodel.running.compiling import compile_puzzle
from loopmodel.targets import Settings, backend_named
from loopmodel.targets.sat.schedule import Schedule

_MOST_REPAIRS = 1000


class Draft(ABC):
    """The solver only gets questions with one right answer, so the seed alone fixes the result."""

    has_clues = True

    def __init__(self, random: Random) -> None:
        self.random = random

    @abstractmethod
    def lines(self) -> Bools:
        """The intended solution: which edges of the genre's graph it uses."""

    @abstractmethod
    def fullest(self) -> Puzzle:
        """The puzzle with every clue that the intended solution allows."""

    @abstractmethod
    def redraw(self, edges: Ints) -> None:
        """Change the intended solution near these edges."""

    @abstractmethod
    def thinned(self, density: float) -> Puzzle:
        """Given that the fullest puzzle is unique, one with fewer clues that still is."""

    def finish(self, density: float) -> Puzzle:
        for _ in range(_MOST_REPAIRS):
            if not len(ambiguous := self._ambiguous_edges()):
                return self.thinned(density)
            self.redraw(ambiguous)
        raise InputError("found no puzzle of this size with one solution; try another size or seed")

    def _ambiguous_edges(self) -> Ints:
        """Every edge on which some solution of the fullest puzzle differs from the intended one."""
        compiled = compile_puzzle(self.fullest())
        intended = np.where(self.lines(), compiled.answer.edges, -compiled.answer.edges)
        certain = np.ones(len(intended), dtype=bool)
        with incremental_search(compiled.model) as search:
            while certain.any():
                search.add_clause((-intended[certain]).tolist())
                if (rival := search.solve()) is None:
                    break
                certain &= rival[intended]
        return np.flatnonzero(~certain)


def incremental_search(model: Model) -> Schedule:
    return Schedule(model, backend_named("sat").resolve(Settings()))
