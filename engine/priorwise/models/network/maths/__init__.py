"""Exact inference in a network of variables."""
