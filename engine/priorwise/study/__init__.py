"""Marking, fill-in working, practice and progress, with their views."""
