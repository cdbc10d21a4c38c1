"""Choosing an act, and pricing a test."""
