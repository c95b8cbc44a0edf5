"""Complete encodings by labels that count up along arcs, so that no stray cycle can close."""

from loopmodel.lowering.encodings.encoding import Encoding, register_encoding

LABELLING = register_encoding(
    Encoding(
        "labelling", "binary positions that count up from a root", fallback=None, backends=("sat",)
    )
)
