"""Finding genres, encodings and formats by name."""

import pkgutil
from collections.abc import Iterable
from importlib import import_module
from typing import Generic, TypeVar

from loopmodel.errors import InputError

Entry = TypeVar("Entry")


class Registry(Generic[Entry]):
    """Named entries that the modules of one package, or installed plug-ins, register on import.

    Plug-ins are the entry points of a group, by default that package's name. They are loaded
    only when a name is missed or all are listed: looking for them takes longer than a small solve.
    """

    def __init__(self, kind: str, package: str, group: str | None = None) -> None:
        self._kind, self._package, self._group = kind, package, group or package
        self._entries: dict[str, Entry] = {}
        self._names: dict[str, str] = {}
        self._has_built_ins = self._has_plug_ins = False

    def add(self, entry: Entry, name: str, aliases: Iterable[str] = ()) -> None:
        """Register an entry. One of the same name is replaced, as when a notebook cell is rerun."""
        self._entries[name] = entry
        for spelling in (name, *aliases):
            self._names.setdefault(_plain(spelling), name)

    def find(self, name: str) -> Entry | None:
        key = _plain(name)
        self._load_built_ins()
        if key not in self._names:
            self._load_plug_ins()
        return self._entries[self._names[key]] if key in self._names else None

    def get(self, name: str) -> Entry:
        entry = self.find(name) if isinstance(name, str) else None
        if entry is None:
            raise InputError(f"unknown {self._kind} {name!r}; choose from {', '.join(self.all())}")
        return entry

    def built_in(self) -> list[Entry]:
        """The entries known without looking for plug-ins."""
        self._load_built_ins()
        return list(self._entries.values())

    def all(self) -> dict[str, Entry]:
        self._load_built_ins()
        self._load_plug_ins()
        return dict(sorted(self._entries.items()))

    def _load_built_ins(self) -> None:
        if not self._has_built_ins:
            _import_all(self._package)
            self._has_built_ins = True

    def _load_plug_ins(self) -> None:
        if self._has_plug_ins:
            return
        from importlib.metadata import entry_points

        for entry_point in entry_points(group=self._group):
            try:
                entry_point.load()
            except Exception as error:
                raise InputError(f"the plug-in {entry_point.value} fails: {error!r}") from error
        self._has_plug_ins = True


def _import_all(package: str) -> None:
    path = import_module(package).__path__
    for module in pkgutil.iter_modules(path, f"{package}."):
        if module.ispkg:
            _import_all(module.name)
        else:
            import_module(module.name)


def _plain(name: str) -> str:
    """A name without what people vary: 'Simple Loop' is 'simple-loop'."""
    return "".join(filter(str.isalnum, name.casefold()))
