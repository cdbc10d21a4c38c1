"""The working of an update by hand, and the usual mistakes in it."""
