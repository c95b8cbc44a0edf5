"""Graph constraints as clauses, cuts or labels."""

# Each module that registers an encoding of its own name, and any others that it registers.
INDEX = {
    "crt": (),
    "labelling": (),
    "lazy": ("lazy-block", "lazy-directed"),
    "vertex_elimination": (),
}
