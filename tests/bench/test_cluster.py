import json
import re
import subprocess
from pathlib import Path

import psutil
import pytest

pytest.importorskip("distributed")

PAGE = (Path(__file__).parents[2] / "docs" / "benchmarking.md").read_text(encoding="utf-8")


def documented_addresses(command):
    """The flags with which the manual binds a command, on whatever ports are free."""
    line = re.search(f"^dask {command} .*", PAGE, re.MULTILINE)[0]
    flags = re.findall(r"--(?:host|dashboard-address) 127\.0\.0\.1\S*", line)
    assert len(flags) == 2, "without both, Dask listens on every interface"
    return re.sub(r":\d+", ":0", " ".join(flags)).split()


def hosts_listened_on(process):
    sockets = psutil.Process(process.pid).net_connections()
    return [each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN]


def start_worker(lab, address):
    options = (*documented_addresses("worker"), "--nthreads", 1, "--no-nanny")
    options += ("--local-directory", lab.folder)
    return lab.start("distributed.cli.dask_worker", address, *options, stderr=subprocess.DEVNULL)


def start_scheduler(lab):
    note = lab.folder / "scheduler.json"
    options = (*documented_addresses("scheduler"), "--port", 0, "--scheduler-file", note)
    scheduler = lab.start("distributed.cli.dask_scheduler", *options, stderr=subprocess.DEVNULL)
    lab.wait_until(lambda: note.exists() and note.read_text().endswith("}"))
    return scheduler, json.loads(note.read_text())["address"]


def test_a_cluster_survives_the_death_of_a_worker_and_reports_that_of_its_scheduler(lab):
    scheduler, address = start_scheduler(lab)
    workers = [start_worker(lab, address) for _ in range(2)]
    lab.write_suite(8)
    lab.let_pass(2)
    arguments = ("--config", "sat:waits", "--scheduler", address)
    bench = lab.bench(*arguments, "--config", "sat:aborts")
    lab.wait_until(lambda: not any(lab.folder.glob("pass-*")) and len(lab.waiting()) == 2)
    for process in (scheduler, *workers):
        assert hosts_listened_on(process) == ["127.0.0.1"] * 2

    doomed = [process.pid for process in psutil.Process(workers[0].pid).children(recursive=True)]
    assert set(doomed) & set(lab.waiting()), "the worker is in the middle of a run"
    workers[0].kill()
    lab.wait_until(lambda: not any(map(lab.is_alive, doomed)))
    lab.let_pass(8)
    assert bench.wait() == 0, bench.stderr.read()
    assert sorted((row["instance"], row["status"]) for row in lab.rows()) == [
        (f"p{index}", status) for index in range(8) for status in ("crash", "solved")
    ]

    for ticket in lab.folder.glob("pass-*"):
        ticket.unlink()
    bench = lab.bench(*arguments, "--seed", 1)
    lab.wait_until(lab.waiting)
    scheduler.terminate()
    assert "lost the scheduler" in bench.communicate()[1]
    assert bench.returncode == 4
    assert len(lab.rows()) == 16


def test_a_malformed_address_is_bad_input(run, tmp_path):
    arguments = ("bench", "run", "slither/1/1/g", "-o", tmp_path / "results.jsonl")
    outcome = run(*arguments, "--scheduler", " ")
    assert (outcome.status, "address is empty" in outcome.err) == (2, True)
