"""The files of `solve --proof`, as a referee without `loopmodel verify` would use them."""

import json

import pytest
from dratify import check_proof, parse_dimacs
from pysat.formula import CNF
from pysat.solvers import Solver

from tests.exchange.boards import BLANK, ROOM_FOR_STRAYS, UNIQUE, UNSOLVABLE, needs

# It fails by parity, which unit propagation alone does not see.
ODD_BOARD = json.dumps({"genre": "simple-loop", "text": "5 5\n" + "- - - - -\n" * 5})


def is_verified(folder, proof=None):
    formula = parse_dimacs((folder / "formula.cnf").read_text())
    verdict = check_proof(formula, proof or (folder / "proof.drat").read_text(), check_rat=False)
    return verdict.ok and verdict.reached_empty


@pytest.mark.parametrize(
    "flags",
    [
        (),
        ("--encoding", "lazy-block", "--seed", "4"),
        ("--encoding", "labelling"),
        pytest.param(("--solver", "exec:minisat"), marks=needs("minisat")),
    ],
)
@pytest.mark.parametrize(("source", "status"), [(UNIQUE, 0), (UNSOLVABLE, 1), (ODD_BOARD, 1)])
def test_a_third_party_verifies_the_proof(run, tmp_path, source, status, flags):
    outcome = run("solve", source, "--proof", tmp_path / "new", "--json", *flags)
    assert outcome.status == status
    assert is_verified(tmp_path / "new")
    claim = json.loads((tmp_path / "new" / "result.json").read_text())
    assert (claim["version"], claim["solution"]) == (1, outcome.json["solution"])


def test_a_tampered_proof_is_rejected(run, tmp_path):
    run("solve", ODD_BOARD, "--proof", tmp_path)
    steps = (tmp_path / "proof.drat").read_text().splitlines()
    assert is_verified(tmp_path, "\n".join(steps))
    assert not is_verified(tmp_path, "0\n")
    assert not is_verified(tmp_path, "\n".join([*steps[: len(steps) // 10], "0"]))


def test_the_proof_of_uniqueness_rests_on_the_last_clause(run, tmp_path):
    run("solve", UNIQUE, "--proof", tmp_path)
    formula = CNF(from_file=tmp_path / "formula.cnf")
    differs = formula.clauses.pop()
    with Solver(bootstrap_with=formula.clauses) as solver:
        assert solver.solve([-literal for literal in differs])
    CNF(from_clauses=formula.clauses).to_file(tmp_path / "formula.cnf")
    assert not is_verified(tmp_path)


@pytest.mark.parametrize("source", [UNIQUE, ROOM_FOR_STRAYS])
def test_a_referee_can_rebuild_each_cut_from_its_points(run, tmp_path, source):
    run("solve", source, "--proof", tmp_path)
    formula = CNF(from_file=tmp_path / "formula.cnf")
    variables = [line.split()[2:] for line in formula.comments if line.startswith("c var")]
    ends = {int(literal): list(map(json.loads, pair)) for literal, _, *pair in variables}
    cuts = json.loads((tmp_path / "cuts.json").read_text())["cuts"]
    assert cuts
    for cut in cuts:
        assert formula.clauses[cut["number"] - 1] == cut["clause"]
        within = {edge: sum(end in cut["points"] for end in ends[edge]) for edge in ends}
        exits = {edge for edge in ends if within[edge] == 1}
        assert {literal for literal in cut["clause"] if literal > 0} == exits
        witnesses = {within[-literal] for literal in cut["clause"] if literal < -1}
        assert 2 in witnesses
        assert 0 in witnesses or not any(point in cut["points"] for point in cut["anchor"])


@pytest.mark.parametrize(
    ("source", "flags", "status", "message"),
    [
        (BLANK, (), 0, "two solutions"),
        (UNIQUE, ("--time-limit", "0"), 3, "time ran out"),
        (UNIQUE, ("--backend", "cpsat"), 2, "only the sat back end"),
    ],
)
def test_nothing_is_written_without_a_proof(run, tmp_path, source, flags, status, message):
    outcome = run("solve", source, "--proof", tmp_path / "proof", *flags)
    assert (outcome.status, message in outcome.err) == (status, True)
    assert not any(tmp_path.iterdir())


def test_a_file_in_the_folders_place_is_refused_before_the_search(run, tmp_path):
    (tmp_path / "taken").write_text("precious")
    outcome = run("solve", UNIQUE, "--proof", tmp_path / "taken" / "proof")
    assert (outcome.status, outcome.out, "not a folder" in outcome.err) == (2, "", True)
