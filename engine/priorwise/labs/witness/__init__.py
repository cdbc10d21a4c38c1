"""A second witness who may be copying the first."""
