"""Naked and hidden singles."""

from loopmodel.genres.sudoku.candidates import (
    Candidates,
    Elimination,
    Layout,
    Single,
    Unit,
    eliminate,
)
from loopmodel.puzzle.solution import Cell


def singles(layout: Layout, candidates: Candidates) -> list[Single]:
    """One pass over the grid. Each step holds once those before it have been applied."""
    left = dict(candidates)
    steps = []

    def place(cell: Cell, digit: int, unit: Unit | None) -> None:
        peers = {peer for own in layout.units_of(cell) for peer in layout.units[own]} - {cell}
        eliminations = [Elimination(cell, other) for other in left[cell] - {digit}]
        eliminations += [Elimination(peer, digit) for peer in peers if digit in left[peer]]
        if eliminations:
            eliminate(left, eliminations)
            steps.append(Single(cell, digit, unit, sorted(eliminations)))

    for cell in candidates:
        if len(left[cell]) == 1:
            place(cell, min(left[cell]), None)
    for unit, cells in layout.units.items():
        for digit in range(1, layout.side + 1):
            places = [cell for cell in cells if digit in left[cell]]
            if len(places) == 1 and len(left[places[0]]) > 1:
                place(places[0], digit, unit)
    return steps
