"""Rows with made-up times, for the tests of reports."""

import json
from pathlib import Path

ENVIRONMENT, ROW = map(
    json.loads, Path(__file__).with_name("results-v1.jsonl").read_text().splitlines()[:2]
)


def row(config, instance, seconds, genre="masyu", status="solved", limit=10, **rest):
    identity = {"config": config, "instance": instance, "hash": instance, "genre": genre}
    times = {"wall_seconds": seconds, "cpu_seconds": 0.75 * seconds, "compile_seconds": 0.1}
    claims = {"known": {}} if status == "solved" else {"known": {}, "answer": {}}
    settings = ROW["settings"] | {"time_limit": limit}
    return ROW | identity | times | claims | {"status": status, "settings": settings} | rest
