"""The frontier method against a search, on narrow graphs and on Numberlink: CPU seconds."""

from math import inf

from common import CORPUS, corpus_rows, print_header, print_row, timed, use_one_core

import loopmodel
from loopmodel.frontier import Sweep
from loopmodel.running.compiling import compile_puzzle

# Wall seconds.
LIMIT = 10
CUBIC = ("flower-snark-41", "petersen-83-2")
FHCP = ("hard-graphs/graph25", "hard-graphs/graph65", "graphs/graph420", "graphs/graph980")


def seconds(work, *arguments, **keywords):
    try:
        spent, result = timed(work, *arguments, **keywords)
    except (loopmodel.TimeLimitError, loopmodel.TooWideError):
        return inf
    return spent if result is not False else inf


def search(puzzle, unique=False, **settings):
    result = loopmodel.solve(puzzle, unique=unique, time_limit=LIMIT, **settings)
    return result.status != "unknown" and not (unique and result.unique is None)


def sweep(puzzle):
    Sweep(compile_puzzle(puzzle).model).solution()


def show(name, *times):
    print_row(name, *(f"{each:.2f}" if each < inf else "over" for each in times))


def main():
    use_one_core()
    rows = [row for row in corpus_rows("cubic-graphs.jsonl") if row["name"] in CUBIC]
    graphs = {row["name"]: loopmodel.parse(row["text"], row["genre"]) for row in rows}
    graphs |= {name: loopmodel.load(CORPUS / f"{name}.col.gz") for name in FHCP}
    print_header("A cycle, or that there is none", "`lazy`", "Sweep", "`auto`")
    for name, graph in graphs.items():
        lazy = seconds(search, graph, encoding="lazy")
        show(name, lazy, seconds(sweep, graph), seconds(search, graph))

    print()
    print_header("Numberlink, unique or not", "`auto`", "Sweep")
    rows = corpus_rows("numberlink.jsonl.gz")
    for side in ("10", "12", "15", "20"):
        text = next(row["text"] for row in rows if row["text"].split()[:2] == [side, side])
        board = loopmodel.parse(text, "numberlink")
        swept = seconds(loopmodel.count, board, method="frontier", time_limit=LIMIT)
        show(f"{side}×{side}", seconds(search, board, unique=True), swept)


if __name__ == "__main__":
    main()
