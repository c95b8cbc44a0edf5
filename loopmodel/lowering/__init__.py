"""Passes that restate a model in the constraints that a target takes."""
