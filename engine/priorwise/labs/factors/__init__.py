"""Findings as steps along a ruler of odds."""
