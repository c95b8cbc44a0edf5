"""Making puzzles by the generators that genres supply, and checking what they claim."""
