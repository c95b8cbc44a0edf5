"""Which spec states a model."""

from loopmodel.lowering.encodings.encoding import Encoding
from loopmodel.model import Model
from loopmodel.targets.essence.encodings import CRT, LABELLING, PAPER
from loopmodel.targets.essence.generated import Generated
from loopmodel.targets.essence.handwritten import Handwritten, paper_spec
from loopmodel.targets.essence.stated import Stated
from loopmodel.targets.spec import Spec


def stated(model: Model, handwritten: Spec | None, encoding: Encoding) -> Stated:
    if encoding is PAPER:
        return Handwritten(model, paper_spec(handwritten), encoding.name)
    if handwritten and encoding in (LABELLING, CRT):
        return Handwritten(model, handwritten, encoding.name)
    return Generated(model, encoding)
