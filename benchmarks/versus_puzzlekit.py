"""loopmodel against puzzlekit, in one run and on one core. Needs `pip install puzzlekit`.

sat parses, compiles, solves, proves uniqueness and checks. cpsat and puzzlekit stop at the first
solution. Each ratio is the geometric mean over the puzzles, of CPU time.
"""

import argparse
from statistics import geometric_mean

import puzzlekit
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


def with_sat(text, genre):
    result = loopmodel.solve(loopmodel.parse(text, genre), unique=True)
    return result.status == "solved" and result.unique is not None


def with_cpsat(text, genre):
    return loopmodel.solve(loopmodel.parse(text, genre), backend="cpsat").status == "solved"


def with_puzzlekit(text, genre):
    best = {"num_workers": 1, "linearization_level": 0, "time_limit_sec": TIME_LIMIT}
    result = puzzlekit.solve(text, GENRES[genre], solver_options=best)
    return result.solution_data["status"] in ("Optimal", "Feasible")


def size_of(text):
    return tuple(map(int, text.split(maxsplit=2)[:2]))


def groups(genre, most):
    texts = [row["text"] for row in corpus_rows(f"{genre}.jsonl.gz")]
    yield "10×10", [text for text in texts if size_of(text) == (10, 10)][:most]
    yield "ten largest", sorted(texts, key=lambda text: size_of(text)[0] * size_of(text)[1])[-10:]


def compare(genre, title, texts, turn):
    contestants = (with_puzzlekit, with_sat, with_cpsat)
    for contestant in contestants:
        contestant(min(texts, key=len), genre)  # so that no import is timed
    # The three take turns, so that a noisy spell falls on all of them.
    runs = []
    for start in range(0, len(texts), turn):
        batch = texts[start : start + turn]
        turns = [[timed(contestant, text, genre) for text in batch] for contestant in contestants]
        runs += zip(*turns, strict=True)
    if not all(solved for run in runs for _, solved in run[1:]):
        raise SystemExit(f"loopmodel failed on a {genre}")
    theirs, sat, cpsat = (geometric_mean(run[at][0] for run in runs) for at in range(3))
    unsolved = sum(not run[0][1] for run in runs)
    print_row(
        genre,
        f"{title} ({len(texts)})",
        f"{1000 * theirs:,.1f}" + (f" ({unsolved} unsolved)" if unsolved else ""),
        f"{1000 * sat:,.2f}",
        f"**{theirs / sat:.1f}×**",
        f"{theirs / cpsat:.1f}×",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("genres", nargs="*", default=list(GENRES))
    parser.add_argument("--most", type=int, help="take only this many 10×10 puzzles of a genre")
    parser.add_argument("--turn", type=int, default=10, help="puzzles that each solves in a row")
    arguments = parser.parse_args()
    use_one_core()
    print_header("Genre", "Puzzles", "puzzlekit, ms", "sat, ms", "sat faster by", "cpsat faster by")
    for genre in arguments.genres:
        for title, texts in groups(genre, arguments.most):
            if texts:
                compare(genre, title, texts, arguments.turn)


if __name__ == "__main__":
    main()
