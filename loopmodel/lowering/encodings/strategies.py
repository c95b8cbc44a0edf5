"""The searches that the encoding `auto` gives turns to."""

from collections.abc import Callable
from typing import NamedTuple

from loopmodel.lowering.encodings.encoding import ENCODINGS, Separator
from loopmodel.model import Model

Lower = Callable[[Model], tuple[Model, list[Separator]]]


class Strategy(NamedTuple):
    """A lowering and the solver for it. Nothing of it is called before its first turn."""

    name: str
    # The encoding that it is, or is a form of.
    encoding: str
    # Stands in for the encoding's own.
    lower: Lower | None = None
    suits: Callable[[Model], bool] = lambda model: True
    # Whether it needs the solver that is best at long searches, or the one that is quick to ask.
    strong: bool = False
    # One that may lose solutions proves nothing by finding none, and keeps its cuts to itself.
    proves: bool = True
    repairs: bool = False

    def lowered(self, model: Model) -> tuple[Model, list[Separator]]:
        return (self.lower or ENCODINGS.get(self.encoding).lower)(model)


# The first must suit every model, and prove. Nearly all puzzles end in its first turn.
STRATEGIES = (
    Strategy("lazy", "lazy", repairs=True),
    Strategy("lazy-strong", "lazy", strong=True, repairs=True),
)
