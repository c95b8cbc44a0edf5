"""The CPU time and memory of a process and all that it starts."""

from contextlib import suppress
from time import perf_counter, process_time

import psutil

SAMPLE_SECONDS = 0.025
# Listing processes is slow on a busy host, and must not take more than this share of a core.
_SHARE_OF_A_CORE = 0.03


class ProcessTree:
    def __init__(self, pid: int, only_descendants: bool = False) -> None:
        """With `only_descendants`, the memory of the process itself is not counted."""
        self._root, self._only_descendants = psutil.Process(pid), only_descendants
        # Once seen, a process is followed even if its parent leaves it behind.
        self._descendants: set[psutil.Process] = set()
        self._listing_due = self._sample_due = perf_counter() + SAMPLE_SECONDS
        self.cpu_seconds = self.peak_mb = 0.0

    def sample_if_due(self) -> None:
        now = perf_counter()
        if now >= self._listing_due:
            self._list_descendants()
        if now >= self._sample_due:
            self._sample_due = now + SAMPLE_SECONDS
            self._sample()

    def sample_now(self) -> None:
        self._list_descendants()
        self._sample()

    def kill_descendants(self) -> None:
        """Killing the process group misses those that have made a group of their own."""
        for process in self._descendants:
            with suppress(psutil.Error):
                process.kill()

    def _list_descendants(self) -> None:
        before = process_time()
        self._descendants = {process for process in self._descendants if process.is_running()}
        with suppress(psutil.Error):
            self._descendants.update(self._root.children(recursive=True))
        self._listing_due = perf_counter() + (process_time() - before) / _SHARE_OF_A_CORE

    def _sample(self) -> None:
        cpu_seconds = resident = 0.0
        # A child's time passes to its parent as it ends, so parents are read first.
        for process in (self._root, *sorted(self._descendants, key=psutil.Process.create_time)):
            with suppress(psutil.Error), process.oneshot():
                times = process.cpu_times()
                cpu_seconds += (
                    times.user + times.system + times.children_user + times.children_system
                )
                if not (self._only_descendants and process is self._root):
                    resident += process.memory_info().rss
        self.cpu_seconds = max(self.cpu_seconds, cpu_seconds)
        self.peak_mb = max(self.peak_mb, resident / 2**20)
