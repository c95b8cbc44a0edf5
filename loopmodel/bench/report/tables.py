"""The report's tables, as cells of text."""

from collections.abc import Iterable
from math import floor, log10
from typing import NamedTuple

from loopmodel.bench.report import notes
from loopmodel.bench.report.comparison import Comparison
from loopmodel.bench.report.scores import FORMULA_COUNTS, SEARCH_COUNTS, Score
from loopmodel.bench.report.speedups import SIGNIFICANCE, Speedup
from loopmodel.bench.results import FAILURES

# The first columns hold names, and the rest numbers.
NAME_COLUMNS = 2
_NOTHING = "–"


class Table(NamedTuple):
    heading: str
    titles: list[str]
    # Each block's lines share their first cell.
    blocks: list[list[list[str]]]
    notes: list[str]


def make_tables(comparison: Comparison, names: Iterable[str] | None = None) -> list[Table]:
    """Those that are named, or all, less any that would be empty."""
    tables = (_MAKERS[name](comparison) for name in names or _MAKERS)
    return [table for table in tables if any(table.blocks)]


def _times(comparison: Comparison) -> Table:
    scores = comparison.scores
    failures = [status for status in FAILURES if any(status in each.failures for each in scores)]
    spread = ["spread"] * any(each.runs > each.instances for each in scores)

    def line(score: Score) -> list[str]:
        # A penalty says nothing about a configuration that never ran.
        never_ran = score.failures.get("unsupported") == score.runs
        return [
            *_names(score),
            f"{score.instances_solved}/{score.instances}",
            three_digits(None if never_ran else score.par2),
            three_digits(score.median),
            *[_factor(score.spread)] * len(spread),
            *(str(score.failures.get(status, "")) for status in failures),
        ]

    titles = [comparison.by, "configuration", "solved", "PAR-2", "median", *spread, *failures]
    blocks = [list(map(line, block)) for block in comparison.blocks]
    return Table("Times", titles, blocks, list(notes.on_times(comparison)))


def _speedups(comparison: Comparison) -> Table:
    baseline = comparison.baseline.name if comparison.baseline else ""

    def line(found: Speedup) -> list[str]:
        interval = f"{three_digits(found.low)} to {three_digits(found.high)}"
        return [
            *map(comparison.marked_name, (baseline, found.config)),
            str(found.instances),
            _factor(found.speedup),
            _NOTHING if found.low is None else interval,
            f"{found.faster}:{found.slower}",
            str(found.penalised),
            _NOTHING if found.p is None else f"{found.p:.3f}" if found.p >= 0.001 else "< 0.001",
            _verdict(found),
        ]

    titles = ["baseline", "configuration", "instances", "speed-up", "interval", "faster:slower"]
    titles += ["penalised", "p", "verdict"]
    block = list(map(line, comparison.speedups))
    return Table("Speed-ups", titles, [block], list(notes.on_speedups()))


def _verdict(found: Speedup) -> str:
    """A few large losses can outweigh many small wins, so the interval must agree with the test."""
    if found.p is not None and found.p < SIGNIFICANCE and found.low and found.high:
        if found.low > 1:
            return "faster"
        if found.high < 1:
            return "slower"
    return "inconclusive"


def _counts(comparison: Comparison) -> Table:
    given = {name for score in comparison.scores for name in score.counts}
    names = [name for name in FORMULA_COUNTS + SEARCH_COUNTS if name in given]

    def line(score: Score) -> list[str]:
        counts = (score.counts.get(name) for name in names)
        return [*_names(score), *(_NOTHING if each is None else f"{each:,.0f}" for each in counts)]

    blocks = ([line(score) for score in block if score.counts] for block in comparison.blocks)
    titles = [comparison.by, "configuration", *names]
    return Table("Formulas and searches", titles, [*filter(None, blocks)], [*notes.on_counts()])


_MAKERS = {"times": _times, "speedups": _speedups, "counts": _counts}


def _names(score: Score) -> list[str]:
    return [score.group, score.config + " †" * (not score.complete) + " ‡" * bool(score.fallbacks)]


def _factor(factor: float | None) -> str:
    return _NOTHING if factor is None else f"{three_digits(factor)}×"


def three_digits(number: float | None) -> str:
    """Three significant digits, and never an exponent."""
    if number is None:
        return _NOTHING
    return f"{number:.{max(2 - floor(log10(max(number, 0.01))), 0)}f}"
