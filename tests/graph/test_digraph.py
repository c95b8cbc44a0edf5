import networkx as nx
import numpy as np

from loopmodel.graph.digraph import Digraph, strong_components
from loopmodel.graph.dominators import dominator_tree


def random_digraphs(count):
    rng = np.random.default_rng(0)
    for _ in range(count):
        size = int(rng.integers(1, 40))
        tails, heads = rng.integers(size, size=(2, rng.integers(2 * size)))
        if rng.random() < 0.8:
            order = np.r_[0, 1 + rng.permutation(size - 1)]
            parents = order[np.maximum(0, np.arange(size - 1) - rng.integers(3, size=size - 1))]
            tails, heads = np.r_[tails, parents], np.r_[heads, order[1:]]
        reference = nx.MultiDiGraph(list(zip(tails.tolist(), heads.tolist(), strict=True)))
        reference.add_nodes_from(range(size))
        yield Digraph(size, tails, heads), reference


def test_strong_components_match_networkx_and_are_sorted_along_the_arcs():
    for digraph, reference in random_digraphs(100):
        component = strong_components(digraph)
        found = {frozenset(np.flatnonzero(component == label).tolist()) for label in component}
        assert found == set(map(frozenset, nx.strongly_connected_components(reference)))
        assert (component[digraph.tails] <= component[digraph.heads]).all()


def test_dominators_match_networkx():
    for digraph, reference in random_digraphs(150):
        tree = dominator_tree(digraph.successors, digraph.predecessors)
        assert (tree is None) == (len(nx.descendants(reference, 0)) < digraph.size - 1)
        if tree is not None:
            expected = nx.DiGraph(nx.immediate_dominators(reference, 0).items()).reverse()
            expected.add_node(0)
            for node in range(digraph.size):
                assert set(np.flatnonzero(tree.subtree(node))) == nx.descendants(expected, node) | {
                    node
                }
