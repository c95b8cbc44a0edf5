"""The example of docs/targets.md, installed as a plug-in, with a file format added."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
(EXAMPLE,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/targets.md").read_text(), re.DOTALL)
FORMAT = """
from loopmodel.targets import FileFormat, Reading

class Bits(FileFormat):
    name, comment = "bits", "// "

    def write(self, export):
        return {export.path: export.header("Only a header.", "none").encode()}

    def read(self, exported, output, spec):
        return Reading("solved", assignment_of([bit == "1" for bit in output.data.decode()]))

Glucose.file_formats = lambda self: [Bits()]
"""
SESSION = """
from loopmodel import cli
cli.run("count slither/2/2/ --backend glucose --method enumerate --json".split())
cli.run("export slither/1/1/4 --to bits -o model".split())
cli.run("decode model output --json".split())
cli.run("export --help".split())
cli.run("solve --help".split())
"""


def python(folder, source):
    environment = os.environ | {"PYTHONPATH": f"{folder}{os.pathsep}{ROOT}"}
    command = [sys.executable, "-c", source]
    return subprocess.check_output(command, cwd=folder, env=environment, text=True)


def test_a_plug_in_solves_writes_and_reads(tmp_path):
    (tmp_path / "mine.py").write_text(EXAMPLE + FORMAT)
    (record := tmp_path / "mine-1.dist-info").mkdir()
    (record / "METADATA").write_text("Name: mine\nVersion: 1\n")
    (record / "entry_points.txt").write_text("[loopmodel.targets]\nglucose = mine\n")
    (tmp_path / "output").write_text("11111")
    counted, decoded, *helps = python(tmp_path, SESSION).splitlines()
    assert json.loads(counted)["count"] == 13
    assert json.loads(decoded)["verified"]
    assert {"bits", "cnf", "glucose", "cpsat"} <= set(re.findall(r"\w+", " ".join(helps)))


def test_listing_the_choices_loads_no_solver_of_another_target(tmp_path):
    source = (
        "import sys; from loopmodel import targets; targets.backend_named('sat')\n"
        "print([name for name in sys.modules if name.startswith('loopmodel.targets.cpsat')])\n"
        "targets.file_format_names(); print({'ortools', 'scipy', 'jinja2'} & set(sys.modules))"
    )
    assert python(tmp_path, source).split() == ["[]", "set()"]
