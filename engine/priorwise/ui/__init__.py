"""HTML, SVG, controls, and the pictures that several models share."""
