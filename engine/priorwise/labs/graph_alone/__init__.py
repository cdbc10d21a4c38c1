"""A network’s graph, with nothing to edit."""
