"""Where each kind of board puts its points and cells, and how it looks when empty."""

import math
from collections.abc import Iterator

from loopmodel.puzzle.picture import Network, Picture, Polygons, Squares
from loopmodel.puzzle.solution import Point
from loopmodel.render.faces import Position, Spot, roomiest_spot, scaled_points, sides
from loopmodel.render.strokes import trails
from loopmodel.render.svg.grid import Grid
from loopmodel.render.svg.layers import (
    CELL,
    GRID,
    INK,
    LINE,
    PAPER,
    PENCIL,
    Layer,
    Outlines,
    Texts,
    centred,
    circle,
    polygon,
    polyline,
)
from loopmodel.render.svg.layout import RIM, Layout


def lay_out(picture: Picture) -> Layout:
    if isinstance(picture.board, Squares):
        return Grid(picture, picture.board)
    if isinstance(picture.board, Polygons):
        return _Tiling(picture.board)
    return _Ring(picture, picture.board)


class _Tiling(Layout):
    def __init__(self, board: Polygons) -> None:
        self._board = board
        self._points = scaled_points(board, 1.05 * CELL)
        right, bottom = map(max, zip(*self._points, strict=True))
        self.box = (-RIM, -RIM, right + RIM, bottom + RIM)

    def corner(self, corner: Point) -> Position:
        return self._points[int(corner)]

    def spot(self, cell: Point) -> Spot:
        return roomiest_spot([self._points[corner] for corner in self._board.faces[cell]])

    def outline(self, cell: Point) -> str:
        return polygon(map(self.corner, self._board.faces[cell]))

    def frame(self, cell: Point) -> str:
        # A ring, since the face's own outline would pass for lines.
        x, y, room = self.spot(cell)
        return circle(x, y, min(0.85 * room, CELL / 2))

    def under_lines(self) -> Iterator[Layer]:
        rules = [polyline([self.corner(end) for end in side]) for side in sides(self._board)]
        yield Outlines("grid", rules, stroke=GRID, width=1)
        yield Outlines("dots", [circle(x, y, 1.6) for x, y in self._points], fill=PENCIL)


class _Ring(Layout):
    """Vertices round a circle in the order of the lines, so that a tour is the rim."""

    _MOST_NAMED = 120
    _VERTEX_RADIUS = 11

    def __init__(self, picture: Picture, board: Network) -> None:
        self._board = board
        along_lines = [vertex for trail in trails(picture.lines) for vertex in trail]
        order = dict.fromkeys([*along_lines, *board.vertices])
        self._named = len(order) <= self._MOST_NAMED
        radius = max(2, min(len(order), self._MOST_NAMED) / math.tau) * CELL
        angles = {vertex: math.tau * index / len(order) for index, vertex in enumerate(order)}
        self._positions = {
            vertex: (radius * (1 + math.sin(angle)), radius * (1 - math.cos(angle)))
            for vertex, angle in angles.items()
        }
        self.box = (-1.5 * RIM, -1.5 * RIM, 2 * radius + 1.5 * RIM, 2 * radius + 1.5 * RIM)

    def corner(self, corner: Point) -> Position:
        return self._positions[corner]

    def spot(self, cell: Point) -> Spot:
        return (*self.corner(cell), self._VERTEX_RADIUS)

    def outline(self, cell: Point) -> str:
        return circle(*self.corner(cell), self._VERTEX_RADIUS + 4)

    def under_lines(self) -> Iterator[Layer]:
        chords = [polyline([self.corner(end) for end in edge]) for edge in self._board.edges]
        yield Outlines("grid", chords, stroke=GRID, width=1 if self._named else 0.5)

    def over_lines(self) -> Iterator[Layer]:
        if not self._named:
            dots = [circle(x, y, 2.5) for x, y in self._positions.values()]
            yield Outlines("vertices", dots, fill=LINE)
            return
        discs = [circle(x, y, self._VERTEX_RADIUS) for x, y in self._positions.values()]
        yield Outlines("vertices", discs, fill=PAPER, stroke=INK, width=1.2)
        size = min(12, 30 // max((len(str(vertex)) for vertex in self._positions), default=1))
        names = [centred(x, y, str(vertex), size) for vertex, (x, y) in self._positions.items()]
        yield Texts("names", names, size)
