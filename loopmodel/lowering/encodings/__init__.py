"""Graph constraints as clauses, cuts or labels; counts and tables as clauses."""
