"""Events that fall along a time line, at a secret rate."""
