"""How far a drawn line runs straight, and how long it stays in a region."""

from collections.abc import Sequence

from loopmodel.checking.drawing import Drawing
from loopmodel.puzzle.clues import Direction
from loopmodel.puzzle.solution import Cell, Edge, edge_between

_DIRECTIONS = {direction.step: direction for direction in Direction}


def straight_arms(drawing: Drawing, point: Cell) -> dict[Direction, list[Edge]]:
    """For each way that a line leaves the point, its edges as far as it runs straight."""
    arms = {}
    for row, column in drawing.neighbours(point):
        down, right = row - point[0], column - point[1]
        arm, here, ahead = [], point, (row, column)
        while drawing.joins(here, ahead):
            arm.append(edge_between(here, ahead))
            here, ahead = ahead, (ahead[0] + down, ahead[1] + right)
        arms[_DIRECTIONS[down, right]] = arm
    return arms


def region_visits(
    drawing: Drawing, region: Sequence[Cell], walls: Sequence[Edge] = ()
) -> list[list[Cell]]:
    """The cells of each visit to a region, the longest first. To cross a wall ends a visit."""
    cells = set(region)
    inner = [edge for edge in drawing.edges_at(*region) if cells.issuperset(edge)]
    within = Drawing([edge for edge in inner if edge not in walls])
    alone = [[cell] for cell in region if drawing.visits(cell) and not within.visits(cell)]
    return [sorted(cells.intersection(group)) for group in within.groups()] + alone
