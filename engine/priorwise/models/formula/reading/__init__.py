"""Reads the fields of a formula problem."""
