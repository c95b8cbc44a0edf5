"""Running work in a child process, which can be stopped at any moment.

Several solvers cannot be interrupted, and none lets Python run while it works. So a time limit,
a progress line and a prompt Ctrl-C all need the solver to be in another process.
"""

import fcntl
import os
import pickle
import select
import signal
import struct
import sys
import tempfile
import threading
import traceback
import warnings
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, suppress
from time import perf_counter
from typing import Any, NoReturn, TypeVar

from loopmodel.errors import (
    InternalError,
    LoopmodelError,
    SolverError,
    TimeLimitError,
    system_failure,
)

Item = TypeVar("Item")
Notify = Callable[[Any], None]

_HEADER = struct.Struct("Q")
_TICK_SECONDS = 0.2

_is_child = False


def feels_ctrl_c() -> bool:
    """Only the main thread does, and not in a child, which has left the terminal's group."""
    return not _is_child and threading.current_thread() is threading.main_thread()


def isolated(
    produce: Callable[[Notify], Iterator[Item]],
    deadline: float | None = None,
    on_note: Notify = lambda note: None,
    on_tick: Callable[[], None] = lambda: None,
    tick_seconds: float = _TICK_SECONDS,
) -> Generator[Item, Any, None]:
    """Yield what `produce` yields in a child process, which works only while an item is awaited.

    What is sent to this generator is sent to that one, and what `produce` passes to its argument
    reaches `on_note` here. At the deadline, a reading of `perf_counter`, TimeLimitError is raised.
    However this ends, the child is killed with all that it started, and its temporary files are
    removed.
    """
    with ExitStack() as cleanup:
        scratch = tempfile.TemporaryDirectory(prefix="loopmodel-", ignore_cleanup_errors=True)
        child = _Child(produce, cleanup.enter_context(scratch))
        cleanup.callback(child.end)
        while True:
            kind, value = child.receive(deadline, on_tick, tick_seconds)
            if kind == "note":
                on_note(value)
            elif kind == "item":
                child.resume((yield value))
            elif kind == "error":
                raise value
            else:
                return


def run_isolated(work: Callable[[], Item], time_limit: float | None = None) -> Item:
    """The value of `work`, computed in a child process within the time limit."""
    deadline = None if time_limit is None else perf_counter() + time_limit
    (value,) = isolated(lambda notify: iter([work()]), deadline)
    return value


class _Child:
    def __init__(self, produce: Callable[[Notify], Iterator[Any]], scratch: str) -> None:
        self._messages, send = os.pipe()
        requests, self._request = os.pipe()
        lifeline, self._lifeline = os.pipe()
        with warnings.catch_warnings():
            # The threads that Python warns of are NumPy's idle pool, or a notebook's.
            warnings.simplefilter("ignore", DeprecationWarning)
            self._pid = os.fork()
        if not self._pid:
            self._close_pipes()
            _serve(produce, scratch, send, requests, lifeline)
        # Both sides make the group, since either may get there first.
        with suppress(OSError):
            os.setpgid(self._pid, self._pid)
        for descriptor in (send, requests, lifeline):
            os.close(descriptor)

    def receive(
        self, deadline: float | None, on_tick: Callable[[], None], tick_seconds: float
    ) -> tuple[str, Any]:
        poll = select.poll()
        poll.register(self._messages, select.POLLIN)
        while True:
            on_tick()
            left = tick_seconds if deadline is None else deadline - perf_counter()
            if left <= 0:
                raise TimeLimitError("the time limit was reached")
            if poll.poll(1000 * min(left, tick_seconds)):
                (size,) = _HEADER.unpack(self._read(_HEADER.size))
                message: tuple[str, Any] = pickle.loads(self._read(size))
                return message

    def resume(self, request: object) -> None:
        unsent = memoryview(pickle.dumps(request))
        with suppress(BrokenPipeError):
            while unsent:
                unsent = unsent[os.write(self._request, unsent) :]

    def end(self) -> None:
        self._kill()
        self._close_pipes()

    def _read(self, size: int) -> bytearray:
        data = bytearray()
        while len(data) < size:
            if not (chunk := os.read(self._messages, min(size - len(data), 2**16))):
                code = self._kill()
                cause = signal.strsignal(-code) if code < 0 else f"exit status {code}"
                raise SolverError(f"the solver's process died ({cause})")
            data += chunk
        return data

    def _kill(self) -> int:
        pid, self._pid = self._pid, 0
        if pid:
            with suppress(OSError):
                os.killpg(pid, signal.SIGKILL)
            with suppress(ChildProcessError):
                return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        return 0

    def _close_pipes(self) -> None:
        for descriptor in (self._messages, self._request, self._lifeline):
            os.close(descriptor)


def _serve(
    produce: Callable[[Notify], Iterator[Any]],
    scratch: str,
    messages: int,
    requests: int,
    lifeline: int,
) -> NoReturn:
    """The child's whole life."""

    def send(kind: str, value: Any) -> None:
        data = pickle.dumps((kind, value))
        pipe.write(_HEADER.pack(len(data)) + data)
        pipe.flush()

    def items() -> Generator[Any, Any, None]:
        yield from produce(lambda note: send("note", note))

    try:
        pipe, inbox = os.fdopen(messages, "wb"), os.fdopen(requests, "rb")
        _detach(scratch, lifeline)
        work, request = items(), None
        while True:
            send("item", work.send(request))
            request = pickle.load(inbox)
    except StopIteration:
        send("end", None)
    except LoopmodelError as error:
        send("error", error)
    except MemoryError:
        send("error", SolverError("the solver ran out of memory"))
    except OSError as error:
        send("error", system_failure(error))
    except Exception:
        send("error", InternalError(traceback.format_exc()))
    finally:
        os._exit(0)


def _detach(scratch: str, lifeline: int) -> None:
    global _is_child
    _is_child = True
    os.setpgid(0, 0)
    # If the parent is killed outright the lifeline closes, and SIGIO ends this whole group.
    signal.signal(signal.SIGIO, signal.SIG_DFL)
    fcntl.fcntl(lifeline, fcntl.F_SETOWN, -os.getpid())
    fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)
    tempfile.tempdir = os.environ["TMPDIR"] = scratch
    # Whatever a solver prints must not mix with the results.
    with suppress(OSError):
        os.dup2(2, 1)
    sys.stdout = sys.stderr
