"""Lazy cuts for a cycle whose only rule is to visit every one of some given points."""
