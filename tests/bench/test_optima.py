import json

import pytest

from loopmodel.bench.claims import contradictions
from loopmodel.bench.results import read_results
from tests.bench.rows import row


def test_the_lab_runs_objectives_and_holds_them_against_each_other(run, tmp_path):
    path = tmp_path / "results.jsonl"
    configs = ["sat,maximise=length", "sat:labelling,maximise=length", "sat,minimise=length", "sat"]
    arguments = [word for config in configs for word in ("--config", config)]
    suite = "slither/2/1/\n"
    assert run("bench", "run", "-", "-o", path, "--unique", *arguments, stdin=suite).status == 0
    runs = {each.config: each for each in read_results([path]).rows}
    found = [((runs[name].objective or {}).get("value"), runs[name].unique) for name in configs]
    assert found == [(6, True), (6, True), (4, False), (None, False)]
    assert "different questions" in run("bench", "report", path).out

    path.write_text(path.read_text().replace('"value": 6, "bound": 6', '"value": 5, "bound": 5', 1))
    outcome = run("bench", "report", path)
    assert (outcome.status, "is at most 5, but" in outcome.err) == (1, True)


def claim(sense, value, bound, unique=None, answer="a"):
    settings = {sense: "length"} if sense else {}
    objective = {"value": value, "bound": bound} if sense else None
    return {
        "settings": settings,
        "objective": objective,
        "unique": unique,
        "answer": {"edges": answer},
    }


@pytest.mark.parametrize(
    ("one", "other", "is_at_odds"),
    [
        (claim("maximise", 8, 8, True), claim("maximise", 6, 10, None, "b"), False),
        (claim("maximise", 8, 8, True), claim("maximise", 8, 10, None, "b"), True),
        (claim("maximise", 8, 8, True), claim("maximise", 8, 8, False), True),
        (claim("maximise", 8, 8, True), claim(None, 0, 0, False, "b"), False),
        (claim("maximise", 8, 8), claim(None, 0, 0, True, "b"), True),
        (claim("minimise", 8, 6), claim("minimise", 5, 4), True),
        (claim("minimise", 8, 6), claim("maximise", 4, 20), True),
    ],
)
def test_which_claims_about_optima_are_at_odds(tmp_path, one, other, is_at_odds):
    lines = [row("sat", "board", 1), row("cpsat", "board", 1)]
    for line, each in zip(lines, (one, other), strict=True):
        line.update(each, settings=line["settings"] | each["settings"])
    (tmp_path / "rows").write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    assert bool(contradictions(read_results([tmp_path / "rows"]).rows)) == is_at_odds
