"""A suite as a folder of models for other people's solvers, with an index."""
