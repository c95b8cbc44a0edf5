"""The layers of an answer. Each decodes, compares, reads and draws itself."""

from loopmodel.puzzle.answer_layers.choices import Numbers, Symbols
from loopmodel.puzzle.answer_layers.edges import Edges
from loopmodel.puzzle.answer_layers.layer import AnswerLayer
from loopmodel.puzzle.answer_layers.shading import Shading

__all__ = ["LAYERS", "AnswerLayer", "Edges", "Numbers", "Shading", "Symbols"]

_KINDS: tuple[type[AnswerLayer], ...] = (Edges, Shading, Symbols, Numbers)
LAYERS = {layer.name: layer for layer in _KINDS}
