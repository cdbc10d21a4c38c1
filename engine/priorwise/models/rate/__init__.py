"""An unknown chance of success."""
