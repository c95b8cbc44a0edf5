"""exec: with real solvers, and with scripts that misbehave as a broken one might."""

import shlex
import time

import psutil
import pytest

import loopmodel
from tests.exchange.boards import BLANK, UNIQUE, UNSOLVABLE, needs


@pytest.fixture
def script(tmp_path):
    def write(body):
        path = tmp_path / "my solver"
        path.write_text(f"#!/bin/sh\n{body}\n")
        path.chmod(0o755)
        return f"exec:{shlex.quote(str(path))}"

    return write


@pytest.mark.parametrize("encoding", ["lazy", "labelling"])
@pytest.mark.parametrize(
    "solver",
    [
        pytest.param("exec:cadical", marks=needs("cadical")),
        pytest.param("exec:minisat", marks=needs("minisat")),
        pytest.param("exec:clasp", marks=needs("clasp")),
        pytest.param("exec:cadical -q -w {output} {input}", marks=needs("cadical")),
    ],
)
def test_a_real_solver_solves_refutes_and_counts(solver, encoding):
    def solve(source):
        return loopmodel.solve(loopmodel.parse(source), "sat", encoding, solver, unique=True)

    result = solve(UNIQUE)
    assert (result.unique, result.stats["solver"]) == (True, solver)
    assert solve(UNSOLVABLE).status == "unsolvable"
    assert (
        len([*loopmodel.solutions(loopmodel.parse(BLANK), "sat", encoding, solver, seed=2)]) == 13
    )


@needs("minisat")
def test_a_solver_that_prints_no_values_is_given_a_result_file(script):
    assert loopmodel.solve(loopmodel.parse(UNIQUE), solver=script('minisat "$@"')).solution


@needs("cadical")
@needs("minisat")
def test_options_are_spelt_as_each_solver_wants_them(run):
    for solver, option in (("cadical", "phase=false"), ("minisat", "luby=false")):
        assert run("solve", UNIQUE, "--solver", f"exec:{solver}", "--option", option).status == 0
        assert run("solve", UNIQUE, "--solver", f"exec:{solver}", "--option", "no=1").status == 2


@needs("cryptominisat5")
def test_cryptominisat_giving_up_is_no_failure(run):
    assert run("solve", UNIQUE, "--solver", "exec:cryptominisat5 --maxconfl=0").status == 3


def test_a_solver_that_fails_whatever_its_options_is_not_bad_input(run, script):
    assert run("solve", UNIQUE, "--solver", script("exit 1"), "--option", "a=1").status == 4


@pytest.mark.parametrize(
    ("body", "status", "message"),
    [
        ("exit 20", 4, "neither"),
        ("echo out of memory >&2; exit 1", 4, "out of memory"),
        ("echo s UNSATISFIABLE; kill -9 $$", 4, "Killed"),
        ("echo s UNSATISFIABLE; exit 10", 4, "exit status"),
        ("echo s SATISFIABLE; exit 10", 4, "no values"),
        ("echo s SATISFIABLE; echo v 1 2 3 0; exit 10", 4, "do not satisfy"),
        ("echo s UNSATISFIABLE; exit 30", 4, "exit status"),
        ("echo s UNKNOWN", 3, "Unknown"),
    ],
)
def test_a_failure_is_never_taken_for_an_answer(run, script, body, status, message):
    outcome = run("solve", UNIQUE, "--solver", script(body))
    assert (outcome.status, message in outcome.err + outcome.out) == (status, True)


@pytest.mark.parametrize(
    ("solver", "status"), [("exec:", 2), ("exec:'open", 2), ("exec:no-such-solver", 4)]
)
def test_a_bad_command_is_refused(run, solver, status):
    assert run("solve", UNIQUE, "--solver", solver).status == status


def test_the_command_goes_through_no_shell(run, script, tmp_path):
    solver = script(f'printf "%s\\n" "$@" > {tmp_path}/arguments')
    run("solve", UNIQUE, "--solver", f"{solver} $HOME ; '* *'")
    assert (tmp_path / "arguments").read_text().splitlines()[:3] == ["$HOME", ";", "* *"]


def test_the_time_limit_ends_the_program_and_removes_its_file(run, script, tmp_path):
    solver = script(f'echo $$ "$1" > {tmp_path}/started; exec sleep 60')
    assert run("solve", UNIQUE, "--solver", solver, "--time-limit", 1.5).status == 3
    process, formula = (tmp_path / "started").read_text().split()
    assert not (tmp_path / formula).exists()
    assert any(has_ended(int(process)) or time.sleep(0.05) for _ in range(100))


def has_ended(process):
    try:
        return psutil.Process(process).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
