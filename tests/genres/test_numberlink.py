"""The guidance for large boards must neither lose a solution nor add one."""

from itertools import islice
from random import Random

import pytest

import loopmodel
from loopmodel.checking.brute_force import brute_force
from loopmodel.genres.numberlink import Numberlink
from loopmodel.puzzle.solution import essentials


def random_board(random, rows, columns, pairs):
    clues = [*range(1, pairs + 1)] * 2 + [None] * (rows * columns - 2 * pairs)
    random.shuffle(clues)
    return Numberlink(rows, columns, ["full"] * (random.random() < 0.2), clues=clues)


def all_lines(puzzle, backend="sat"):
    return sorted(solution.edges for solution in loopmodel.solutions(puzzle, backend))


@pytest.mark.parametrize("backend", ["sat", "cpsat"])
def test_guided_solutions_are_those_of_brute_force(monkeypatch, backend):
    monkeypatch.setattr(Numberlink, "small_board", 0)
    random = Random(1)
    for puzzle in (Numberlink.sample(random) for _ in range(12)):
        found = [essentials(solution) for solution in loopmodel.solutions(puzzle, backend)]
        assert len(found) == len(set(found))
        assert set(found) == brute_force(puzzle), puzzle


def test_guidance_changes_no_count(monkeypatch):
    random = Random(2)
    boards = [random_board(random, *random.sample((4, 5), 2), 3) for _ in range(60)]
    expected = [all_lines(puzzle) for puzzle in boards]
    assert {min(len(lines), 2) for lines in expected} == {0, 1, 2}
    monkeypatch.setattr(Numberlink, "small_board", 0)
    assert [all_lines(puzzle) for puzzle in boards] == expected


def test_a_filled_solution_is_no_proof_of_uniqueness(monkeypatch):
    monkeypatch.setattr(Numberlink, "small_board", 0)
    puzzle = loopmodel.parse("3 - - - 2\n- - 2 1 -\n- 1 - - -\n- - - - 3", "numberlink")
    result = loopmodel.solve(puzzle, unique=True)
    assert len({cell for edge in result.solution.edges for cell in edge}) == 20
    assert result.unique is False
    assert len(all_lines(puzzle)) == 7


def test_a_board_that_cannot_be_filled_is_still_solved():
    puzzle = loopmodel.parse("1 1" + " -" * 5 + "\n- - - - - - -" * 6, "numberlink")
    assert len({solution.edges for solution in islice(loopmodel.solutions(puzzle), 5)}) == 5


def test_a_stray_loop_is_no_second_solution():
    puzzle = loopmodel.parse("1 1 - -\n2 2 - -\n5 5 3 4\n6 6 3 4", "numberlink")
    assert len(all_lines(puzzle)) == 1


@pytest.mark.parametrize(
    ("grid", "message"),
    [("1 - 1\n- 2 -", r"the 2 at \(1, 1\) stands once"), ("1 1 -\n1 1 -", "stands 4 times")],
)
def test_a_number_must_stand_twice(grid, message):
    with pytest.raises(loopmodel.InputError, match=message):
        loopmodel.parse(grid, "numberlink")
