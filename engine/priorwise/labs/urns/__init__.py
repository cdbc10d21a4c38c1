"""Urns with their balls on show."""
