import pytest
from google.protobuf import text_format
from ortools.sat import cp_model_pb2 as messages
from ortools.sat.python import cp_model_helper as cp_sat

import loopmodel
from loopmodel.targets import Settings
from loopmodel.targets.cpsat.parameters import solver_parameters
from tests.exchange.boards import UNIQUE, UNSOLVABLE


def response_to(path):
    """CP-SAT's response, to the file as anybody else would load it."""
    if path.suffix == ".pb":
        text = str(messages.CpModelProto.FromString(path.read_bytes()))
    else:
        text = path.read_text()
    model, solver = cp_sat.CpModelProto(), cp_sat.SolveWrapper()
    assert model.parse_text_format(text)
    solver.set_parameters(solver_parameters(Settings()))
    return text_format.Parse(str(solver.solve(model)), messages.CpSolverResponse())


@pytest.fixture
def path(tmp_path):
    return loopmodel.export(loopmodel.parse(UNIQUE), tmp_path / "model.pbtxt", "cpsat")[0]


@pytest.mark.parametrize(
    ("name", "encoding"), [("m.pb", "circuit"), ("m.pbtxt", "labelling"), ("m.txt", "flow")]
)
def test_round_trip_as_text_and_as_binary(tmp_path, name, encoding):
    puzzle, output = loopmodel.parse(UNIQUE), tmp_path / "response"
    (path,) = loopmodel.export(puzzle, tmp_path / name, "cpsat", encoding)
    response = response_to(path)
    for data in (str(response).encode(), response.SerializeToString()):
        output.write_bytes(data)
        assert loopmodel.decode(path, output).solution == loopmodel.solve(puzzle).solution


def test_what_circuit_leaves_to_cuts_is_exported_whole(tmp_path):
    puzzle, output = loopmodel.parse("2 2\n" + "- - -\n" * 3, "slant"), tmp_path / "response"
    (path,) = loopmodel.export(puzzle, tmp_path / "model.pbtxt", "cpsat")
    output.write_text(str(response_to(path)))
    assert loopmodel.check(puzzle, loopmodel.decode(path, output))


def test_infeasible_is_the_solvers_word(run, tmp_path):
    (path,) = loopmodel.export(loopmodel.parse(UNSOLVABLE), tmp_path / "model.pb", "cpsat")
    outcome = run("decode", path, "-", stdin=str(response_to(path)))
    assert (outcome.status, "unverified" in outcome.out) == (1, True)


def test_a_wrong_helper_is_refused_although_the_loop_is_right(run, path):
    response = response_to(path)
    response.solution[-1] ^= 1
    outcome = run("decode", path, "-", stdin=str(response))
    assert (outcome.status, "do not satisfy" in outcome.err) == (2, True)


@pytest.mark.parametrize(
    ("output", "status", "message"),
    [
        ("", 2, "no status"),
        ("status: OPTIMAL\nsolution: 1\n", 2, "cut short"),
        ("status: OPTIMAL\nsolut", 2, "cut short"),
        ("status: INFEASIBLE\nsolution: 1\n", 2, "contradicts"),
        ("status: MODEL_INVALID\n", 2, "refused"),
        ("s SATISFIABLE\nv 1 0\n", 2, "no CP-SAT response"),
        ("wall_time: 2.5\n", 3, "gave up"),
    ],
)
def test_responses_that_are_no_solution(run, path, output, status, message):
    outcome = run("decode", path, "-", stdin=output)
    assert (outcome.status, message in outcome.err + outcome.out) == (status, True)


def test_a_model_that_is_cut_short_is_refused(run, path):
    response = str(response_to(path))
    path.write_text("".join(path.read_text().splitlines(keepends=True)[:-3]))
    outcome = run("decode", path, "-", stdin=response)
    assert (outcome.status, "cut short" in outcome.err) == (2, True)
