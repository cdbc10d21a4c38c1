"""Two rates as a square of pairs, with a hundred dots of credence."""
