"""The oracle against numbers that are known, on boards too large to try every drawing."""

import pytest

import loopmodel
from loopmodel import modelling as lm
from loopmodel.checking.brute_force import TooLargeError, brute_force
from loopmodel.puzzle.solution import Marks


class CheckerOnly(lm.GridPuzzle):
    genre = "checker-only"

    def rules(self, model):
        raise AssertionError("brute force asked for the model")

    def faults(self, solution):
        if not self.accepts(solution, lm.Drawing(solution.edges)):
            yield lm.Fault("wrong", "this is wrong")


def board(rows, columns, accepts, **methods):
    genre = type("Genre", (CheckerOnly,), {"accepts": staticmethod(accepts), **methods})
    return genre(rows, columns)


def test_the_cycles_of_a_grid():
    # OEIS A140517.
    assert len(brute_force(board(4, 4, lambda _, lines: not any(lines.loop_faults())))) == 213


def test_the_paths_between_opposite_corners():
    # OEIS A007764.
    assert len(brute_force(loopmodel.parse("1---\n----\n----\n---1", "numberlink"))) == 184


def test_several_loops():
    def covers(_, lines):
        return all(len(lines.neighbours(divmod(cell, 4))) == 2 for cell in range(16))

    # OEIS A003693.
    assert len(brute_force(board(4, 4, covers))) == 18


def test_loops_that_cross():
    def crosses_once(_, lines):
        degrees = [len(lines.neighbours(divmod(cell, 3))) for cell in range(9)]
        return sorted(degrees) == [0, 0, 2, 2, 2, 2, 2, 2, 4]

    assert len(brute_force(board(3, 3, crosses_once), exhaustive=0)) == 2


def test_a_small_board_has_every_drawing_tried_even_off_its_rim():
    def capacity(puzzle, edge):
        return 2 * (edge == ((-1, 0), (0, 0))) or lm.GridPuzzle.capacity(puzzle, edge)

    assert len(brute_force(board(2, 2, lambda *_: True, capacity=capacity))) == 3 * 2**4


def test_shading_alone():
    methods = {"capacity": lambda *_: 0, "may_shade": lambda *_: True}
    puzzle = board(3, 3, lambda solution, _: len(solution.shaded or ()) == 4, **methods)
    assert len(brute_force(puzzle, exhaustive=0)) == 126
    assert len(brute_force(puzzle.with_marks(Marks(shaded=((0, 0),))))) == 56


def test_symbols_from_an_alphabet():
    puzzle = board(2, 2, lambda solution, _: len(set(solution.grid)) == 2, capacity=lambda *_: 0)
    assert len(brute_force(puzzle, alphabet="ab")) == 12


def test_a_checker_that_overlooks_a_dead_end_is_found_out():
    def has_a_square(solution, lines):
        return len(lines.loop_edges()) == 4 and len(solution.edges) <= 5

    assert {len(found.edges) for found in brute_force(board(3, 4, has_a_square))} == {4, 5}


def test_a_board_too_large_is_refused():
    with pytest.raises(TooLargeError, match="more than 1,000 drawings"):
        brute_force(board(6, 6, lambda *_: False), most=1000)
