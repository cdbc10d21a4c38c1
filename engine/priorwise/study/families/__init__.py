"""Families of practice problems. Each is data, written by an author as a `family` block."""
