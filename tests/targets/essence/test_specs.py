"""The specs, on the real toolchain."""

from itertools import product

import networkx as nx
import numpy as np
import pytest

import loopmodel
from essence_specs.refresh import SAMPLES
from loopmodel.graph import Graph
from loopmodel.model import Model
from loopmodel.targets import Settings, Stats, backend_named
from tests.corpus import corpus_rows
from tests.genres.test_against_brute_force import READABLE_SPECS

# A triangle with one side doubled, and a self-loop on a fourth point that hangs from it.
AWKWARD = Graph(4, np.array([(0, 1), (1, 0), (1, 2), (2, 0), (2, 3), (3, 3)]))


@pytest.mark.parametrize(
    "backend", ["sat", "cpsat", pytest.param("essence", marks=pytest.mark.conjure)]
)
def test_the_papers_instance(backend):
    result = loopmodel.solve(loopmodel.parse(SAMPLES["slitherlink-paper"][0]), backend, unique=True)
    assert (result.status, result.unique) == ("solved", True)


@pytest.mark.conjure
@pytest.mark.parametrize(
    ("link", "encoding", "count"),
    [("slither/2/2/j", "paper", 13), ("slither/3/3/o", "labelling", 213)],
)
def test_blank_boards_have_every_cycle_once(run, link, encoding, count):
    outcome = run("count", link, "--backend", "essence", "--encoding", encoding, "--json")
    assert (outcome.json["count"], outcome.json["complete"]) == (count, True)


@pytest.mark.conjure
@pytest.mark.parametrize(("genre", "encoding"), [*READABLE_SPECS, ("detour", "labelling")])
def test_published_answers(genre, encoding):
    rows = (row for row in corpus_rows(f"{genre}.jsonl.gz") if row["unique"] is not False)
    row = min(rows, key=lambda row: len(row["text"]))
    result = loopmodel.solve(
        loopmodel.parse(row["text"], genre), "essence", encoding, presolve=False
    )
    assert result.solution.to_dict()["edges"] == row["edges"]


def is_cycle(graph):
    used = graph.edge_subgraph(graph.edges)
    return bool(used) and nx.is_connected(used) and all(degree == 2 for _, degree in used.degree)


@pytest.mark.conjure
@pytest.mark.parametrize(
    ("constraint", "holds"),
    [("single_cycle", is_cycle), ("connected", nx.is_connected), ("acyclic", nx.is_forest)],
)
def test_graph_constraints_on_an_awkward_graph(constraint, holds):
    model = Model()
    model.answer = edges = model.booleans(AWKWARD.edge_count)
    getattr(model, constraint)(AWKWARD, edges)
    # Helpers that are left free must not multiply the solutions.
    model.booleans(20)

    def drawn(chosen):
        graph = nx.empty_graph(AWKWARD.size, nx.MultiGraph)
        graph.add_edges_from(AWKWARD.ends[list(chosen)].tolist())
        return graph

    backend = backend_named("essence")
    found = backend.assignments(model, backend.resolve(Settings()), Stats(), None)
    expected = [each for each in product((False, True), repeat=len(edges)) if holds(drawn(each))]
    assert sorted(tuple(assignment[edges].tolist()) for assignment in found) == expected
