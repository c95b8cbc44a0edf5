"""Evidence that a puzzle is unsolvable or unique: `proving` writes it, `verifying` checks it."""
