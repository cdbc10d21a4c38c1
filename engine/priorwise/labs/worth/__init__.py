"""A prior that is worth so many trials, weighed against the data."""
