"""Reading and writing puzzles: a module for each format, listed in `reading`."""
