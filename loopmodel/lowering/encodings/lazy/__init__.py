"""Encodings that leave connectivity out, and cut off each wrong answer as it appears."""

from loopmodel.lowering.encodings.encoding import Encoding, register_encoding

LAZY = register_encoding(
    Encoding("lazy", "cut-sets, added when an answer falls apart", complete=False, fallback=None)
)
LAZY_DIRECTED = register_encoding(
    Encoding(
        "lazy-directed",
        "cut-sets on arcs, a baseline for Hamiltonian cycles",
        complete=False,
        fallback="lazy",
        backends=("sat",),
    )
)
LAZY_BLOCK = register_encoding(
    Encoding(
        "lazy-block",
        "textbook subtour blocking, kept as a baseline",
        complete=False,
        fallback="lazy",
        backends=("sat",),
    )
)
