"""Builds the site around the engine: Markdown blocks, the MkDocs plugin, exports and the command line."""
