"""A line on standard error that shows a long search to be alive."""

import sys
from typing import Self

from loopmodel.targets import Stats

_QUIET_SECONDS = 1.5
_TERMINAL_INTERVAL, _LOG_INTERVAL = 0.2, 10.0
_ERASE_LINE = "\r\x1b[K"


class Progress:
    """A search's watcher. On a terminal the line is rewritten; in a log, lines are few."""

    def __init__(self) -> None:
        self.solutions = 0
        self.percent_swept: int | None = None
        self._live = sys.stderr.isatty()
        self._due = _QUIET_SECONDS

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._erase()

    def say(self, message: str) -> None:
        self._erase()
        print(f"loopmodel: {message}", file=sys.stderr)

    def _erase(self) -> None:
        if self._live and self._due > _QUIET_SECONDS:
            print(_ERASE_LINE, end="", file=sys.stderr, flush=True)

    def __call__(self, stats: Stats) -> None:
        if stats.total_seconds < self._due:
            return
        self._due = stats.total_seconds + (_TERMINAL_INTERVAL if self._live else _LOG_INTERVAL)
        state = f"round {stats.rounds:,}, {stats.cuts:,} cuts" if stats.rounds else "compiling"
        if self.percent_swept is not None:
            state = f"{self.percent_swept}% swept"
        found = f", {self.solutions:,} solutions" if self.solutions else ""
        line = f"{stats.total_seconds:.0f} s: {state}{found}"
        print(
            _ERASE_LINE + line if self._live else line + "\n", end="", file=sys.stderr, flush=True
        )
