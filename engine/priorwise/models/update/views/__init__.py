"""Tables and pictures of an update problem."""
