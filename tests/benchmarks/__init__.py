"""`make bench`: measures the table in docs/manual/speed.md. These are not tests."""
