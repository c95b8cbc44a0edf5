"""Crossing instances with configurations, and running what the results file still lacks."""

from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple, Protocol

from loopmodel.bench.claims import contradictions
from loopmodel.bench.configuration import Configuration
from loopmodel.bench.instances import Instance
from loopmodel.bench.job import Job
from loopmodel.bench.journal import Journal
from loopmodel.bench.results import Row
from loopmodel.bench.runners import Measured, Outcome

# Runs jobs somewhere, and gives each with its outcome as it finishes.
Executor = Callable[[Sequence[Job]], Generator[tuple[Job, Outcome], None, None]]


class Observer(Protocol):
    def begin(self, done: Sequence[Row], total: int) -> None: ...
    def advance(self, row: Row) -> None: ...
    def warn(self, message: str) -> None: ...


class Summary(NamedTuple):
    """`rows` are those of the jobs that were asked for, old and new."""

    rows: list[Row]
    resumed: int
    lost: int
    contradictions: list[str]


def cross(instances: Iterable[Instance], configurations: Sequence[Configuration]) -> list[Job]:
    """Configurations take turns, so that drift hits all alike and a partial file is fair."""
    jobs = (
        Job(instance, configuration, seed)
        for instance in instances
        for configuration in configurations
        for seed in configuration.seeds
    )
    return list({job.key: job for job in jobs}.values())


def run_jobs(jobs: Sequence[Job], path: Path, execute: Executor, observer: Observer) -> Summary:
    with closing(Journal(path, observer.warn)) as journal:
        done = {row.key: row for row in journal.results.rows}
        rows = [done[job.key] for job in jobs if job.key in done]
        resumed = len(rows)
        observer.begin(rows, len(jobs))
        if pending := [job for job in jobs if job.key not in done]:
            with closing(execute(pending)) as outcomes:
                for job, outcome in outcomes:
                    if isinstance(outcome, Measured):
                        journal.add(*outcome)
                        rows.append(outcome.row)
                        observer.advance(outcome.row)
                    else:
                        run = f"{job.instance.name} with {job.configuration.name}"
                        observer.warn(f"no row for {run}: {outcome}")
        journal.follow_edits()
        return Summary(rows, resumed, len(jobs) - len(rows), contradictions(journal.results.rows))
