"""A row says what really ran."""

import json
import shutil
import subprocess
from hashlib import sha256
from pathlib import Path

import pytest

from tests.bench.rows import row

EXAMPLES = Path(__file__).parents[2] / "examples"


def table_of(run, path):
    return {line["config"]: line for line in run("bench", "report", path, "--json").json["table"]}


def test_an_edited_plug_in_is_run_again_and_reported_apart(lab, run):
    lab.write_suite(1)
    arguments = ("--config", "sat:partial", "--config", "sat:labelling")
    for edit in ("", "", "# edited\n"):
        with (lab.folder / "faulty_encodings.py").open("a") as source:
            source.write(edit)
        assert lab.bench(*arguments).wait() == 0
    old, built_in, new = (each["plug_ins"] for each in lab.rows())
    assert built_in == {}
    old, new = old["faulty_encodings"], new["faulty_encodings"]
    assert (new["package"], new["version"]) == ("faulty", "1")
    assert old["source"] != new["source"]
    names = {f"sat:partial,faulty_encodings=1+{each['source']}" for each in (old, new)}
    assert table_of(run, lab.results).keys() == {*names, "sat:labelling", "virtual best"}


def test_a_released_row_of_a_plug_in_resumes(lab):
    lab.write_suite(1)
    assert lab.bench("--config", "sat:partial").wait() == 0
    (released,) = lab.rows()
    for field in ("plug_ins", "programs", "stats", "family"):
        del released[field]
    lab.results.write_text(json.dumps(released) + "\n")
    assert lab.bench("--config", "sat:partial").wait() == 0
    assert lab.rows() == [released]


def test_a_plug_in_genre_does_not_split_a_configuration_until_it_is_edited(report):
    def of(instance, source):
        return row("a", instance, 1, plug_ins={"mine": {"version": "1", "source": source}})

    def lines(rows):
        return [(each["config"], each["runs"]) for each in report(rows, "--json").json["table"]]

    rows = [row("a", "built in", 1, plug_ins={}), of("p", "x")]
    assert lines(rows) == [("a", 2)]
    assert lines([*rows, of("p", "y")])[:2] == [("a,mine=1+x", 2), ("a,mine=1+y", 2)]


def test_a_fallback_is_recorded_and_marked(run, tmp_path):
    results, slant = tmp_path / "r.jsonl", {"text": (EXAMPLES / "slant.txt").read_text()}
    configs = ("--config", "sat:crt", "--config", "sat:labelling")
    suite = json.dumps(slant | {"genre": "slant", "family": "mine"})
    assert run("bench", "run", "-", *configs, "-o", results, stdin=suite).status == 0
    first = json.loads(results.read_text().splitlines()[1])
    assert (first["family"], first["stats"]["encoding_used"]) == ("mine", "labelling")
    assert (first["settings"]["solver"], first["stats"]["solver"]) == ("auto", "minisat22")
    assert first["stats"]["decisions"] > 0
    table = table_of(run, results)
    assert [table[name]["fallbacks"] for name in configs[1::2]] == [{"labelling": 1}, {}]
    printed = run("bench", "report", results).out
    assert "| sat:crt ‡" in printed
    assert "‡ sat:crt fell back to labelling on 1 of 1 instances." in printed


@pytest.mark.skipif(not shutil.which("cadical"), reason="cadical is not installed")
def test_outside_programs_are_recorded_and_a_change_is_pointed_out(run, tmp_path):
    results, script = tmp_path / "r.jsonl", tmp_path / "wrapper"
    configs = ("--config", "sat:labelling:exec:cadical", "--config", f"sat::exec:{script}")
    for seed in (0, 1):
        script.write_text(f'#!/bin/sh\n# {seed}\nexec cadical "$1"\n')
        script.chmod(0o755)
        run("bench", "run", "slither/1/1/g", *configs, "--seed", seed, "-o", results)
    report = run("bench", "report", results, "--json").json
    direct, wrapped = (report["ran"][name]["programs"] for name in configs[1::2])
    version = subprocess.check_output(["cadical", "--version"], text=True).strip()
    assert direct["cadical"]["version"] == version
    assert wrapped == {"wrapper": {"hash": sha256(script.read_bytes()).hexdigest()[:12]}}
    assert sum("different versions of wrapper" in note for note in report["notes"]) == 1


@pytest.mark.conjure
def test_conjures_versions_are_recorded(run, tmp_path):
    results = tmp_path / "r.jsonl"
    run("bench", "run", "slither/1/1/g", "--config", "essence", "--time-limit", 0.1, "-o", results)
    programs = json.loads(results.read_text().splitlines()[1])["programs"]
    assert "Conjure v" in programs["conjure"]["version"]
    assert "Savile Row" in programs["savilerow"]["version"]
