import json
from pathlib import Path

import pytest

LADDER = Path(__file__).parents[2] / "benchmarks" / "suites" / "ladder.jsonl"
LINES = LADDER.read_text(encoding="utf-8").splitlines()
FIRST_RUNGS = {json.loads(line)["family"]: line for line in reversed(LINES)}


@pytest.mark.parametrize("family", FIRST_RUNGS)
def test_a_rung_of_each_family_can_be_made_again_from_its_name(run, family):
    line = FIRST_RUNGS[family]
    size, seed = json.loads(line)["name"].removeprefix(f"{family}-").split("-s")
    assert run("generate", family, "--size", size, "--seed", seed).out == line + "\n"
