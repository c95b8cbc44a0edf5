"""The ways to state graph constraints in Essence. The templates have their constraints."""

from loopmodel.lowering.encodings.encoding import Encoding, Lowering, Separator, natively
from loopmodel.model import FALSE, Acyclic, Connected, GraphConstraint, Model, SingleCycle


def _in_template(*kinds: type[GraphConstraint]) -> dict[type[GraphConstraint], Lowering]:
    """Leaves those kinds to the template, but for a graph whose tables would be empty."""
    keep = natively(*kinds)

    def lowering(model: Model, constraint: GraphConstraint) -> Separator | None:
        if (constraint.edges != FALSE).any():
            return keep[type(constraint)](model, constraint)
        if isinstance(constraint, SingleCycle):
            model.clause(FALSE)
        elif isinstance(constraint, Connected):
            model.at_most(constraint.points, 1)
        return None

    return dict.fromkeys(kinds, lowering)


LABELLING = Encoding(
    "labelling",
    "a directed loop, with its points numbered from the first",
    fallback=None,
    lowerings=_in_template(SingleCycle, Connected, Acyclic),
)
CRT = Encoding(
    "crt",
    "a directed loop, labelled modulo three coprime numbers",
    fallback=LABELLING,
    lowerings=_in_template(SingleCycle),
)
PAPER = Encoding("paper", "Salamon's labels on edges, all different (Slitherlink only)")
