"""An unknown share, under a likelihood that the reader writes."""
