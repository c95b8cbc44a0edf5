"""Choosing the order of the variables, on which the width of the frontier depends."""

from collections.abc import Iterator
from itertools import chain, zip_longest
from math import inf, log2
from typing import NamedTuple

import numpy as np

from loopmodel.arrays import Floats, Ints
from loopmodel.frontier.point_orders import point_orders
from loopmodel.frontier.problem import Problem
from loopmodel.frontier.subgraphs import Skeleton
from loopmodel.frontier.width import Scopes, WidthEstimate
from loopmodel.graph import Graph
from loopmodel.model import side_by_side

# Trying an order costs about as much as sweeping with this many states.
_STATES_PER_TRIAL = 200
_MOST_TRIALS = 200
# Of variables in all the orders tried, for a model so large that it cannot have every trial.
_MOST_EFFORT = 400_000
_MOST_SKELETONS = 3
# A wider constraint says little of where its variables lie.
_LOCAL_SCOPE = 8


class Order(NamedTuple):
    variables: Ints
    # Indexed by variable.
    step_of: Ints
    # The base 2 logarithm of the estimated number of states, summed over all steps.
    work: float


def best_order(problem: Problem) -> Order:
    """Tries orders for as long as that costs little beside the sweep itself."""
    variables, estimate = problem.variables, WidthEstimate(problem)
    best = Order(variables, np.zeros(len(problem.is_answer), dtype=np.int64), inf)
    if not len(variables):
        return best._replace(work=0)
    for trials, times in enumerate(_timings(problem), 1):
        order = variables[times[variables].argsort(kind="stable")]
        step_of = np.zeros_like(best.step_of)
        step_of[order] = np.arange(len(order))
        if (work := estimate.work(order, step_of)) < best.work:
            best = Order(order, step_of, work)
        effort = trials * len(order)
        is_enough = trials >= _MOST_TRIALS or (effort > _MOST_EFFORT and trials > 8)
        if is_enough or best.work < log2(effort * _STATES_PER_TRIAL):
            break
    return best


def _timings(problem: Problem) -> Iterator[Floats]:
    """Candidates, each as a time for every variable. The skeletons take turns to offer one."""
    scopes = Scopes.of([*problem.clauses, *(each.variables for each in problem.automata)])
    largest = sorted(problem.skeletons, key=lambda skeleton: -len(skeleton.variables))
    skeletons = largest[:_MOST_SKELETONS]
    if len(scopes.sizes) or not skeletons:
        skeletons.append(_incidence_skeleton(problem, scopes))
    offers = (_along(skeleton, problem, scopes) for skeleton in skeletons)
    return (times for times in chain.from_iterable(zip_longest(*offers)) if times is not None)


def _along(skeleton: Skeleton, problem: Problem, scopes: Scopes) -> Iterator[Floats]:
    """Take the points in turn: at each the edges that are left, and then what lies on the point."""
    size = skeleton.graph.size
    for points in point_orders(skeleton.graph):
        earlier, later = np.sort(points.argsort()[skeleton.ends], axis=1).T
        in_turn = np.lexsort((np.where(earlier == later, size, later), earlier))
        times = np.full(len(problem.is_answer), inf)
        np.minimum.at(times, skeleton.variables[in_turn], np.arange(len(in_turn), dtype=float))
        if np.isfinite(times[problem.variables]).all():
            yield times
        else:
            yield _with_the_rest(times, scopes, np.fmax)
            yield _with_the_rest(times, scopes, np.fmin)


def _with_the_rest(times: Floats, scopes: Scopes, choose: np.ufunc) -> Floats:
    """Put each other variable just after the first or last of its constraints' other variables.

    Late suits a function of its neighbours, and early one that hands a value on to them.
    """
    times = np.where(np.isfinite(times), times, np.nan)
    variables, starts, sizes = scopes.variables, scopes.starts, scopes.sizes
    is_local = (sizes <= _LOCAL_SCOPE).repeat(sizes)
    while True:
        ready = np.fmax.reduceat(times[variables], starts).repeat(sizes)
        offered = np.isnan(times[variables]) & ~np.isnan(ready)
        if not offered.any():
            return times
        if (offered & is_local).any():
            offered &= is_local
        choose.at(times, variables[offered], np.nextafter(ready[offered], inf))


def _incidence_skeleton(problem: Problem, scopes: Scopes) -> Skeleton:
    """A point for each variable, each constraint and each point of a graph, joined as they meet."""
    variables, size = problem.variables, len(problem.variables)
    point_of = np.zeros(len(problem.is_answer), dtype=np.int64)
    point_of[variables] = np.arange(size)
    links = [side_by_side(point_of[scopes.variables], size + scopes.owners)]
    size += len(scopes.sizes)
    for skeleton in problem.skeletons:
        links.append(side_by_side(point_of[skeleton.variables, None], size + skeleton.ends))
        size += skeleton.graph.size
    graph = Graph(size, np.concatenate([each.reshape(-1, 2) for each in links]))
    return Skeleton(graph, side_by_side(point_of[variables], point_of[variables]), variables)
