"""Works a formula out at every value of the unknown: in fractions where that is cheap, and else in decimals."""
