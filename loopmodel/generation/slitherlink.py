from collections.abc import Sequence
from random import Random

import numpy as np

from loopmodel.arrays import Ints
from loopmodel.generation.loop_draft import LoopDraft
from loopmodel.generation.thinning import ClueDraft, count_holds
from loopmodel.genres.slitherlink import Slitherlink
from loopmodel.genres.tiled_slitherlink import TiledSlitherlink
from loopmodel.graph import Lattice
from loopmodel.graph.tilings import Tiling
from loopmodel.model import Literals, Model, pick
from loopmodel.puzzle.answer import Answer
from loopmodel.puzzle.puzzle import Puzzle

_STRETCH = 1.5


class SlitherlinkDraft(LoopDraft, ClueDraft[int]):
    def __init__(
        self, rows: int, columns: int, random: Random, tiling: Tiling | None = None
    ) -> None:
        self._rows, self._columns, self._tiling = rows, columns, tiling
        graph = tiling.graph() if tiling else Lattice(rows + 1, columns + 1)
        assert graph.faces is not None
        self._faces = graph.faces
        super().__init__(graph, random, _STRETCH)

    def clues(self) -> list[int | None]:
        return list(self._numbers().tolist())

    def clues_hold(self, model: Model, answer: Answer, places: list[int]) -> Literals:
        return count_holds(model, pick(answer.edges, self._faces[places]), self._numbers()[places])

    def _numbers(self) -> Ints:
        numbers: Ints = np.append(self.lines(), False)[self._faces].sum(axis=1)
        return numbers

    def puzzle(self, clues: Sequence[int | None]) -> Puzzle:
        if self._tiling:
            return TiledSlitherlink(self._tiling, clues)
        return Slitherlink(self._rows, self._columns, clues=clues)
