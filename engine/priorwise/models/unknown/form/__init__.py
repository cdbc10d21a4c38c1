"""The controls of a lab for one unknown number."""
