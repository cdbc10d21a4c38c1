"""Conditioning in a table of counts."""
