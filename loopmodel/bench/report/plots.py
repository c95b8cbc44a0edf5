"""The plots. Each is one or more panels, and each panel draws on the axes it is given."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import combinations
from statistics import fmean, median
from textwrap import fill
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from loopmodel.bench.names import printable
from loopmodel.bench.report.axes import GUIDE, MOST_VECTOR_DOTS, dots, make_logarithmic, make_square
from loopmodel.bench.report.comparison import Comparison
from loopmodel.bench.report.groups import group_instances
from loopmodel.bench.report.series import InstanceKey, Series, Trial

Panel = Callable[[Axes], None]

# Okabe and Ito's colours, which colour-blind readers can tell apart; markers serve print.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#7f5fbf")
_MARKERS = "os^Dv<>PXh"
# A logarithmic axis has no room for 0.
_SHORTEST = 1e-4
# Beyond this, pairs are only drawn against the best configuration.
_MOST_PAIRED = 5


def style(comparison: Comparison, series: Series) -> dict[str, Any]:
    if series is comparison.virtual_best:
        return {"color": "#222222", "linestyle": "--", "linewidth": 1.2}
    index = [each.name for each in comparison.series].index(series.name)
    colour, marker = _COLOURS[index % len(_COLOURS)], _MARKERS[index % len(_MARKERS)]
    return {"color": colour, "marker": marker, "markersize": 4, "linewidth": 1.4}


def contenders(comparison: Comparison) -> list[Series]:
    return [*comparison.series, *[comparison.virtual_best] * (len(comparison.series) > 1)]


def label(name: str, width: int = 36) -> str:
    return fill(printable(name), width, max_lines=3, placeholder="…")


def cumulative(comparison: Comparison) -> list[Panel]:
    def panel(axes: Axes) -> None:
        for series in contenders(comparison):
            if times := _solved_times(series):
                end = max(times[-1], *(trial.limit for trial in series.trials.values()))
                # Each step is drawn by its foot and its top, and only tops have markers.
                counts = np.arange(len(times) + 1).repeat(2)[1:]
                tops = slice(1, None, 2 * max(len(times) // 20, 1))
                look = style(comparison, series)
                axes.plot([*np.repeat(times, 2), end], counts, markevery=tops, **look)
        total = len(comparison.virtual_best.trials)
        for limit in comparison.limits:
            axes.plot([limit, limit], [0, total * 1.04], linestyle=":", **GUIDE)
            text = f"time limit, {limit:g} s "
            axes.text(limit, total * 0.02, text, ha="right", rotation=90, color=GUIDE["color"])
        axes.set(xlabel=comparison.unit, ylabel=f"instances solved, of {total:,}")
        axes.set_ylim(0, total * 1.04)
        axes.yaxis.set_major_locator(MaxNLocator(integer=True))
        make_logarithmic(axes, "x")

    return [panel]


def cactus(comparison: Comparison) -> list[Panel]:
    def panel(axes: Axes) -> None:
        for series in contenders(comparison):
            times = _solved_times(series)
            every = max(len(times) // 20, 1)
            axes.plot(range(1, len(times) + 1), times, markevery=every, **style(comparison, series))
        axes.set(xlabel="instances solved", ylabel=f"{comparison.unit} for each")
        axes.set_xlim(0, len(comparison.virtual_best.trials) * 1.02)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        make_logarithmic(axes, "y")

    return [panel]


def scatter(comparison: Comparison) -> list[Panel]:
    ranked = sorted(
        comparison.series, key=lambda series: fmean(each.par2 for each in series.trials.values())
    )
    centre = comparison.baseline or (ranked[0] if len(ranked) > _MOST_PAIRED else None)
    pairs = [(centre, other) for other in ranked if other is not centre] if centre else None
    return [
        partial(_scatter_pair, comparison, one, other)
        for one, other in pairs or combinations(ranked, 2)
        if one.trials.keys() & other.trials
    ]


def _scatter_pair(comparison: Comparison, one: Series, other: Series, axes: Axes) -> None:
    pairs = [(trial, other.trials[key]) for key, trial in one.trials.items() if key in other.trials]
    # By instance and axis: the quickest seed, the median and the slowest.
    spans = np.maximum([[_span(trial) for trial in pair] for pair in pairs], _SHORTEST)
    least, times, most = np.moveaxis(spans, -1, 0)
    if len(pairs) <= MOST_VECTOR_DOTS and (least < most).any():
        bars: dict[str, Any] = {"color": "#bbbbbb", "linewidth": 0.6, "zorder": 1}
        axes.hlines(times[:, 1], least[:, 0], most[:, 0], **bars)
        axes.vlines(times[:, 0], least[:, 1], most[:, 1], **bars)
    ranks = np.array([[trial.seconds for trial in pair] for pair in pairs])
    both = np.isfinite(ranks).all(axis=1)
    dots(axes, times[both], color=_COLOURS[0], marker="o")
    dots(axes, times[~both], color=_COLOURS[1], marker="x")
    wins = (ranks[:, 0] < ranks[:, 1]).sum(), (ranks[:, 1] < ranks[:, 0]).sum()
    axes.set_xlabel(f"{label(comparison.marked_name(one.name))}\nfaster on {wins[0]:,}")
    axes.set_ylabel(f"{label(comparison.marked_name(other.name))}\nfaster on {wins[1]:,}")
    make_square(axes, spans)


def size(comparison: Comparison) -> list[Panel]:
    groups = group_instances(comparison.rows, "genre" if comparison.by == "size" else comparison.by)
    return [partial(_size_of_group, comparison, *group) for group in groups.items()]


def _size_of_group(
    comparison: Comparison, title: str, keys: Sequence[InstanceKey], axes: Axes
) -> None:
    for series in comparison.series:
        trials = [series.trials[key] for key in keys if key in series.trials]
        trials = [trial for trial in trials if not trial.is_unsupported]
        look = style(comparison, series)
        for solved, marker in ((True, "."), (False, "x")):
            points = [_size_and_time(trial) for trial in trials if trial.solved == solved]
            dots(axes, points, color=look["color"], marker=marker)
        axes.plot(*np.reshape(_medians_by_size(trials), (-1, 2)).T, **look)
    axes.set(title=label(title), xlabel="cells, faces or vertices", ylabel=comparison.unit)
    make_logarithmic(axes, "xy")


def _medians_by_size(trials: Iterable[Trial]) -> list[np.ndarray]:
    """Sizes within a factor of √2 are taken together, or a mixed suite would give a zigzag."""
    bands = defaultdict(list)
    for cells, seconds in map(_size_and_time, trials):
        bands[(cells**2).bit_length()].append((cells, seconds))
    return [np.median(band, axis=0) for _, band in sorted(bands.items())]


def compile_against_solve(comparison: Comparison) -> list[Panel]:
    def panel(axes: Axes) -> None:
        every_phase = []
        for series in comparison.series:
            rows = [row for row in series.rows if row.answered and not row.is_of_peer]
            phases = [(row.compile_seconds, row.wall_seconds - row.compile_seconds) for row in rows]
            look = style(comparison, series)
            dots(axes, np.maximum(phases, _SHORTEST), color=look["color"], marker=look["marker"])
            every_phase += phases
        axes.set(xlabel="compiling, wall seconds", ylabel="solving and checking, wall seconds")
        make_square(axes, np.maximum(every_phase or [(1.0, 1.0)], _SHORTEST))

    return [panel]


PLOTS = {
    "cumulative": cumulative,
    "cactus": cactus,
    "scatter": scatter,
    "size": size,
    "compile": compile_against_solve,
}


def _solved_times(series: Series) -> list[float]:
    return sorted(max(trial.seconds, _SHORTEST) for trial in series.trials.values() if trial.solved)


def _span(trial: Trial) -> tuple[float, float, float]:
    times = trial.times()
    return min(times), median(times), max(times)


def _size_and_time(trial: Trial) -> tuple[int, float]:
    return max(trial.rows[0].size, 1), max(median(trial.times()), _SHORTEST)
