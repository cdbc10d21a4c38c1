"""The table in which a reader edits an update problem."""
