import pytest

import loopmodel


@pytest.mark.parametrize("encoding", ["circuit", "lazy"])
def test_batches_yield_each_solution_once(encoding):
    found = list(loopmodel.solutions(loopmodel.parse("slither/3/3/"), "cpsat", encoding))
    assert len(found) == len(set(found)) == 213


def test_several_workers_count_the_same():
    assert len(list(loopmodel.solutions(loopmodel.parse("slither/2/2/"), "cpsat", workers=2))) == 13


def test_a_limit_among_the_options_gives_unknown():
    puzzle = loopmodel.parse("slither/5/5/cbcbcddad")
    assert loopmodel.solve(puzzle, "cpsat", options={"max_time_in_seconds": 0}).status == "unknown"
