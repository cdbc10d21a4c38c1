"""Draws that are not put back."""
