"""Hamiltonian cycles: FHCP graphs, cubic graphs, and large graphs and boards made on the spot.

Each solve has a process of its own on one core, and is limited and timed in CPU seconds. The time
covers presolve, encoding, search and checking, but not reading the file.
"""

import argparse
import json
import re
import sys
from itertools import combinations
from pathlib import Path
from random import Random

import numpy as np
from checkout import in_checkout
from common import CORPUS, corpus_rows, print_header, print_row, seconds_to_solve, use_one_core

import loopmodel

SETTINGS = ("limit", "backend", "encoding", "solver", "seed", "presolve")


def fhcp(arguments):
    """The files named graphN.col or graphN.col.gz in a folder, or a sample of them."""
    paths = {
        int(re.sub(r"\D", "", path.name)): path for path in arguments.folder.glob("graph*.col*")
    }
    if not paths:
        sys.exit(f"there are no graphs in {arguments.folder}")
    numbers = sorted(number for number in paths if re.search(arguments.only, str(number)))
    if arguments.sample:
        numbers = sorted(Random(0).sample(numbers, arguments.sample))
    for number in numbers:
        yield {"name": f"FHCP {number}", "path": str(paths[number].resolve())}


def cubic(arguments):
    return corpus_rows("cubic-graphs.jsonl")


def sheehan(size):
    """The densest graph with just one Hamiltonian cycle: ⌊n²/4⌋ + 1 edges."""
    ring = [(vertex, (vertex + 1) % size) for vertex in range(size)]
    chords = [(odd, later) for odd in range(1, size, 2) for later in range(odd + 2, size)]
    return ring + chords


def planted(size, edge_count):
    """A ring under random edges, some of which coincide."""
    ring = np.column_stack((np.arange(size), np.roll(np.arange(size), 1)))
    return np.concatenate((ring, np.random.default_rng(0).integers(size, size=(edge_count, 2))))


def shuffled_graph(name, edges):
    size = int(np.max(edges)) + 1
    ends = np.random.default_rng(0).permutation(size)[np.array(edges)] + 1
    graph = {"genre": "hamiltonian-cycle", "vertices": size, "edges": ends.tolist()}
    return {"name": f"{name}, {size:,} vertices", "text": json.dumps(graph)}


def made(arguments):
    yield shuffled_graph("Sheehan's graph", sheehan(824))
    yield shuffled_graph("complete", list(combinations(range(584), 2)))
    yield shuffled_graph("random, dense", planted(1000, 210_000))
    yield shuffled_graph("random, degree 34", planted(10_000, 160_000))
    yield shuffled_graph("random, degree 4", planted(2000, 2000))
    for side in (50, 100):
        text = ("- " * side + "\n") * side
        yield {"name": f"blank Simple Loop, {side}×{side}", "text": text, "genre": "simple-loop"}


def seconds(case, settings):
    if "path" in case:
        puzzle = loopmodel.load(case["path"])
    else:
        puzzle = loopmodel.parse(case["text"], case.get("genre"))
    expected = "solved" if case.get("solvable", True) else "unsolvable"
    return seconds_to_solve(puzzle, expected=expected, **settings)


def compare(cases, checkouts, settings):
    limit, rows = settings["limit"], []
    print_header("Graph", *(f"{version}, CPU s" for version in checkouts))
    for case in cases:
        rows.append([in_checkout(each, seconds, case, settings) for each in checkouts.values()])
        cells = (f"{each:.2f}" if each <= limit else f"over {limit:g}" for each in rows[-1])
        print_row(case["name"], *cells)

    limits = [each for each in (1, 2, 5, 10, 60) if each < limit] + [limit]
    print()
    print_header(f"Settled, of {len(rows)}", *(f"in {each:g} s" for each in limits))
    for version, times in zip(checkouts, np.transpose(rows), strict=False):
        print_row(version, *(np.count_nonzero(times <= each) for each in limits))


def main():
    suites = {"fhcp": fhcp, "cubic": cubic, "made": made}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suite", choices=suites)
    parser.add_argument("--baseline", type=Path, help="a checkout of the release to compare with")
    parser.add_argument("--folder", type=Path, default=CORPUS / "graphs", help="of FHCP graphs")
    parser.add_argument("--only", default="", help="a pattern for the numbers of FHCP graphs")
    parser.add_argument("--sample", type=int, help="how many of those to draw, with a fixed seed")
    parser.add_argument("--limit", type=float, default=10, help="CPU seconds for each graph")
    parser.add_argument("--backend", default="sat")
    parser.add_argument("--encoding")
    parser.add_argument("--solver")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--presolve", action=argparse.BooleanOptionalAction, default=True)
    arguments = parser.parse_args()
    checkouts = {"this": Path(loopmodel.__file__).parents[1]}
    if arguments.baseline:
        checkouts["baseline"] = arguments.baseline
    use_one_core()
    settings = {name: getattr(arguments, name) for name in SETTINGS}
    compare(suites[arguments.suite](arguments), checkouts, settings)


if __name__ == "__main__":
    main()
