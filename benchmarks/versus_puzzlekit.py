"""loopmodel against puzzlekit, in one run and on one core. Needs `pip install puzzlekit`.

sat parses, compiles, solves, proves uniqueness, checks and calls `to_dict`, under a time limit.
cpsat and puzzlekit stop at the first solution. They take turns puzzle by puzzle, so each begins
with cold caches. Each ratio is the geometric mean over the puzzles, of CPU time.
"""

import argparse
from contextlib import nullcontext
from functools import partial
from statistics import geometric_mean

import puzzlekit
from checkout import add_baseline_option
from common import corpus_rows, print_header, print_row, timed, use_one_core

import loopmodel

# Our name for each genre, and puzzlekit's.
GENRES = {
    "slitherlink": "slitherlink",
    "masyu": "masyu",
    "simple-loop": "simple_loop",
    "yajilin": "yajilin",
    "country-road": "country_road",
    "castle-wall": "castle_wall",
    "moon-or-sun": "moon_sun",
    "double-back": "double_back",
    "detour": "detour",
    "dotchi-loop": "dotchi_loop",
    "koburin": "koburin",
    "grand-tour": "grand_tour",
    "entry-exit": "entry_exit",
    "regional-yajilin": "regional_yajilin",
    "shingoki": "shingoki",
    "geradeweg": "geradeweg",
    "balance-loop": "balance_loop",
    "snake": "snake",
    "cave": "cave",
    "hidoku": "hidoku",
}
TIME_LIMIT = 30


def with_sat(package, text, genre):
    puzzle = package.parse(text, genre)
    result = package.solve(puzzle, unique=True, time_limit=TIME_LIMIT).to_dict()
    return result["status"] == "solved" and result["unique"] is not None


def with_cpsat(package, text, genre):
    return package.solve(package.parse(text, genre), backend="cpsat").status == "solved"


def with_puzzlekit(text, genre):
    best = {"num_workers": 1, "linearization_level": 0, "time_limit_sec": TIME_LIMIT}
    result = puzzlekit.solve(text, GENRES[genre], solver_options=best)
    return result.solution_data["status"] in ("Optimal", "Feasible")


def size_of(text):
    return tuple(map(int, text.split(maxsplit=2)[:2]))


def groups(genre, most):
    texts = [row["text"] for row in corpus_rows(f"{genre}.jsonl.gz")]
    yield "10x10", [text for text in texts if size_of(text) == (10, 10)][:most]
    yield "largest", sorted(texts, key=lambda text: size_of(text)[0] * size_of(text)[1])[-10:]


def seconds_of(solve, imported, text, genre):
    with imported() as package:
        seconds, solved = timed(solve, package, text, genre)
    if not solved:
        raise SystemExit(f"loopmodel failed on a {genre}")
    return seconds


def compare(genre, title, texts, contestants):
    def turns(text):
        return [(timed(with_puzzlekit, text, genre), each(text, genre)) for each in contestants]

    turns(min(texts, key=len))  # so that no import is timed
    cells = []
    for runs in zip(*map(turns, texts), strict=True):
        theirs = geometric_mean(seconds for (seconds, _), _ in runs)
        ours = geometric_mean(seconds for _, seconds in runs)
        if not cells:
            unsolved = sum(not solved for (_, solved), _ in runs)
            cells.append(f"{1000 * theirs:,.1f}" + f" ({unsolved} unsolved)" * bool(unsolved))
        cells.append(f"{1000 * ours:,.2f} ({theirs / ours:.1f}×)")
    print_row(genre, f"{title} ({len(texts)})", *cells)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("genres", nargs="*", default=list(GENRES))
    parser.add_argument("--most", type=int, help="take only this many 10×10 puzzles of a genre")
    parser.add_argument("--only", choices=["10x10", "largest"], help="take only those puzzles")
    parser.add_argument("--cpsat", action="store_true", help="measure that back end too")
    add_baseline_option(parser)
    arguments = parser.parse_args()
    here = partial(nullcontext, loopmodel)
    contestants = {"sat": partial(seconds_of, with_sat, here)}
    if arguments.baseline:
        contestants["baseline"] = partial(seconds_of, with_sat, arguments.baseline.imported)
    if arguments.cpsat:
        contestants["cpsat"] = partial(seconds_of, with_cpsat, here)
    use_one_core()
    print_header("Genre", "Puzzles", *(f"{name}, ms" for name in ("puzzlekit", *contestants)))
    for genre in arguments.genres:
        for title, texts in groups(genre, arguments.most):
            if texts and arguments.only in (None, title):
                compare(genre, title, texts, contestants.values())


if __name__ == "__main__":
    main()
