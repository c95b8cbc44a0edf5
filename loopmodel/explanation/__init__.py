"""`deduce`: rules of deduction applied to a puzzle, with each step put into words."""
