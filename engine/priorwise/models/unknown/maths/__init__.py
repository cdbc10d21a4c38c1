"""Continuous beliefs, to six right digits however far out in a tail."""
