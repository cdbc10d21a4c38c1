"""A rate that is one of several evenly spaced values."""
