"""A specification written by hand for one genre, which a target may use in place of the model."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from loopmodel.model import Literals, Model


class Spec(NamedTuple):
    """The name of a spec that states a whole model, and its parameters for that model.

    `finds` has the literals that its Boolean matrices stand for, from their index 1 on.
    """

    name: str
    parameters: Mapping[str, Any]
    finds: Mapping[str, Literals]


# Gives the spec that has just the solutions of that very model, if there is one.
SpecFinder = Callable[[Model], Spec | None]
