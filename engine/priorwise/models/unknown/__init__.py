"""What the rate, count and mean models share: one unknown number, in one group or two."""
