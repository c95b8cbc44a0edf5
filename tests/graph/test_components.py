import networkx as nx
import numpy as np
import pytest

from loopmodel.graph import NO_EDGE, Graph, Lattice, components, trace_cycles
from loopmodel.graph.components import label_cycles


@pytest.mark.parametrize("seed", range(20))
def test_components_agree_with_networkx(seed):
    ends = np.random.default_rng(seed).integers(0, 60, (3 * seed, 2))
    graph = nx.empty_graph(60)
    graph.add_edges_from(ends.tolist())
    expected = [min(nx.node_connected_component(graph, point)) for point in range(60)]
    assert components(60, ends).tolist() == expected


@pytest.mark.parametrize("seed", range(20))
def test_the_cycles_of_a_permutation_are_found(seed):
    random = np.random.default_rng(seed)
    points = random.permutation(50)[: 2 * seed + 1]
    ends = random.permuted(np.column_stack((points, random.permutation(points))), axis=1)
    expected = sorted(map(sorted, nx.connected_components(nx.Graph(ends.tolist()))))
    assert sorted(map(sorted, trace_cycles(50, ends).values())) == expected
    first_edges, labels = label_cycles(ends)
    labelled = (np.unique(ends[labels == cycle]).tolist() for cycle in range(len(first_edges)))
    assert sorted(labelled) == expected


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize(("rows", "columns"), [(1, 1), (1, 3), (2, 2), (3, 4)])
def test_a_lattice_knows_the_same_stars_as_its_plain_graph(rows, columns, wrap):
    def stars(graph):
        return {
            point: sorted(edge for edge in row if edge != NO_EDGE)
            for points, edges in graph.stars
            for point, row in zip(points.tolist(), edges.tolist(), strict=True)
        }

    lattice = Lattice(rows, columns, wrap)
    assert lattice.edge_count == 2 * rows * columns - (0 if wrap else rows + columns)
    assert stars(lattice) == stars(Graph(lattice.size, lattice.ends))
