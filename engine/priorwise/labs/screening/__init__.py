"""One test for one condition."""
