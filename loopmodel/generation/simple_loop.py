from random import Random

import numpy as np

from loopmodel.generation.draft import incremental_search
from loopmodel.generation.loop_draft import LoopDraft
from loopmodel.genres.simple_loop import SimpleLoop
from loopmodel.graph import Lattice
from loopmodel.model import TRUE, Literals, Model
from loopmodel.puzzle.puzzle import Puzzle
from loopmodel.rules.lines import Loop
from loopmodel.targets.sat.schedule import Schedule

# A slack loop leaves many cells shaded, so it has few rivals.
_STRETCH = 0.7
# It must not shrink from whole parts of the board, so blocks of four shaded cells are kept rare.
# Where it has rivals it needs more freedom, or new ones would arise as fast as old ones go.
_MERIT_OF_A_BLOCK, _MERIT_OF_A_BLOCK_IN_REPAIRS = 0.02, 0.5


class SimpleLoopDraft(LoopDraft):
    """The clues are the shaded cells. They go in pairs, as the loop bulges out to take them in."""

    def __init__(self, rows: int, columns: int, random: Random) -> None:
        self._rows, self._columns = rows, columns
        self._merit_of_a_block = _MERIT_OF_A_BLOCK
        super().__init__(Lattice(rows, columns), random, _STRETCH)
        self._merit_of_a_block = _MERIT_OF_A_BLOCK_IN_REPAIRS

    def merit(self, face: int) -> float:
        corners, degrees = self.loop.corners, self.loop.degrees
        near = self.loop.faces_touching(corners[face])
        blocks = sum(not any(map(degrees.__getitem__, corners[other])) for other in near)
        return self._merit_of_a_block**blocks

    def fullest(self) -> Puzzle:
        clues = [None if degree else "x" for degree in self.loop.degrees]
        return SimpleLoop(self._rows, self._columns, clues=clues)

    def thinned(self, density: float) -> Puzzle:
        model = Model()
        visited = model.booleans_where(np.array(self.loop.degrees) == 0, otherwise=TRUE)
        edges = Loop(model, self._rows, self._columns, visited).edges
        enough = density * len(visited)
        faces = self.random.sample(range(len(self.loop.sides)), len(self.loop.sides))
        with incremental_search(model) as search:
            search.prefer(np.where(self.lines(), edges, -edges).tolist())
            shaded, before = self.loop.degrees.count(0), None
            while shaded != before:
                before = shaded
                for face in filter(self._may_bulge, faces):
                    if shaded > enough and self._bulge_if_unique(face, search, edges, visited):
                        shaded -= 2
        return self.fullest()

    def _may_bulge(self, face: int) -> bool:
        return self.loop.growth(face) == 2 and self.loop.may_flip(face)

    def _bulge_if_unique(
        self, face: int, search: Schedule, edges: Literals, visited: Literals
    ) -> bool:
        """A rival with all three new edges would have been a rival before, so it lacks one."""
        self.loop.flip(face)
        on_loop = np.array(self.loop.degrees) > 0
        taken_in = visited[self.loop.corners[face]].tolist()
        board = [*(-visited[~on_loop]).tolist(), *taken_in]
        new_edges = [int(edges[side]) for side in self.loop.sides[face] if self.loop.used[side]]
        if any(search.solve([*board, -edge]) is not None for edge in new_edges):
            self.loop.flip(face)
            return False
        for literal in taken_in:
            search.add_clause([literal])
        return True
