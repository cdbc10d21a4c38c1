"""What a reader has done: how it is stored, carried in a file, and told to a course platform."""
