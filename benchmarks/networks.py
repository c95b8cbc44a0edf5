"""Slant, Bridges, Net and Infinity Loop on sat: CPU seconds from the text to a checked answer."""

import argparse
from random import Random

from common import corpus_rows, print_header, print_row, timed, use_one_core

import loopmodel
from loopmodel.genres.infinity_loop import InfinityLoop
from loopmodel.genres.tiles import scrambled_tiles
from loopmodel.graph import Lattice


def published(genre):
    return [(row["text"], row["edges"]) for row in corpus_rows(f"{genre}.jsonl.gz")]


def large_wrapping_nets():
    rows = corpus_rows("tatham-ids.jsonl")
    return [[(row["id"], None)] for row in rows if row["name"].startswith("net-50x50w")]


def infinity_loop(side, density):
    """Pipes laid at random, and then every tile turned."""
    random, graph = Random(side), Lattice(side, side)
    edges = [edge for edge in range(graph.edge_count) if random.random() < density]
    puzzle = InfinityLoop(side, side, tiles=scrambled_tiles(graph, edges, random))
    return [(loopmodel.convert(puzzle, "text"), None)]


def workloads():
    """A title, the genre, whether to prove uniqueness, and the puzzles."""
    yield "Slant, the corpus", "slant", True, published("slant")
    yield "Bridges, the corpus", "bridges", True, published("bridges")
    for number, net in enumerate(large_wrapping_nets(), start=1):
        yield f"Net, 50×50 wrapping, no. {number}", "net", True, net
    for density in (0.3, 0.5, 0.7):
        title = f"Infinity Loop, 200×200, {density:.0%} of edges laid"
        yield title, "infinity-loop", False, infinity_loop(200, density)


def solve_all(puzzles, genre, unique, encoding):
    """The number of rounds that they took."""
    rounds = 0
    for text, edges in puzzles:
        result = loopmodel.solve(loopmodel.parse(text, genre), encoding=encoding, unique=unique)
        assert result.status == "solved"
        assert result.unique or not unique
        assert edges is None or result.solution.to_dict()["edges"] == edges
        rounds += result.stats["rounds"]
    return rounds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--encoding")
    encoding = parser.parse_args().encoding
    use_one_core()
    loopmodel.solve(loopmodel.parse("╻╻"))
    print_header("Workload", "Puzzles", "Proved unique", "Rounds", "CPU seconds")
    for title, genre, unique, puzzles in workloads():
        seconds, rounds = timed(solve_all, puzzles, genre, unique, encoding)
        proved = "yes" if unique else "not asked"
        print_row(title, len(puzzles), proved, rounds, f"{seconds:.2f}")


if __name__ == "__main__":
    main()
