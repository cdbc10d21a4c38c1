"""The course's look, as an MkDocs theme that extends Material. Its styles are in assets/theme."""
