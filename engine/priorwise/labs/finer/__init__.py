"""Columns that are cut finer and finer, until they are a curve."""
