"""A folder for each lesson's own lab."""
