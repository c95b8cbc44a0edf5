from math import sqrt
from random import Random

import pytest

from loopmodel.bench.report.comparison import Comparison
from loopmodel.bench.report.speedups import holm
from loopmodel.bench.results import Results, Row
from tests.bench.rows import row


def suite(config, times, **rest):
    return [row(config, f"p{number}", seconds, **rest) for number, seconds in enumerate(times)]


def comparisons(report, rows):
    found = report(rows, "--baseline", "base", "--json").json["comparisons"]
    return {each["config"]: each for each in found}


def test_the_speed_up_and_its_test_match_figures_worked_out_by_hand(report):
    ratios = (1.5, 2, 2.5, 3, 4, 6)
    rows = suite("base", ratios) + suite("quick", [1] * 6)
    (found,) = comparisons(report, rows).values()
    assert found["speedup"] == pytest.approx(540 ** (1 / 6))
    assert 1.5 < found["low"] < found["speedup"] < found["high"] < 6
    # Of the 64 ways to sign six ranks, two are as one-sided.
    assert (found["instances"], found["p"]) == (6, 2 / 64)
    assert "| faster |" in report(rows, "--baseline", "base").out.replace("  ", " ")
    assert (
        "slower |" in report(rows, "--baseline", "quick", "--table", "speedups").out.split("\n")[2]
    )

    with_twin = comparisons(report, rows + suite("twin", ratios))
    assert with_twin["quick"]["p"] == 4 / 64
    assert [with_twin["twin"][key] for key in ("speedup", "low", "high", "p")] == [1, 1, 1, 1]


def test_more_seeds_are_not_more_instances(report):
    rows = [
        each
        for seed in range(20)
        for each in suite("base", (2, 3, 4), seed=seed) + suite("quick", (1, 1, 1), seed=seed)
    ]
    found = comparisons(report, rows)["quick"]
    assert (found["instances"], found["p"]) == (3, 2 / 8)


def test_holms_correction():
    assert holm([0.04, 0.01, 0.03, 0.9]) == pytest.approx([0.09, 0.04, 0.09, 0.9])


def test_how_runs_with_no_answer_enter(report):
    rows = [
        *(row("base", "p", 10, status="timeout"), row("rival", "p", 5, limit=100)),
        *(row("base", "q", 2), row("rival", "q", 1, limit=100)),
        # Neither solves it within the lower limit.
        *(row("base", "r", 10, status="timeout"), row("rival", "r", 50, limit=100)),
        *(row("base", "s", 1), row("rival", "s", 0, status="unsupported", limit=100)),
        *(row("base", "t", 1), row("alone", "t", 2), row("apart", "u", 1)),
    ]
    found = comparisons(report, rows)
    assert found["rival"]["speedup"] == pytest.approx(sqrt(20 / 5 * 2))
    assert (found["rival"]["instances"], found["rival"]["penalised"]) == (2, 1)
    assert [found["alone"][key] for key in ("speedup", "low", "p")] == [0.5, None, None]
    assert (found["apart"]["instances"], found["apart"]["speedup"]) == (0, None)
    assert "twice the lower" in report(rows, "--baseline", "base").out


def share_called_different(factor, repeats):
    """Of benchmarks of one configuration under three names, the last slowed by a factor."""
    random, called = Random(0), 0
    for _ in range(repeats):
        rows = []
        for instance in range(16):
            difficulty = random.lognormvariate(0, 1.5)
            for name, slowed in (("base", 1), ("twin", 1), ("other", factor)):
                # What else the host is doing hits all the seeds of an instance alike.
                load = random.lognormvariate(0, 0.2)
                for seed in range(3):
                    seconds = difficulty * slowed * load * random.lognormvariate(0, 0.3)
                    status = "solved" if seconds < 10 else "timeout"
                    record = row(name, f"p{instance}", min(seconds, 10), status=status, seed=seed)
                    rows.append(Row(**{k: record[k] for k in record.keys() & Row.__annotations__}))
        found = Comparison(Results(rows), baseline="base").speedups
        called += any(each.p < 0.05 for each in found)
    return called / repeats


def test_the_same_configuration_under_other_names_is_seldom_called_different():
    assert share_called_different(factor=1, repeats=100) <= 0.08
    assert share_called_different(factor=2, repeats=10) >= 0.9
