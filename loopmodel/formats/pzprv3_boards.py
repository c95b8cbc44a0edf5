"""The body of a saved board: a grid of clues, then grids of the player's marks."""

import re
from collections import deque
from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import TypeVar

from loopmodel.errors import InputError
from loopmodel.formats.text_lines import Line
from loopmodel.genres.bridges import cells_between, facing_pairs
from loopmodel.limits import MAX_EDGES, require_within
from loopmodel.puzzle.alphabets import Value
from loopmodel.puzzle.field import Field
from loopmodel.puzzle.layer import Layer
from loopmodel.puzzle.solution import Cell, Edge, Marks

_Meaning = TypeVar("_Meaning")
_HEADER_LINES = 4
_CROSS = -1
_LINES = {"0": 0, "1": 1, "-1": _CROSS}
_ARROW = re.compile(r"([0-4]),(-|[0-9]{1,7})")


class SavedBoard:
    """Reads the grids in turn, and gathers the marks."""

    def __init__(self, rows: int, columns: int, version: int, body: str) -> None:
        self.rows, self.columns, self.version = rows, columns, version
        require_within(sum(map(body.count, "/\n")), MAX_EDGES, "lines in the saved board")
        numbered = enumerate(re.split(r"\r\n?|[/\n]", body), start=_HEADER_LINES + 1)
        self._lines = deque(Line(number, text.strip()) for number, text in numbered if text.strip())
        # How many lines lie along an edge, or _CROSS; and whether a cell is shaded or dotted.
        self.edges: dict[Edge, int] = {}
        self.shading: dict[Cell, bool] = {}

    def take_flags(self) -> str:
        flags = ""
        while self._lines and self._lines[0].text.isalpha():
            flags += self._lines.popleft().text
        return flags

    def take_grid(
        self, height: int, width: int, read: Callable[[str], _Meaning | None]
    ) -> dict[Cell, _Meaning]:
        """All that is not None in the next grid. If the text has ended, the grid is blank."""
        found = {}
        for row in range(height if self._lines and width else 0):
            if not self._lines:
                raise InputError("the saved board is cut short: it ends in the middle of a grid")
            number, text = self._lines.popleft()
            if len(tokens := text.split(maxsplit=width)) != width:
                raise InputError(f"line {number} of the saved board must have {width} entries")
            for column, token in enumerate(tokens):
                try:
                    meaning = read(token)
                except (KeyError, ValueError):
                    place = f"line {number} of the saved board, entry {column + 1}"
                    raise InputError(f"{place}: {token!r:.40} has no meaning here") from None
                if meaning is not None:
                    found[row, column] = meaning
        return found

    def take_clues(self, field: Field, respell: Callable[[str], str]) -> list[Value]:
        height, width = field.shape(self.rows, self.columns)
        clues = self.take_grid(
            height,
            width,
            lambda token: None if token == "." else field.alphabet.read(respell(token)),
        )
        return [clues.get((row, column)) for row in range(height) for column in range(width)]

    def take_lines(
        self, on_corners: bool = False, counts: Mapping[str, int] = _LINES
    ) -> dict[Edge, int]:
        """Two grids of edges. Upright sides of cells come first, whether lines follow or cross."""
        rows, columns = self.rows + on_corners, self.columns + on_corners
        edges: dict[Edge, int] = {}
        for down, right in ((1, 0), (0, 1)) if on_corners else ((0, 1), (1, 0)):
            grid = self.take_grid(rows - down, columns - right, lambda token: counts[token] or None)
            edges |= {((r, c), (r + down, c + right)): count for (r, c), count in grid.items()}
        return edges

    def require_end(self) -> None:
        if self._lines:
            number, text = self._lines[0]
            raise InputError(f"line {number} of the saved board is left over: {text!r:.40}")

    def marks(self) -> Marks:
        edges, cells = sorted(self.edges.items()), sorted(self.shading.items())
        return Marks(
            used=tuple(edge for edge, count in edges for _ in range(count)),
            unused=tuple(edge for edge, count in edges if count == _CROSS),
            shaded=tuple(cell for cell, shaded in cells if shaded),
            unshaded=tuple(cell for cell, shaded in cells if not shaded),
        )


def _number(token: str) -> str:
    return "?" if token == "-" else str(int(token))


def _arrow(token: str) -> str:
    if not (match := _ARROW.fullmatch(token)):
        raise ValueError(token)
    return "x" if match[2] == "-" else match[2] + ("", "n", "s", "w", "e")[int(match[1])]


def _slitherlink(board: SavedBoard, field: Field) -> list[Value]:
    clues = board.take_clues(field, _number)
    if board.version == 1:
        # The colours that a player gives to cells have no fixed meaning.
        board.take_grid(board.rows, board.columns, int)
    board.edges = board.take_lines(on_corners=True)
    return clues


def _masyu(board: SavedBoard, field: Field) -> list[Value]:
    clues = board.take_clues(field, {"1": "w", "2": "b"}.__getitem__)
    board.edges = board.take_lines()
    return clues


def _simple_loop(board: SavedBoard, field: Field) -> list[Value]:
    clues = board.take_clues(field, {"*": "x"}.__getitem__)
    board.edges = board.take_lines()
    return clues


def _yajilin(board: SavedBoard, field: Field) -> list[Value]:
    clues = board.take_clues(field, _arrow)
    shading = board.take_grid(
        board.rows, board.columns, {"#": True, "+": False, ".": None}.__getitem__
    )
    # A dot on a clue says nothing new.
    layer = Layer(board.rows, board.columns, clues)
    board.shading = {cell: dark for cell, dark in shading.items() if dark or layer[cell] is None}
    board.edges = board.take_lines()
    return clues


def _slant(board: SavedBoard, field: Field) -> list[Value]:
    clues = board.take_clues(field, _number)
    falling = board.take_grid(board.rows, board.columns, {"1": 1, "2": 0, ".": None}.__getitem__)
    board.edges = {((r, c + 1 - falls), (r + 1, c + falls)): 1 for (r, c), falls in falling.items()}
    return clues


def _bridges(board: SavedBoard, field: Field) -> list[Value]:
    """A saved bridge is a line from each of its cells to the next."""
    clues = board.take_clues(field, _number)
    steps = board.take_lines(counts=_LINES | {"2": 2})
    islands = [cell for cell, _ in Layer(board.rows, board.columns, clues).items()]
    for first, last in sorted(facing_pairs(islands)):
        way = pairwise((first, *cells_between(first, last), last))
        counts = [steps.pop(step, 0) for step in way]
        if max(counts) > 0 and min(counts) != max(counts):
            raise InputError(f"the bridge from {first} to {last} is not drawn alike all the way")
        if count := min(counts):
            board.edges[first, last] = count
    for (first, second), count in steps.items():
        if count != _CROSS:
            raise InputError(f"the line from {first} to {second} does not run between two islands")
    return clues


READERS: Mapping[str, Callable[[SavedBoard, Field], list[Value]]] = {
    "slitherlink": _slitherlink,
    "masyu": _masyu,
    "simple-loop": _simple_loop,
    "yajilin": _yajilin,
    "slant": _slant,
    "bridges": _bridges,
}
