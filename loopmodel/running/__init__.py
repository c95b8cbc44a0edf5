"""From a puzzle to checked solutions."""
