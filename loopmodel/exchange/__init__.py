"""Models that leave for other people's solvers, and the answers that come of them."""
