"""Monty Hall, with a choice of host."""
