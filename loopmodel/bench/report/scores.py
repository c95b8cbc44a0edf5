"""The figures of one configuration on one group of instances."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import inf
from statistics import fmean, median

from loopmodel.bench.report.series import Trial
from loopmodel.bench.results import FAILURES, Row

FORMULA_COUNTS = ("variables", "constraints")
SEARCH_COUNTS = ("rounds", "cuts", "conflicts", "decisions")


@dataclass(frozen=True)
class Score:
    """docs/benchmarking.md says what each field means."""

    group: str
    config: str
    instances: int
    instances_solved: int
    runs: int
    solved: int
    complete: bool
    par2: float
    median: float | None
    spread: float | None
    failures: dict[str, int]
    counts: dict[str, float]
    fallbacks: dict[str, int]


def score(group: str, config: str, trials: Sequence[Trial], complete: bool) -> Score:
    rows = [row for trial in trials for row in trial.rows]
    statuses = Counter(row.status for row in rows)
    middle = median(trial.seconds for trial in trials)
    repeated = [each.times() for each in trials if each.solved and len(each.rows) > 1]
    counts = {name: _median_count(trials, name) for name in FORMULA_COUNTS + SEARCH_COUNTS}
    return Score(
        group,
        config,
        instances=len(trials),
        instances_solved=sum(trial.solved for trial in trials),
        runs=len(rows),
        solved=sum(row.answered for row in rows),
        complete=complete,
        par2=fmean(trial.par2 for trial in trials),
        median=None if middle == inf else middle,
        spread=_median(max(times) / min(times) for times in repeated),
        failures={status: statuses[status] for status in FAILURES if statuses[status]},
        counts={name: count for name, count in counts.items() if count is not None},
        fallbacks=dict(Counter(filter(None, map(_fallback, trials)))),
    )


def _median_count(trials: Sequence[Trial], name: str) -> float | None:
    return _median(_median(_count(row, name) for row in trial.rows) for trial in trials)


def _count(row: Row, name: str) -> float | None:
    """A formula has a size once it is made; a search has a cost only if it has ended."""
    count = row.stats.get(name) if row.stats or row.is_of_peer else getattr(row, name, None)
    if not isinstance(count, int | float):
        return None
    return (count or None) if name in FORMULA_COUNTS else count if row.answered else None


def _median(values: Iterable[float | None]) -> float | None:
    given = [value for value in values if value is not None]
    return median(given) if given else None


def _fallback(trial: Trial) -> str | None:
    """The encoding that ran in place of the one that was asked for. `auto` asks for none."""
    for row in trial.rows:
        asked, used = row.settings.get("encoding"), row.stats.get("encoding_used")
        if used and asked not in (None, "auto", used):
            return str(used)
    return None
