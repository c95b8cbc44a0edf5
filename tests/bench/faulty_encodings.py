"""A plug-in whose encodings misbehave in every way that a benchmark must survive."""

import os
import resource
import subprocess
import sys
import time
from pathlib import Path

from loopmodel.lowering.encodings.encoding import ENCODINGS, Encoding, register_encoding
from loopmodel.model import FALSE, SingleCycle


def faulty(misbehave):
    @register_encoding(Encoding(misbehave.__name__, "", complete=False)).lowers(SingleCycle)
    def lower(model, cycle):
        misbehave(model)
        return ENCODINGS.get("lazy").lowerings[SingleCycle](model, cycle)


def in_another_group(code):
    child = subprocess.Popen([sys.executable, "-S", "-c", code], start_new_session=True)
    with Path("pids").open("a") as pids:
        print(os.getpid(), child.pid, file=pids)
    return child


@faulty
def hangs(model):
    in_another_group("while True: pass").wait()


@faulty
def eats(model):
    # Neither child is over the limit by itself.
    code = "import time; held = b'x' * 90_000_000; time.sleep(60)"
    for child in [in_another_group(code), in_another_group(code)]:
        child.wait()


@faulty
def aborts(model):
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    os.write(2, b"assertion failed")
    os.abort()


@faulty
def raises(model):
    raise ZeroDivisionError("a bug")


@faulty
def overconstrains(model):
    model.clause(FALSE)


@faulty
def forgets(model):
    model.counts.clear()


@faulty
def imports(model):
    import slow_module  # noqa: F401


@faulty
def waits(model):
    """Takes one of the files named pass-*, and waits while there is none."""
    while True:
        for ticket in Path().glob("pass-*"):
            try:
                return ticket.unlink()
            except FileNotFoundError:
                continue
        Path(f"waiting-{os.getpid()}").touch()
        time.sleep(0.02)


register_encoding(Encoding("partial", "", fallback=None))
