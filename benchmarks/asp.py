"""The asp back end on drafts, and on published puzzles beside noqx's hand-written programs.

Both look for two solutions, with the same clingo on one core. Times are CPU seconds.
"""

import argparse
import sys
from importlib import import_module
from pathlib import Path
from statistics import geometric_mean
from types import SimpleNamespace

from common import (
    corpus_rows,
    print_header,
    print_row,
    seconds_to_solve,
    timed_within,
    use_one_core,
)

import loopmodel

DRAFT_LIMIT, LIMIT = 5, 10
NOQX_SOLVERS = {
    "slitherlink": "SlitherlinkSolver",
    "masyu": "MasyuSolver",
    "yajilin": "YajilinSolver",
}
NOQX_SIDES = {"n": "top", "e": "right", "s": "bottom", "w": "left"}


def noqx_board(puzzle, parameters):
    board = SimpleNamespace(row=puzzle.rows, col=puzzle.columns)
    board.text, board.symbol, board.surface, board.edge, board.line = {}, {}, {}, {}, {}
    board.param = dict.fromkeys(parameters, False)
    for cell, clue in puzzle.clues.items():
        if puzzle.genre == "masyu":
            board.symbol[*cell, "center", "normal"] = f"circle_L__{1 + (clue == 'b')}"
        elif puzzle.genre == "slitherlink":
            board.text[*cell, "center", "normal"] = clue
        elif clue.direction:
            board.text[*cell, "center", f"arrow_{NOQX_SIDES[clue.direction]}"] = clue.number
        else:
            board.text[*cell, "center", "normal"] = "?"
    return board


def count_with_noqx(puzzle):
    solver = getattr(import_module(f"solver.{puzzle.genre}"), NOQX_SOLVERS[puzzle.genre])()
    running = import_module("noqx.clingo")
    running.Config.max_solutions_to_find = 2
    clingo = running.ClingoSolver()
    clingo.solve(solver.solve(noqx_board(puzzle, solver.parameters)))
    return len(clingo.solution())


def count_with_asp(puzzle):
    result = loopmodel.solve(puzzle, backend="asp", unique=True)
    return bool(result.solution) + bool(result.other)


def compare(genre, title, puzzles):
    times = []
    for puzzle in puzzles:
        ways = (count_with_noqx, count_with_asp)
        runs = [timed_within(LIMIT, lambda way=way, each=puzzle: way(each)) for way in ways]
        if len({count for _, count in runs} - {None}) > 1:
            sys.exit(f"the two disagree on {puzzle!r}")
        times.append([min(seconds, LIMIT) for seconds, _ in runs])
    theirs, ours = map(geometric_mean, zip(*times, strict=True))
    print_row(
        genre, f"{title} ({len(puzzles)})", f"{theirs:.3f}", f"{ours:.3f}", f"{theirs / ours:.1f}×"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--noqx", type=Path, help="a checkout of noqx; without it, run the drafts")
    parser.add_argument("--most", type=int, default=5, help="puzzles in each group")
    arguments = parser.parse_args()
    use_one_core()
    count_with_asp(loopmodel.parse("slither/1/1/4"))  # so that no import is timed
    if not arguments.noqx:
        drafts = [loopmodel.parse(row["text"], row["genre"]) for row in corpus_rows("drafts.jsonl")]
        times = [seconds_to_solve(d, DRAFT_LIMIT, backend="asp", unique=True) for d in drafts]
        mean = geometric_mean(min(each, DRAFT_LIMIT) for each in times)
        print(f"{sum(each < DRAFT_LIMIT for each in times)} of {len(times)}; mean {mean:.2f} s")
        return
    sys.path.insert(0, str(arguments.noqx))
    print_header("Genre", "Puzzles", "noqx, s", "asp, s", "asp faster by")
    for genre in NOQX_SOLVERS:
        puzzles = [loopmodel.parse(row["text"], genre) for row in corpus_rows(f"{genre}.jsonl.gz")]
        puzzles.sort(key=lambda each: each.rows * each.columns)
        count_with_noqx(puzzles[0])
        count_with_asp(puzzles[0])
        compare(genre, "10×10", [p for p in puzzles if p.rows == p.columns == 10][: arguments.most])
        compare(genre, "largest", puzzles[-arguments.most :])


if __name__ == "__main__":
    main()
