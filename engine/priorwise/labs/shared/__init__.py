"""Controls and views that several lessons' labs use."""
