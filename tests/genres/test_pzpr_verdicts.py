"""The checkers and the models against the verdicts in pzprjs's own test suite."""

import loopmodel
from loopmodel.puzzle.solution import Solution, essentials
from tests.corpus import corpus_rows


def rows():
    return corpus_rows("pzpr-verdicts.jsonl")


def test_a_checker_accepts_just_what_pzprjs_does():
    assert rows()
    for row in rows():
        puzzle = loopmodel.parse(row["url"])
        assert puzzle.genre == row["genre"]
        assert bool(loopmodel.check(puzzle, row["solution"])) == (row["fault"] is None), row


def test_a_model_has_the_solution_that_pzprjs_accepts():
    for row in rows():
        if row["fault"] is None:
            found = map(essentials, loopmodel.solutions(loopmodel.parse(row["url"])))
            assert essentials(Solution.from_dict(row["solution"])) in found, row["url"]
