"""What generators are built from: a random solution, and the clues that go with it."""
