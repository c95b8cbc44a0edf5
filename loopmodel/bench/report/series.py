"""Rows sorted by configuration and instance. The instance is the unit of every figure."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf
from statistics import fmean, median
from typing import Any

from loopmodel.bench.results import Row

# An instance's name and hash.
InstanceKey = tuple[str, str]
# The clocks' resolution, which keeps ratios finite.
_SHORTEST = 1e-6


@dataclass(frozen=True)
class Trial:
    """The runs of one configuration on one instance: one for each seed."""

    rows: Sequence[Row]
    clock: str

    def times(self, limit: float = inf, unanswered: float | None = None) -> list[float]:
        """With a run that has no answer within the limit, or its own, as twice that limit."""
        limit = min(limit, self.limit)
        penalty = 2 * limit if unanswered is None else unanswered
        return [
            max(row.seconds(self.clock), _SHORTEST)
            if row.answered and row.wall_seconds <= limit
            else penalty
            for row in self.rows
        ]

    @property
    def limit(self) -> float:
        return float(self.rows[0].settings["time_limit"])

    @cached_property
    def seconds(self) -> float:
        """The median over the seeds; infinite unless most of them have an answer."""
        return median(self.times(unanswered=inf))

    @property
    def solved(self) -> bool:
        return self.seconds < inf

    @cached_property
    def par2(self) -> float:
        return fmean(self.times())

    @property
    def is_unsupported(self) -> bool:
        return all(row.status == "unsupported" for row in self.rows)


@dataclass(frozen=True)
class Series:
    """The trials of one configuration."""

    name: str
    trials: Mapping[InstanceKey, Trial]

    @cached_property
    def rows(self) -> list[Row]:
        return [row for trial in self.trials.values() for row in trial.rows]

    @property
    def settings(self) -> dict[str, Any]:
        return self.rows[0].settings

    @property
    def seeds(self) -> list[int]:
        return sorted({row.seed for row in self.rows})


def sort_into_series(rows: Iterable[Row], clock: str) -> list[Series]:
    """Namesakes with other settings, or with an edited plug-in, are named by what differs."""
    by_name: dict[str, dict[str, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for row in rows:
        by_name[row.config][json.dumps(row.settings, sort_keys=True)].append(row)
    series = []
    for name in sorted(by_name):
        groups = list(by_name[name].values())
        for group in groups:
            details = _differences(group[0].settings, [other[0].settings for other in groups])
            for versions, same in _by_plug_in_versions(group).items():
                series.append(Series(",".join((name, *details, *versions)), _trials(same, clock)))
    return series


def _differences(settings: Mapping[str, Any], namesakes: Sequence[Mapping[str, Any]]) -> list[str]:
    return [
        f"{key}={value if isinstance(value, str) else json.dumps(value)}"
        for key, value in settings.items()
        if any(other.get(key) != value for other in namesakes)
    ]


def _by_plug_in_versions(rows: Sequence[Row]) -> dict[tuple[str, ...], list[Row]]:
    """A row that uses no edited plug-in belongs with every version."""

    def versions(row: Row) -> dict[str, str]:
        used = (row.plug_ins or {}).items()
        return {name: f"{name}={each.get('version')}+{each.get('source')}" for name, each in used}

    seen = defaultdict(set)
    for row in rows:
        for name, version in versions(row).items():
            seen[name].add(version)
    edited = [
        frozenset(version for name, version in versions(row).items() if len(seen[name]) > 1)
        for row in rows
    ]
    distinct = dict.fromkeys(edited)
    return {
        tuple(sorted(kind)): [row for row, own in zip(rows, edited, strict=True) if own <= kind]
        for kind in distinct
        if not any(kind < other for other in distinct)
    }


def _trials(rows: Iterable[Row], clock: str) -> dict[InstanceKey, Trial]:
    by_instance: dict[InstanceKey, dict[int, Row]] = defaultdict(dict)
    for row in rows:
        by_instance[row.instance, row.hash][row.seed] = row
    return {key: Trial(list(runs.values()), clock) for key, runs in by_instance.items()}
