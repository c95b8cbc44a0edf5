import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from tests.bench.rows import ENVIRONMENT

HERE = Path(__file__).parent
PUZZLE = "https://puzz.link/p?slither/5/5/cbcbcddad"


class Lab:
    """A folder in which real processes run, with the faulty encodings installed as a plug-in."""

    def __init__(self, folder):
        self.folder, self.results = folder, folder / "results.jsonl"
        self.processes = []
        shutil.copy(HERE / "faulty_encodings.py", folder)
        (folder / "slow_module.py").write_text("import time\ntime.sleep(1)")
        (info := folder / "faulty-1.dist-info").mkdir()
        (info / "METADATA").write_text("Name: faulty\nVersion: 1\n")
        (info / "entry_points.txt").write_text("[loopmodel.encodings]\nall = faulty_encodings\n")

    def write_suite(self, count):
        lines = (json.dumps({"name": f"p{index}", "url": PUZZLE}) for index in range(count))
        (self.folder / "suite.jsonl").write_text("\n".join(lines))

    def start(self, *arguments, stderr=subprocess.PIPE):
        path = os.pathsep.join((str(HERE.parents[1]), str(self.folder)))
        process = subprocess.Popen(
            [sys.executable, "-m", *map(str, arguments)],
            cwd=self.folder,
            env=os.environ | {"PYTHONPATH": path, "TERM": "xterm"},
            stdout=subprocess.PIPE,
            stderr=stderr,
            text=True,
            start_new_session=True,
        )
        self.processes.append(process)
        return process

    def bench(self, *arguments, **streams):
        command = ("loopmodel", "bench", "run", "suite.jsonl", "-o", self.results)
        return self.start(*command, *arguments, **streams)

    def let_pass(self, count):
        for _ in range(count):
            (self.folder / f"pass-{os.urandom(6).hex()}").touch()

    def waiting(self):
        """The live processes that the encoding `waits` has held up."""
        pids = (int(path.name.split("-")[1]) for path in self.folder.glob("waiting-*"))
        return [pid for pid in pids if self.is_alive(pid)]

    def rows(self):
        lines = self.results.read_text().split("\n")[:-1] if self.results.exists() else []
        return [row for row in map(json.loads, lines) if row["kind"] == "run"]

    @staticmethod
    def is_alive(pid):
        try:
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    @staticmethod
    def wait_until(condition):
        deadline = time.monotonic() + 90
        while not condition():
            assert time.monotonic() < deadline, "waited in vain"
            time.sleep(0.02)

    def close(self):
        for process in self.processes:
            process.kill()
            process.communicate()


@pytest.fixture
def lab(tmp_path):
    opened = Lab(tmp_path)
    yield opened
    opened.close()


@pytest.fixture
def report(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run_report(rows, *arguments):
        Path("r.jsonl").write_text(
            "".join(json.dumps(each) + "\n" for each in [ENVIRONMENT, *rows])
        )
        return run("bench", "report", "r.jsonl", *arguments)

    return run_report
