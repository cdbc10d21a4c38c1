"""Two causes of one effect, counted."""
