"""Results as a table, plots and a page."""

from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from loopmodel.bench.report import tables
from loopmodel.bench.report.comparison import Comparison
from loopmodel.errors import SolverError
from loopmodel.saving import write_whole

ENDINGS = (".html", ".tex", ".csv", ".svg", ".pdf", ".png")


def write_report(comparison: Comparison, path: Path, plots: Sequence[str]) -> None:
    """Write what the file's ending asks for. A picture holds the plots that are named."""
    ending = path.suffix.lower()
    if ending == ".tex":
        write_whole({path: tables.as_latex(comparison)})
    elif ending == ".csv":
        write_whole({path: tables.runs_as_csv(comparison)})
    elif not find_spec("matplotlib"):
        raise SolverError("plots need matplotlib: install loopmodel's `bench` extra")
    elif ending == ".html":
        from loopmodel.bench.report.page import as_html

        # A name may hold half a character, as from a file name in another encoding.
        write_whole({path: as_html(comparison).encode(errors="replace")})
    else:
        from loopmodel.bench.report.figures import draw

        write_whole({path: draw(comparison, plots, ending.removeprefix("."))})
