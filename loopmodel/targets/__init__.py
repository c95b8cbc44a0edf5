"""Back ends run a solver on a model and report what it found. They know no genre."""

from importlib import import_module

from loopmodel.errors import InputError
from loopmodel.targets.backend import Backend, Settings, Stats

__all__ = ["BACKEND_NAMES", "Backend", "Settings", "Stats", "backend_named"]

BACKEND_NAMES = ("sat", "cpsat", "essence")


def backend_named(name: str) -> Backend:
    """Each back end is imported only when used: OR-Tools alone takes longer than most solves."""
    plain = str(name).lower().replace("-", "")
    if plain not in BACKEND_NAMES:
        raise InputError(f"unknown back end {name!r}; choose from {', '.join(BACKEND_NAMES)}")
    backend: Backend = import_module(f"{__name__}.{plain}").BACKEND
    return backend
