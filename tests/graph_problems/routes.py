"""Random small problems, and their routes by trying every order of the vertices."""

from itertools import pairwise, permutations, product

import loopmodel

KINDS = ["hamiltonian-cycle", "hamiltonian-path", "cycle", "path"]
NAMES = ["a", 2, (0, 1), frozenset("z"), None]


def random_problem(random, find, directed, weights=range(1, 2)):
    """A multigraph with self-loops, whose names cannot be sorted. Also gives its edges."""
    names = random.sample(NAMES, random.choice([1, 2, 3, 3, 4, 4, 5]))
    count = random.randint(len(names) - 1, 2 * len(names) + 2 * directed)
    edges = [(*random.choices(names, k=2), random.choice(weights)) for _ in range(count)]
    settings = {"directed": directed, "multigraph": True, "vertices": names}
    return loopmodel.from_graph(edges, find, **settings), edges


def all_routes(problem, edges, find, directed):
    """For each route's set of edge indices, its vertices in one of their orders."""
    names, closed, routes = problem.vertices, find.endswith("cycle"), {}
    sizes = [len(names)] if "hamiltonian" in find else range(2 - closed, len(names) + 1)
    for order in (order for size in sizes for order in permutations(names, size)):
        ways = [
            [at for at, edge in enumerate(edges) if step in (edge[:2], directed or edge[1::-1])]
            for step in pairwise(order + order[:closed])
        ]
        for chosen in product(*ways):
            if len(set(chosen)) == len(chosen):
                routes[frozenset(chosen)] = order
    return routes
