import json
from pathlib import Path

import pytest

import loopmodel

SUITES = sorted((Path(__file__).parents[2] / "benchmarks" / "suites").glob("*.jsonl"))


@pytest.mark.parametrize("path", SUITES, ids=lambda path: path.stem)
def test_a_puzzle_of_each_suite_can_be_made_again_from_its_name(path):
    line = path.read_text(encoding="utf-8").splitlines()[4]
    puzzle = loopmodel.parse(line)
    *tiling, size, seed = json.loads(line)["name"].removeprefix(puzzle.genre + "-").split("-")
    assert loopmodel.generate(puzzle.genre, size, "-".join(tiling) or None, int(seed[1:])) == puzzle
