"""Whole processes: start-up, time limits, Ctrl-C, and oversized input."""

import argparse
import gzip
import os
import resource
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter, sleep

from checkout import add_baseline_option
from common import print_header, print_row, timed

from loopmodel.targets import backend_named

ROOT = Path(__file__).resolve().parents[1]
LOOPMODEL = [sys.executable, "-m", "loopmodel"]
SMALL = "https://puzz.link/p?slither/5/5/cbcbcddad"
# Without presolve, no solver finishes this one.
MUTILATED = "x" + "-" * 29 + ("\n" + "-" * 30) * 28 + "\n" + "-" * 29 + "x"
ENDLESS = [*LOOPMODEL, "solve", MUTILATED, "--genre", "simple-loop", "--no-presolve"]
OVERSIZED = {
    "a URL of 99999×99999": lambda: b"slither/99999/99999/",
    "a spaced grid of 30 million cells": lambda: (b"- " * 5500 + b"\n") * 5500,
    "a packed grid of 9 million cells": lambda: (b"-" * 3000 + b"\n") * 3000,
    "a grid of 1001×1000": lambda: (b"- " * 1000 + b"\n") * 1001,
    "a column of 1,500,000 cells": lambda: b"-\n" * 1_500_000,
    "JSON of 20 million lists": lambda: b'{"clues": [' + b"[]," * 20_000_000 + b"[]]}",
    "a graph of 10⁹ vertices": lambda: b"p edge 1000000000 1\ne 1 2\n",
    "a game ID of 1000×1000 dodecagons": lambda: b"1000x1000t13:a",
    "gzip that unpacks to 500 MB": lambda: gzip.compress(bytes(50_000_000)) * 10,
}


def seconds_of(command, expected_status=0, **keywords):
    started = perf_counter()
    finished = subprocess.run(command, capture_output=True, text=True, **keywords)
    if finished.returncode != expected_status:
        sys.exit(f"exit {finished.returncode}, not {expected_status}: {finished.stderr}")
    return perf_counter() - started


def start_up(checkouts, runs):
    """Each checkout runs from its own folder. Python keeps bytecode, as it does once installed."""
    commands = {
        "`import numpy, pysat.solvers`": [sys.executable, "-c", "import numpy, pysat.solvers"],
        "a small solve, from a URL": [*LOOPMODEL, "solve", SMALL],
        "a small solve, from a file": [*LOOPMODEL, "solve", ROOT / "examples" / "masyu.txt"],
    }
    print_header("CPU time, median", *(folder.name for folder in checkouts))
    with tempfile.TemporaryDirectory() as cache:
        changes = {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        environment = os.environ | changes | {"OPENBLAS_NUM_THREADS": "1"}
        for name, command in commands.items():
            turns = [
                [timed(seconds_of, command, cwd=folder, env=environment)[0] for folder in checkouts]
                for _ in range(1 + runs)
            ]
            medians = (median(times[1:]) for times in zip(*turns, strict=True))
            print_row(name, *(f"{1000 * seconds:.0f} ms" for seconds in medians))


def stopping():
    choices = [["--solver", solver] for solver in backend_named("sat").solvers()]
    choices.append(["--backend", "cpsat"])
    overruns = [seconds_of([*ENDLESS, *choice, "--time-limit", "1"], 3) - 1 for choice in choices]
    print_row(
        f"exit after `--time-limit`, worst of {len(choices)} solvers", f"{max(overruns):.2f} s"
    )
    print_row("exit after Ctrl-C, worst of the same", f"{max(map(interrupt, choices)):.2f} s")


def interrupt(choice):
    with subprocess.Popen([*ENDLESS, *choice]) as process:
        sleep(0.8)
        started = perf_counter()
        process.send_signal(signal.SIGINT)
        if process.wait() != 130:
            sys.exit(f"exit {process.returncode} after Ctrl-C")
    return perf_counter() - started


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))


def refusals():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "puzzle")
        for name, content in OVERSIZED.items():
            path.write_bytes(content())
            genre = ["--genre", "slitherlink"] if "graph" not in name else []
            seconds = seconds_of([*LOOPMODEL, "solve", path, *genre], 2, preexec_fn=cap_memory)
            print_row(f"refusing {name}, within 1 GB", f"{seconds:.2f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only-start-up", action="store_true")
    parser.add_argument("--runs", type=int, default=21, help="of each start-up")
    add_baseline_option(parser)
    arguments = parser.parse_args()
    start_up([ROOT, arguments.baseline.folder] if arguments.baseline else [ROOT], arguments.runs)
    if not arguments.only_start_up:
        print()
        print_header("What", "Wall time")
        refusals()
        stopping()


if __name__ == "__main__":
    main()
