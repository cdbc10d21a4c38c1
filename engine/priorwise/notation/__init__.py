"""Typed text to values, and values to text."""
