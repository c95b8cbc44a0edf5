"""TSPLIB's files for Hamiltonian cycles: graphs (TYPE : HCP) and tours (TYPE : TOUR)."""

import re
from array import array
from collections.abc import Iterator, Sequence

from loopmodel.errors import InputError
from loopmodel.formats.format import Format, Genre, opens_like_json, register_format
from loopmodel.formats.graph_lines import LineReader
from loopmodel.genres.hamiltonian_cycle import HamiltonianCycle
from loopmodel.limits import MAX_EDGES, require_graph_size, require_within
from loopmodel.puzzle.puzzle import Puzzle
from loopmodel.puzzle.solution import Solution, edge_between

_ENTRY = re.compile(r"([A-Z_]+)\s*(?::(.*))?", re.IGNORECASE)
_WORD = re.compile(r"\S+")
# No vertex has this number, so it can stand for the -1 that ends a list.
_END = 0


class _File:
    """Lines of "KEY : VALUE", then a section of vertices. `section` is "" if none begins."""

    def __init__(self, text: str) -> None:
        self.reader = LineReader(text)
        self.entries: dict[str, str] = {}
        self.section = ""
        self.reached_eof = False
        for line in self.reader:
            if not (entry := _ENTRY.fullmatch(line)):
                break
            key = entry[1].upper()
            if key.endswith("_SECTION"):
                self.section = key
                break
            self.entries[key] = (entry[2] or "").strip().upper()

    def is_tsplib(self) -> bool:
        return bool(self.section) or {"TYPE", "DIMENSION"} <= self.entries.keys()

    def dimension(self, kind: str, section: str) -> int:
        """The number of vertices, in a file of this kind and with this section."""
        if (found := self.entries.get("TYPE", kind)) != kind:
            raise InputError(f"expected a TSPLIB file of TYPE {kind}, not {found:.20}")
        if self.section != section:
            raise self.reader.error(f"expected {section}")
        stated = self.entries.get("DIMENSION", "")
        if not re.fullmatch(r"\d{1,18}", stated):
            raise InputError(f"DIMENSION must give the number of vertices, not {stated!r:.40}")
        require_graph_size(int(stated), 0)
        return int(stated)

    def numbers(self, vertices: int) -> Iterator[int]:
        for line in self.reader:
            for match in _WORD.finditer(line):
                if (word := match[0]).upper() == "EOF":
                    self.reached_eof = True
                    return
                yield _END if word == "-1" else self.reader.vertex(word, vertices)

    def one_list(self, vertices: int, most: int) -> Sequence[int]:
        """The section's vertices. A file that was cut short must not pass for a smaller one."""
        listed, numbers = array("q"), self.numbers(vertices)
        for number in numbers:
            if number == _END:
                self.require_nothing_more(numbers)
                return listed
            listed.append(number)
            require_within(len(listed), most, f"numbers in the {self.section}")
        self.require_eof()
        return listed

    def require_nothing_more(self, numbers: Iterator[int]) -> None:
        if any(number != _END for number in numbers):
            raise self.reader.error(f"the {self.section} goes on after the -1 that ends it")

    def require_eof(self) -> None:
        if not self.reached_eof:
            raise self.reader.error(f"the {self.section} has no -1 at its end; is it cut short?")


def read_graph(text: str, genre: Genre) -> HamiltonianCycle | None:
    if opens_like_json(text) or not (file := _File(text)).is_tsplib():
        return None
    vertices = file.dimension("HCP", "EDGE_DATA_SECTION")
    layout = file.entries.get("EDGE_DATA_FORMAT", "EDGE_LIST")
    if layout == "ADJ_LIST":
        return HamiltonianCycle(vertices, _adjacency_lists(file, vertices))
    if layout != "EDGE_LIST":
        raise InputError(f"EDGE_DATA_FORMAT must be EDGE_LIST or ADJ_LIST, not {layout!r:.40}")
    ends = file.one_list(vertices, 2 * MAX_EDGES)
    if len(ends) % 2:
        raise file.reader.error("the last edge has only one end")
    return HamiltonianCycle(vertices, ends)


def _adjacency_lists(file: _File, vertices: int) -> Sequence[int]:
    """Each list is a vertex, its neighbours and -1. One more -1 ends them all."""
    ends, numbers = array("q"), file.numbers(vertices)
    for vertex in numbers:
        if vertex == _END:
            file.require_nothing_more(numbers)
            return ends
        for neighbour in numbers:
            if neighbour == _END:
                break
            ends.extend((vertex, neighbour))
            require_within(len(ends) // 2, MAX_EDGES, "edges")
    file.require_eof()
    return ends


def write_graph(puzzle: Puzzle) -> str | None:
    if not isinstance(puzzle, HamiltonianCycle):
        return None
    graph = puzzle.graph
    edges = (f"{first} {second}" for first, second in graph.name_edges(graph.ends))
    header = ("NAME : graph", "TYPE : HCP", f"DIMENSION : {graph.size}")
    layout = ("EDGE_DATA_FORMAT : EDGE_LIST", "EDGE_DATA_SECTION")
    return "\n".join((*header, *layout, *edges, "-1", "EOF\n"))


def read_tour(text: str) -> Solution | None:
    """The edges along a tour, or None for text that is not in TSPLIB's format."""
    if not (file := _File(text)).is_tsplib():
        return None
    tour = file.one_list(file.dimension("TOUR", "TOUR_SECTION"), MAX_EDGES)
    return Solution(tuple(sorted(map(edge_between, tour, (*tour[1:], *tour[:1])))), tuple(tour))


def write_tour(tour: Sequence[int]) -> str:
    header = ("NAME : tour", "TYPE : TOUR", f"DIMENSION : {len(tour)}", "TOUR_SECTION")
    return "\n".join((*header, *map(str, tour), "-1", "EOF\n"))


register_format(Format("tsplib", read_graph, to="text", write=write_graph))
