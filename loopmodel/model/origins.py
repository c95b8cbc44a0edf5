"""Why a constraint is in a model."""

from typing import Literal, NamedTuple


class Origin(NamedTuple):
    """A rule of the puzzle, the definition of helpers, a lemma, a player's marks, or a cut."""

    kind: Literal["rule", "definition", "lemma", "mark", "cut"]
    name: str


# Of what is posted under no name of its own.
UNNAMED = Origin("rule", "rules")
