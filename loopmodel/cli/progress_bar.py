"""A suite's progress on standard error: a bar on a terminal, and a few lines in a log."""

import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from time import monotonic
from typing import Self

from rich import progress
from rich.console import Console

from loopmodel.bench.names import printable
from loopmodel.bench.results import Row

_LOG_INTERVAL = 10.0


def tally(statuses: Iterable[str] | Counter[str]) -> str:
    return ", ".join(f"{count:,} {status}" for status, count in Counter(statuses).most_common())


class ProgressBar:
    def __init__(self, units: str = "runs") -> None:
        self._units = units
        self._live = sys.stderr.isatty()
        self._bar = progress.Progress(
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeElapsedColumn(),
            progress.TimeRemainingColumn(),
            progress.TextColumn("{task.description}"),
            console=Console(stderr=True),
            refresh_per_second=2,
            transient=True,
        )
        self._statuses: Counter[str] = Counter()
        self._due = monotonic() + _LOG_INTERVAL

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._live:
            self._bar.stop()

    def begin(self, done: Sequence[Row], total: int) -> None:
        self._statuses.update(row.status for row in done)
        self._total = total
        self._task = self._bar.add_task(tally(self._statuses), total=total, completed=len(done))
        if self._live:
            self._bar.start()

    def advance(self, row: Row) -> None:
        if row.status in ("crash", "wrong"):
            self.warn(f"{row.instance} with {row.config}: {row.status}: {row.message}")
        self.count(row.status)

    def count(self, status: str) -> None:
        self._statuses[status] += 1
        self._bar.update(self._task, advance=1, description=tally(self._statuses))
        if not self._live and monotonic() > self._due:
            self._due = monotonic() + _LOG_INTERVAL
            done = f"{self._statuses.total():,}/{self._total:,}"
            print(f"{done} {self._units}: {tally(self._statuses)}", file=sys.stderr, flush=True)

    def warn(self, message: str) -> None:
        print(f"loopmodel: {printable(message)}", file=sys.stderr, flush=True)
