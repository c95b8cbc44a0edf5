"""What can be exported to. Each target is the module of its name in this package."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple, Protocol, cast

from loopmodel.errors import InputError
from loopmodel.running.compiling import Compiled
from loopmodel.running.solving import Result
from loopmodel.targets import Settings

# The back end whose encodings each target takes.
BACKENDS = {"cnf": "sat", "essence": "essence", "cpsat": "cpsat"}
Files = dict[Path, bytes]


class Document(NamedTuple):
    """A file that has been read. Text is UTF-8, however it was saved."""

    path: Path
    data: bytes

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """An InputError raised within is about this file."""
        try:
            yield
        except InputError as error:
            raise InputError(f"{self.path}: {error}") from None


@dataclass(frozen=True)
class Decoded(Result):
    """Another solver's result. Only a solution can be verified; the rest is that solver's word."""

    @property
    def verified(self) -> bool:
        return self.solution is not None

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"verified": self.verified}


class Target(Protocol):
    def write(self, compiled: Compiled, settings: Settings, path: Path) -> Files:
        """The content of `path`, and of any file that goes beside it. Settings are unresolved."""

    def read(self, exported: Document, output: Document) -> Decoded:
        """A solver's output for an export. Whatever is wrong with either is an InputError."""


def target_named(name: str) -> Target:
    if name not in BACKENDS:
        raise InputError(f"cannot export to {name!r}; choose from {', '.join(BACKENDS)}")
    return cast(Target, import_module(f"loopmodel.exchange.{name}"))
