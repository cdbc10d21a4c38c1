"""From the fields of an update problem to its numbers."""
