"""A probability tree, step by step."""
