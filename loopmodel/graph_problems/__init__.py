"""Cycles and paths in the user's own graph, with side constraints."""
