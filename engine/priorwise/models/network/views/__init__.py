"""The network lab’s tables."""
