import json
import os
import signal

import psutil
import pytest

PUZZLE = "https://puzz.link/p?slither/5/5/cbcbcddad"


def configs(*texts):
    return [word for text in texts for word in ("--config", text)]


def rows_in(path):
    return [row for row in map(json.loads, path.read_text().splitlines()) if row["kind"] == "run"]


def test_suites_are_crossed_with_configurations_and_seeds(run, tmp_path):
    results = tmp_path / "results.jsonl"
    suite = f'{PUZZLE}\n{{"name": "open", "url": "slither/2/2/j"}}\nslither/2/2/aa\n'
    arguments = ["bench", "run", "-", "-o", results, "--seed", "0-1", "--jobs", 2, "--json"]
    arguments += configs("sat", "cpsat,unique=true,linearization_level=1")
    outcome = run(*arguments, stdin=suite.replace("2/2/aa", "1/1/0"))

    assert outcome.status == 0
    assert outcome.json["statuses"] == {"solved": 8, "unsolvable": 4}
    rows = {(row["instance"], row["config"][:3], row["seed"]): row for row in rows_in(results)}
    assert len(rows) == 12
    assert [rows[name, "cps", 1]["unique"] for name in ("stdin:1", "open")] == [True, False]
    row = rows["stdin:1", "sat", 0]
    assert row["settings"] == {
        "backend": "sat",
        "encoding": "auto",
        "solver": "auto",
        "presolve": False,
        "workers": 1,
        "options": {},
        "unique": False,
        "time_limit": 60,
        "memory_limit": 4096,
    }
    assert (row["genre"], row["size"], row["unique"]) == ("slitherlink", 25, None)
    assert 0 < row["compile_seconds"] < row["wall_seconds"]
    assert min(row[key] for key in ("cpu_seconds", "peak_mb", "variables", "rounds")) > 0
    assert row["answer"] == rows["stdin:1", "cps", 1]["answer"] != {}
    environment = json.loads(results.read_text().splitlines()[0])
    assert environment["id"] == row["environment"]
    assert environment["host"]["cores"] == psutil.cpu_count()
    assert {"python", "python-sat", "ortools", "source"} <= environment["versions"].keys()


def test_each_way_to_fail_costs_one_row_and_is_told_apart(lab):
    lab.write_suite(1)
    faults = ("sat:hangs,time-limit=1", "sat:eats,memory-limit=180M", "sat:aborts", "sat:raises")
    bench = lab.bench(*configs(*faults, "sat:partial", "sat:imports,time-limit=0.95", "sat"))
    assert bench.wait() == 0, bench.stderr.read()

    rows = {row["settings"]["encoding"]: row for row in lab.rows()}
    assert {name: row["status"] for name, row in rows.items()} == {
        "hangs": "timeout",
        "eats": "memout",
        "aborts": "crash",
        "raises": "crash",
        # The import alone would take longer than its limit.
        "partial": "unsupported",
        "imports": "solved",
        "auto": "solved",
    }
    assert rows["hangs"]["wall_seconds"] >= 1
    assert rows["hangs"]["cpu_seconds"] > 0.04, "the busy child's time counts"
    assert rows["eats"]["peak_mb"] > 180
    assert "Abort" in rows["aborts"]["message"]
    assert "assertion failed" in rows["aborts"]["message"]
    assert "ZeroDivisionError: a bug" in rows["raises"]["message"]
    assert "cannot state" in rows["partial"]["message"]
    pids = list(map(int, (lab.folder / "pids").read_text().split()))
    lab.wait_until(lambda: not any(map(lab.is_alive, pids)))


def test_wrong_answers_fail_the_command_every_time(lab):
    lab.write_suite(1)
    for _ in range(2):
        bench = lab.bench(*configs("sat", "sat:overconstrains", "sat:forgets"))
        complaint = bench.communicate()[1]
        assert bench.returncode == 1
        assert "p0: sat:overconstrains says it is unsolvable, but sat has a solution" in complaint
        assert "p0: sat:forgets: the solver's answer fails the checker" in complaint
    assert [row["status"] for row in lab.rows()] == ["solved", "unsolvable", "wrong"]


