"""The encoding that really ran is recorded beside the one that was asked for."""

import pytest

import loopmodel

SLANT = '{"genre": "slant", "text": "2 2\\n- - -\\n- - -\\n- - -"}'
SUDOKU = '{"genre": "sudoku", "text": "1 - - -\\n- - - -\\n- - - -\\n- - - -"}'
LOOP = "slither/2/2/3i"


@pytest.mark.parametrize(
    ("source", "backend", "encoding", "used"),
    [
        (LOOP, "sat", "crt", "crt"),
        (LOOP, "sat", "lazy-directed", "lazy"),
        (SLANT, "sat", "crt", "labelling"),
        (SLANT, "sat", "vertex-elimination", "labelling"),
        (SUDOKU, "sat", "crt", "none"),
        (LOOP, "cpsat", "circuit", "circuit"),
        (SLANT, "cpsat", "circuit", "lazy"),
        (SLANT, "cpsat", "flow", "labelling"),
    ],
)
def test_stats(source, backend, encoding, used):
    stats = loopmodel.solve(loopmodel.parse(source), backend, encoding, time_limit=60).stats
    assert (stats["encoding"], stats["encoding_used"]) == (encoding, used)


@pytest.mark.parametrize(
    ("to", "encoding", "output"),
    [("cnf", "crt", "s UNKNOWN\n"), ("cpsat", "circuit", "status: UNKNOWN\n")],
)
def test_an_export_and_what_is_decoded_from_it(tmp_path, to, encoding, output):
    (path,) = loopmodel.export(loopmodel.parse(SLANT), tmp_path / "model", to, encoding)
    assert " encoding_used labelling\n" in path.read_text()
    (tmp_path / "output").write_text(output)
    stats = loopmodel.decode(path, tmp_path / "output").stats
    assert (stats["encoding"], stats["encoding_used"]) == (encoding, "labelling")
