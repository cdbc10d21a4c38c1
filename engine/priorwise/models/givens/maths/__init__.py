"""The mathematics of givens. An event here is a whole number with one bit for each case in which it holds."""