def test_known_answers_are_held_against_the_runs(run, tmp_path):
    square = [[[0, 0], [0, 1]], [[0, 0], [1, 0]], [[0, 1], [1, 1]], [[1, 0], [1, 1]]]
    records = {
        "right": {"url": "slither/1/1/g", "edges": square[::-1], "count": 1},
        "one-of-many": {"url": "slither/3/3/o", "edges": square},
        "not-unique": {"url": "slither/2/1/h", "unique": True},
        "not-unsolvable": {"url": PUZZLE, "solvable": False},
        "not-solvable": {"url": "slither/1/1/0", "count": 2},
        "no-loop": {"url": "slither/2/2/j", "edges": square[1:]},
    }
    suite = "\n".join(json.dumps({"name": name, **rest}) for name, rest in records.items())
    arguments = ("bench", "run", "-", "-o", tmp_path / "results.jsonl", "--unique", "--json")
    outcome = run(*arguments, stdin=suite)
    assert outcome.status == 1
    flagged = {sentence.split(":")[0] for sentence in outcome.json["contradictions"]}
    assert flagged == records.keys() - {"right", "one-of-many"}


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_a_stopped_benchmark_resumes_with_no_row_lost_or_repeated(lab, stop, status):
    lab.write_suite(8)
    lab.let_pass(3)
    arguments = ("--config", "sat:waits", "--jobs", 2)
    bench = lab.bench(*arguments)
    lab.wait_until(lambda: len(lab.rows()) == 3 and len(lab.waiting()) == 2)
    descendants = [process.pid for process in psutil.Process(bench.pid).children(recursive=True)]
    os.killpg(bench.pid, stop)
    assert bench.wait() == status
    lab.wait_until(lambda: not any(map(lab.is_alive, descendants)))
    before = lab.rows()
    assert len(before) == 3

    with lab.results.open("a") as results:
        results.write(json.dumps(before[0])[:200])
    lab.let_pass(5)
    assert lab.bench(*arguments).wait() == 0
    assert lab.rows()[:3] == before
    assert sorted(row["instance"] for row in lab.rows()) == [f"p{index}" for index in range(8)]
    assert {row["status"] for row in lab.rows()} == {"solved"}


def test_rows_follow_a_results_file_that_is_replaced(lab):
    lab.write_suite(3)
    lab.let_pass(1)
    bench = lab.bench("--config", "sat:waits")
    lab.wait_until(lambda: len(lab.rows()) == 1)
    (edited := lab.folder / "edited").write_bytes(lab.results.read_bytes())
    edited.replace(lab.results)
    lab.let_pass(2)
    assert bench.wait() == 0
    assert [row["instance"] for row in lab.rows()] == ["p0", "p1", "p2"]


def test_a_runner_that_is_killed_is_replaced_and_a_terminal_shows_a_bar(lab):
    lab.write_suite(2)
    screen, terminal = os.openpty()
    bench = lab.bench("--config", "sat:waits", stderr=terminal)
    lab.wait_until(lab.waiting)
    (run,) = lab.waiting()
    psutil.Process(run).parent().kill()
    lab.wait_until(lambda: not lab.is_alive(run))
    lab.let_pass(2)
    shown = b""
    while b"2 solved" not in shown:
        shown += os.read(screen, 4096)
    assert bench.wait() == 0
    assert "━" in shown.decode(errors="replace")
    assert [row["status"] for row in lab.rows()] == ["solved", "solved"]
    os.close(screen)
    os.close(terminal)


def test_a_solver_that_is_a_program_keeps_its_commas_and_colons(run, tmp_path):
    (script := tmp_path / "fails.sh").write_text('echo "got $1" >&2; exit 3')
    results = tmp_path / "results.jsonl"
    config = f"sat:labelling:exec:sh {script} a:b,c,time-limit=30"
    assert run("bench", "run", PUZZLE, "--config", config, "-o", results).status == 0
    (row,) = rows_in(results)
    assert (row["status"], row["settings"]["time_limit"]) == ("crash", 30)
    assert "got a:b,c" in row["message"]
