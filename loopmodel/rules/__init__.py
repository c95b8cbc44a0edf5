"""The words that rules are written in: typed arrays of conditions and numbers."""
