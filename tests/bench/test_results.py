import gzip
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from loopmodel import InputError
from loopmodel.bench.claims import contradictions
from loopmodel.bench.journal import Journal
from loopmodel.bench.results import read_results
from loopmodel.bench.suites import read_suites

# Written by the first release. It must open for ever, so it is never made again.
VERSION_1 = Path(__file__).with_name("results-v1.jsonl")


def open_journal(path, warn=pytest.fail):
    return closing(Journal(path, warn))


def test_a_file_of_version_1_opens(run, tmp_path):
    results = read_results([VERSION_1])
    assert [row.status for row in results.rows] == ["solved", "timeout", "unsolvable", "timeout"]
    assert results.environments[results.rows[0].environment]["versions"]["python"] == "3.11.7"
    (packed := tmp_path / "results.jsonl.gz").write_bytes(gzip.compress(VERSION_1.read_bytes()))
    assert "2/2" in run("bench", "report", packed).out


def test_a_puzzle_keeps_its_hash_so_that_old_files_resume():
    (instance,) = read_suites(["slither/5/5/cbcbcddad"], None, pytest.fail)
    assert instance.hash == read_results([VERSION_1]).rows[0].hash


def test_a_configuration_resumes_with_the_defaults_that_it_began_with(run, tmp_path):
    (path := tmp_path / "results.jsonl").write_text(VERSION_1.read_text())
    suite = '{"name": "five", "url": "slither/5/5/cbcbcddad"}'
    outcome = run(
        "bench", "run", "-", "--unique", "--seed", "0-1", "-o", path, "--json", stdin=suite
    )
    assert (outcome.json["rows"], outcome.json["resumed"]) == (2, 1)
    assert "the encoding lazy and the solver cadical195" in outcome.err
    first, *_, added = read_results([path]).rows
    assert (added.seed, added.settings) == (1, first.settings)


def test_a_file_cut_off_anywhere_keeps_its_whole_rows_and_takes_more(tmp_path):
    whole, path = VERSION_1.read_bytes(), tmp_path / "results.jsonl"
    results = read_results([VERSION_1])
    new = replace(results.rows[0], instance="new")
    line_ends = [at for at, byte in enumerate(whole) if byte == ord("\n")]
    for length in [*range(0, len(whole), 29), *line_ends]:
        path.write_bytes(whole[:length])
        with open_journal(path) as journal:
            journal.add(new, results.environments[new.environment])
        kept = sum(end <= length for end in line_ends[1:])
        assert read_results([path]).rows == [*results.rows[:kept], new]


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda text: "my notes", "line 1: these are no benchmark results"),
        (lambda text: '{"genre": "masyu"}\n', "line 1: these are no benchmark results"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "version 1, not 2"),
        (lambda text: text.replace('"status"', "", 1), "line 2: it is damaged"),
        (lambda text: text.replace('"status"', '"state"'), "line 2: the row has no 'status'"),
        (lambda text: text.replace('"seed": 0', '"seed": null'), "'seed' cannot be None"),
    ],
)
def test_a_file_that_cannot_be_resumed_is_left_alone(tmp_path, change, complaint):
    (path := tmp_path / "results.jsonl").write_text(text := change(VERSION_1.read_text()))
    with pytest.raises(InputError, match=complaint), open_journal(path):
        pass
    assert path.read_text() == text


def replace_file(path, text):
    path.with_name("edited").write_text(text)
    path.with_name("edited").replace(path)


@pytest.mark.parametrize("is_last", [False, True])
@pytest.mark.parametrize(
    ("edit", "kept"),
    [
        (lambda path, old: replace_file(path, path.read_text().replace("five", "5")), 4),
        (replace_file, 4),
        (lambda path, old: path.write_text(old.rstrip()), 4),
        (lambda path, old: replace_file(path, "".join(old.splitlines(True)[:2])), 1),
        (lambda path, old: path.unlink(), 0),
    ],
    ids=["sed", "stale copy", "in place", "rows deleted", "removed"],
)
def test_no_new_row_is_lost_when_the_file_is_edited_meanwhile(tmp_path, edit, kept, is_last):
    (path := tmp_path / "results.jsonl").write_text(old := VERSION_1.read_text())
    results, warnings = read_results([VERSION_1]), []
    new = [replace(results.rows[0], instance=name) for name in "ab"]
    with open_journal(path, warnings.append) as journal:
        journal.add(new[0], results.environments[new[0].environment])
        if not is_last:
            edit(path, old)
        journal.add(new[1], results.environments[new[1].environment])
        if is_last:
            edit(path, old)
        journal.follow_edits()
        with pytest.raises(InputError, match="another"):
            Journal(path, pytest.fail)
    after = read_results([path])
    assert (after.rows[kept:], after.environments.keys()) == (new, results.environments.keys())
    assert len(warnings) == 1


def test_two_benchmarks_cannot_write_one_file(tmp_path):
    path = tmp_path / "results.jsonl"
    with open_journal(path), pytest.raises(InputError, match="another"), open_journal(path):
        pass


@pytest.mark.parametrize(
    ("one", "other", "complaint"),
    [
        ({}, {"answer": {"edges": "other"}}, None),
        ({"unique": True}, {"status": "timeout", "answer": {}}, None),
        ({"unique": True}, {"answer": {"edges": "other"}}, "have different solutions"),
        ({"unique": True}, {"unique": False}, "has two solutions"),
        ({"status": "timeout"}, {"status": "unsolvable", "answer": {}}, "has a solution"),
        ({"known": {"unique": True, "answer": {"edges": "other"}}}, {}, "different solutions"),
    ],
)
def test_only_claims_that_cannot_both_hold_contradict(one, other, complaint):
    row = replace(read_results([VERSION_1]).rows[0], unique=None, known={})
    found = contradictions([replace(row, **one), replace(row, config="other", **other)])
    assert [complaint in sentence for sentence in found] == ([True] if complaint else [])
