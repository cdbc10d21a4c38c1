"""The results of a lab for one unknown number."""
