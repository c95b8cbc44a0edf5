"""A solution's numbers as a checker sees them."""

from loopmodel.puzzle.answer_layers import Numbers
from loopmodel.puzzle.solution import Cell, Solution


def written_numbers(solution: Solution) -> dict[Cell, int]:
    """The number in each cell that has one, however short or ragged the solution's rows are."""
    return Numbers.filled(solution.numbers or ())
