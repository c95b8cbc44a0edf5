"""Slalom in a puzz.link URL. Its flag says how the numbers are spelt."""

import re
from collections.abc import Sequence

from loopmodel import modelling as lm
from loopmodel.genres.slalom.gates import BLACK, Mark, find_gates, posts

WITH_ARROWS, WITHOUT_ARROWS = "d", "p"
_START = re.compile("/[0-9]{1,9}")


class _Cells(lm.Runs):
    first_run = "4"
    clue_pattern = "[123]"
    _CLUES = (BLACK, Mark.UPRIGHT.value, Mark.LEVEL.value)

    def read_clue(self, code: str) -> Sequence[lm.Value]:
        return (self._CLUES[int(code) - 1],)

    def write_clue(self, value: int | str, blanks_after: int) -> tuple[str, int]:
        return str(self._CLUES.index(value) + 1), 0


class _Numbers(lm.ArrowNumbers):
    first_run = "g"

    def write_clue(self, value: int | str, blanks_after: int) -> tuple[str, int]:
        if isinstance(value, int):
            return self.write_arrow(value, ""), 0
        return super().write_clue(value, blanks_after)


class Board(lm.Codec):
    """The black cells and gates; a number or a blank for each black cell; the start's cell."""

    def read(self, body: lm.Body, sheet: lm.Sheet) -> None:
        clues = _Cells("").read_values(body, sheet.rows * sheet.columns)
        black = [at for at, clue in enumerate(clues) if clue == BLACK]
        if WITH_ARROWS in sheet.flags:
            numbers = _Numbers("").read_values(body, len(black))
        elif WITHOUT_ARROWS in sheet.flags:
            numbers = lm.HexNumbers("").read_values(body, len(black))
        else:
            by_cell = _read_by_gate(body, clues, sheet.columns)
            numbers = [by_cell.get(divmod(at, sheet.columns)) for at in black]
        for at, number in zip(black, numbers, strict=True):
            clues[at] = number or BLACK
        start = int(body.take(_START)[1:])
        if start >= len(clues) or clues[start] is not None:
            raise lm.InputError(f"the URL's start, cell {start}, is not a free cell of the board")
        clues[start] = Mark.START.value
        sheet.layers["clues"] = clues

    def write(self, sheet: lm.Sheet) -> str:
        clues = list(sheet.layers["clues"])
        clues[start := clues.index(Mark.START)] = None
        plain = {None, *Mark}
        cells = _Cells("").write_values([clue if clue in plain else BLACK for clue in clues])
        numbers = [None if clue == BLACK else clue for clue in clues if clue not in plain]
        return f"{cells}{_Numbers('').write_values(numbers)}/{start}"


def _read_by_gate(body: lm.Body, values: Sequence[lm.Value], columns: int) -> dict[lm.Cell, int]:
    """The oldest form has a number for each gate. A cell between two gates shows the smaller."""
    clues = {divmod(at, columns): value for at, value in enumerate(values)}
    gates, shown = find_gates(clues), dict[lm.Cell, int]()
    for gate, number in zip(gates, lm.HexNumbers("").read_values(body, len(gates)), strict=True):
        if isinstance(number, int) and number:
            shown |= {cell: min(number, shown.get(cell, number)) for cell, _ in posts(clues, gate)}
    return shown
