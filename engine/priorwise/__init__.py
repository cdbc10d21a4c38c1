"""Exact Bayesian updating."""
