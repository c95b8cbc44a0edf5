import gzip
import lzma
from pathlib import Path

import pytest

import loopmodel
from loopmodel.targets import file_format_names
from tests.exchange.boards import UNIQUE

MODULES = {".gz": gzip, ".xz": lzma}
RECORDED = Path(__file__).parent / "conjure_output"


@pytest.mark.parametrize("ending", MODULES)
@pytest.mark.parametrize(
    ("to", "name"), [*((to, f"m.{to}") for to in file_format_names()), ("cpsat", "m.pb")]
)
def test_every_export_is_compressed_by_its_name(tmp_path, to, name, ending):
    puzzle = loopmodel.parse(UNIQUE)
    plain = loopmodel.export(puzzle, tmp_path / name, to)
    packed = loopmodel.export(puzzle, tmp_path / f"{name}{ending}", to)
    assert [path.name for path in packed] == [f"{path.name}{ending}" for path in plain]
    for one, other in zip(plain, packed, strict=True):
        assert MODULES[ending].decompress(other.read_bytes()) == one.read_bytes()


@pytest.mark.parametrize("ending", MODULES)
@pytest.mark.parametrize(
    ("to", "name", "output", "status"),
    [
        ("cnf", "m.cnf", b"s UNSATISFIABLE\n", "unsolvable"),
        ("cpsat", "m.pb", b"status: INFEASIBLE\n", "unsolvable"),
        ("essence", "m.essence", (RECORDED / "two.solution").read_bytes(), "solved"),
    ],
    ids=["cnf", "cpsat", "essence"],
)
def test_decode_reads_both_files_compressed(tmp_path, to, name, output, status, ending):
    exported = tmp_path / f"{name}{ending}"
    loopmodel.export(loopmodel.parse("slither/2/2/3i"), exported, to)
    (tmp_path / "output").write_bytes(MODULES[ending].compress(output))
    assert loopmodel.decode(exported, tmp_path / "output").status == status

    exported.write_bytes(exported.read_bytes()[:-20])
    with pytest.raises(loopmodel.InputError, match="cut short"):
        loopmodel.decode(exported, tmp_path / "output")


def test_the_limit_on_input_spares_only_exports(tmp_path, monkeypatch):
    monkeypatch.setattr("loopmodel.exchange.documents.MAX_INPUT_BYTES", 5000)
    (path,) = loopmodel.export(loopmodel.parse(UNIQUE), tmp_path / "m.cnf.gz")
    (output := tmp_path / "output").write_text("s UNKNOWN\n")
    assert loopmodel.decode(path, output).status == "unknown"
    output.write_bytes(gzip.compress(b"c\n" * 5000 + b"s UNKNOWN\n"))
    with pytest.raises(loopmodel.InputError, match="over the limit"):
        loopmodel.decode(path, output)
