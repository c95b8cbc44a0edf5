"""One way to solve, with the limits that it runs under."""

import json
from dataclasses import dataclass, replace
from math import isfinite
from typing import Any

from loopmodel.errors import InputError
from loopmodel.targets import Settings, backend_named


@dataclass(frozen=True)
class Configuration:
    """Limits are in seconds and in MB. The lab keeps them, so the settings hold none."""

    name: str
    settings: Settings
    seeds: tuple[int, ...]
    unique: bool
    time_limit: float
    memory_limit: float

    def __post_init__(self) -> None:
        for what, limit in (("time", self.time_limit), ("memory", self.memory_limit)):
            if not (isfinite(limit) and limit > 0):
                raise InputError(f"the {what} limit must be a finite number above 0, not {limit}")
        try:
            json.dumps(dict(self.settings.options), allow_nan=False)
        except ValueError:
            raise InputError("a solver's option cannot be recorded unless it is finite") from None

    def resolved(self) -> "Configuration":
        """Checked, and with defaults named, so that a row says what really ran."""
        backend = backend_named(self.settings.backend)
        for seed in self.seeds:
            settings = backend.resolve(replace(self.settings, seed=seed))
        return replace(self, settings=settings)

    def to_dict(self) -> dict[str, Any]:
        chosen = ("backend", "encoding", "solver", "presolve", "workers")
        return {key: getattr(self.settings, key) for key in chosen} | {
            "options": dict(self.settings.options),
            "unique": self.unique,
            "time_limit": float(self.time_limit),
            "memory_limit": float(self.memory_limit),
        }
