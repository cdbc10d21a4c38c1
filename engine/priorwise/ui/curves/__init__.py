"""The chart of an unknown number, whether it is continuous or one of listed values."""
