"""Lines on a square grid, as arrays with a literal for each cell and side."""

from collections.abc import Sequence
from functools import cached_property
from typing import TypeVar

import numpy as np

from loopmodel.arrays import Bools, Ints
from loopmodel.graph import EAST, NORTH, SOUTH, WEST, Lattice
from loopmodel.graph.lattice import shared_lattice
from loopmodel.model import FALSE, Literals, Model, pick, side_by_side
from loopmodel.puzzle.answer import Answer, Cycle
from loopmodel.puzzle.layer import Layer

_Array = TypeVar("_Array", Ints, Bools)


class Lines(Answer):
    """A literal for each edge of a lattice. The rules of the lines are left to the genre."""

    graph: Lattice

    @cached_property
    def sides(self) -> Literals:
        """[row, column, direction]: a line leaves the point to the north, east, south or west."""
        return pick(self.edges, self.graph.sides)

    @cached_property
    def sides_beyond(self) -> Literals:
        """Like `sides`, but for the next edge straight on in each direction."""
        beyond = np.full_like(self.sides, FALSE)
        beyond[1:, :, NORTH] = self.sides[:-1, :, NORTH]
        beyond[:, :-1, EAST] = self.sides[:, 1:, EAST]
        beyond[:-1, :, SOUTH] = self.sides[1:, :, SOUTH]
        beyond[:, 1:, WEST] = self.sides[:, :-1, WEST]
        return beyond

    def at_ends(self, points: Literals) -> tuple[Literals, Literals]:
        """Given values by [row, column], those at the two ends of each of the `edges`."""
        in_order = points.reshape(self.graph.size, *points.shape[2:])
        first, second = in_order.take(self.graph.ends.T, axis=0)
        return first, second


class Loop(Cycle, Lines):
    """One loop on a grid of points, through exactly the `visited` ones if they are given."""

    graph: Lattice

    def __init__(
        self, model: Model, rows: int, columns: int, visited: Literals | int | None = None
    ) -> None:
        self.model = model
        super().__init__(model, shared_lattice(rows, columns), visited)

    def turns(self, where: Bools | None = None) -> Literals:
        """[row, column]: the loop turns at the point. With a mask, FALSE outside it."""
        where = np.ones(self.sides.shape[:2], dtype=bool) if where is None else where
        turns = self.model.booleans_where(where)
        turn, sides = turns[where][:, None], self.sides[where]
        self.model.clause(-sides, -sides[:, [EAST, SOUTH, WEST, NORTH]], turn)
        self.model.clause(-turn, sides[:, :2], sides[:, 2:])
        self.model.clause(-turn, -sides[:, :2], -sides[:, 2:])
        return turns

    @cached_property
    def inside(self) -> Literals:
        """[row, column]: the loop encloses the square to the north-west of the point.

        A point that is off the loop is inside it just when that square is.
        """
        inner = np.zeros((self.graph.rows + 1, self.graph.columns + 1), dtype=bool)
        inner[1:-1, 1:-1] = True
        squares = self.model.booleans_where(inner)
        for line, one, other in (
            (self.sides[..., EAST], squares[:-1, 1:], squares[1:, 1:]),
            (self.sides[..., SOUTH], squares[1:, :-1], squares[1:, 1:]),
        ):
            for sign in (1, -1):
                self.model.clause(-line, sign * one, sign * other)
                self.model.clause(line, sign * one, -sign * other)
        return squares[:-1, :-1]

    def template(self, name: str, **grids: Ints | Bools) -> None:
        """Does nothing. It remains for the genres that call it."""


def neighbouring(cells: _Array) -> tuple[_Array, _Array]:
    """The two values of every pair of cells that share a side."""
    return (
        np.concatenate((cells[:, :-1], cells[:-1]), axis=None),
        np.concatenate((cells[:, 1:], cells[1:]), axis=None),
    )


def nearby(cells: Literals, steps: Sequence[tuple[int, int]]) -> Literals:
    """[row, column, step]: the literal that far (down, right) from the cell, or FALSE."""
    reach, (rows, columns) = int(np.abs(steps).max()), cells.shape
    framed = np.full((rows + 2 * reach, columns + 2 * reach), FALSE)
    framed[reach : reach + rows, reach : reach + columns] = cells
    return side_by_side(
        *(framed[reach + down :, reach + right :][:rows, :columns] for down, right in steps)
    )


def ray(cells: Literals, start: tuple[int, int], direction: str) -> Literals:
    """The values beyond a cell in a direction (n, e, s or w), nearest first."""
    row, column = start
    if direction == "n":
        return cells[:row, column][::-1]
    if direction == "s":
        return cells[row + 1 :, column]
    return cells[row, :column][::-1] if direction == "w" else cells[row, column + 1 :]


def count_along_arrows(model: Model, clues: Layer, cells: Literals) -> None:
    """Each arrow's number is that of the true literals beyond it.

    `cells` is indexed by [row, column], or by [row, column, the arrow's direction].
    """
    stretches, counts = [], []
    # An arrow need only count as far as the one ahead of it, which accounts for the rest.
    ahead: dict[tuple[str, int], tuple[int, int]] = {}
    rays = []
    for cell, count, direction in clues.arrows():
        counted = cells[..., "nesw".index(direction)] if cells.ndim == 3 else cells
        rays.append((ray(counted, cell, direction), count, (direction, cell[direction in "ns"])))
    for literals, count, lane in sorted(rays, key=lambda each: len(each[0])):
        length_ahead, count_ahead = ahead.get(lane, (0, 0))
        stretches.append(literals[: len(literals) - length_ahead])
        counts.append(count - count_ahead)
        ahead[lane] = len(literals), count
    model.exactly(stretches, np.array(counts))
