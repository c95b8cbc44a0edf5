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


@pytest.mark.parametrize(
    "option", ["num_search_workers=2", "max_time_in_seconds=-1", "nosuch=1", "random_seed=x"]
)
def test_a_bad_option_is_bad_input(run, option):
    outcome = run("solve", "slither/2/2/3i", "--backend", "cpsat", "--option", option)
    assert (outcome.status, outcome.out) == (2, "")
    assert option.partition("=")[0] in outcome.err


def test_effort_is_counted():
    stats = loopmodel.solve(
        loopmodel.parse("slither/6/6/"), "cpsat", "labelling", unique=True
    ).stats
    assert stats["decisions"] > 0
    assert stats["conflicts"] >= 0
