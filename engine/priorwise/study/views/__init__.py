"""Views that ask the student something, or show how they have done."""
