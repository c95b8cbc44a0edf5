"""Exact counts against Graphillion, in one run and on one core. Needs `pip install graphillion`.

Graphillion is given the edges row by row along the board's shorter side, which is far quicker for
it than its default order, and clues as its linear constraints. Names as arguments choose boards;
`default-order` times the clued board in that order, where "inf" is over the limit.
"""

import sys
from itertools import product

from common import corpus_rows, print_header, print_row, timed, timed_within, use_one_core

import loopmodel

# A count that takes less than this in all is repeated, and its best time is taken.
SECONDS_OF_REPEATS = 1.0
DEFAULT_ORDER_LIMIT = 15


def graphillion_count(row, traversal="as-is"):
    from graphillion import GraphSet

    cells = [line.split() for line in row["text"].splitlines()[1:]]
    if len(cells[0]) > len(cells):
        cells = list(zip(*cells, strict=True))
    clues = {(r, c): clue for r, line in enumerate(cells) for c, clue in enumerate(line)}
    is_slitherlink = row["genre"] == "slitherlink"
    if is_slitherlink:
        points = set(product(range(len(cells) + 1), range(len(cells[0]) + 1)))
    else:
        points = {cell for cell, clue in clues.items() if clue == "-"}
    edges = [
        ((r, c), other)
        for r, c in sorted(points)
        for other in ((r, c + 1), (r + 1, c))
        if other in points
    ]
    GraphSet.set_universe(edges, traversal=traversal)
    numbers = [(sides(*at), (int(clue), int(clue))) for at, clue in clues.items() if clue.isdigit()]
    if not numbers:
        return GraphSet.cycles(is_hamilton=not is_slitherlink).len()
    degrees = dict.fromkeys(points, range(0, 3, 2))
    return GraphSet.graphs([[]], degrees, linear_constraints=numbers).len()


def sides(r, c):
    corners = (r, c), (r, c + 1), (r + 1, c + 1), (r + 1, c)
    return [(corners[side - 1], corners[side]) for side in range(4)]


def loopmodel_count(row, method):
    return loopmodel.count(loopmodel.parse(row["text"], row["genre"]), method=method)


def best_seconds(count, row, *arguments):
    times = []
    while sum(times) < SECONDS_OF_REPEATS and len(times) < 10:
        seconds, counted = timed(count, row, *arguments)
        if counted != row["count"]:
            sys.exit(f"{count.__name__} gives {counted} for {row['name']}, not {row['count']}")
        times.append(seconds)
    return min(times)


def main():
    use_one_core()
    print_header("Board", "Digits", "Graphillion", "`frontier`", "`auto`", "`auto` / Graphillion")
    for row in corpus_rows("counts.jsonl"):
        if row["name"] in sys.argv[1:] or not sys.argv[1:]:
            theirs = best_seconds(graphillion_count, row)
            ours = [best_seconds(loopmodel_count, row, method) for method in ("frontier", "auto")]
            seconds = (f"{each:.3f}" for each in (theirs, *ours))
            print_row(row["name"], len(str(row["count"])), *seconds, f"{ours[1] / theirs:.3g}")
    if "default-order" in sys.argv[1:]:
        (row,) = (row for row in corpus_rows("counts.jsonl") if row["why"] == "clues")
        seconds, _ = timed_within(DEFAULT_ORDER_LIMIT, lambda: graphillion_count(row, "greedy"))
        print(f"\nIn its default order, Graphillion takes {seconds:.1f} s for {row['name']}.")


if __name__ == "__main__":
    main()
