"""puzzlekit as a peer: --peer 'puzzlekit=python benchmarks/puzzlekit_peer.py {json} {text}'."""

import json
import sys
from math import inf
from pathlib import Path

import puzzlekit

GENRES = ("slitherlink", "masyu", "simple-loop", "yajilin")
STATUSES = {"Optimal": "solved", "Feasible": "solved", "Infeasible": "unsolvable"}
# In Slitherlink's answer a cell has a bit for each side; these are the side's two corners.
SIDES = {8: ((0, 0), (0, 1)), 4: ((0, 0), (1, 0)), 2: ((1, 0), (1, 1)), 1: ((0, 1), (1, 1))}
# In the others it has a letter for each way out, or x if it is shaded.
WAYS = {"e": ((0, 0), (0, 1)), "s": ((0, 0), (1, 0))}


def solution(grid):
    edges, shaded = set(), []
    for row, line in enumerate(grid):
        for column, cell in enumerate(line):
            steps = [SIDES[bit] for bit in SIDES if cell.isdigit() and int(cell) & bit]
            steps += [WAYS[way] for way in WAYS if way in cell]
            edges |= {tuple((row + down, column + right) for down, right in s) for s in steps}
            shaded += [(row, column)] * (cell == "x")
    return {"edges": sorted(edges), "shaded": shaded}


def solve(puzzle, text):
    if puzzle["genre"] not in GENRES or puzzle.keys() & {"variants", "marks", "faces"}:
        return {"status": "unsupported"}
    options = {"num_workers": 1, "linearization_level": 0, "time_limit_sec": inf}
    found = puzzlekit.solve(text, puzzle["genre"].replace("-", "_"), options)
    status = STATUSES.get(found.solution_data["status"], "unknown")
    if status != "solved":
        return {"status": status}
    return {"status": status, "solution": solution(found.solution_data["solution_grid"].matrix)}


puzzle_json, puzzle_text = (Path(name).read_text(encoding="utf-8") for name in sys.argv[1:])
print(json.dumps(solve(json.loads(puzzle_json), puzzle_text)))
