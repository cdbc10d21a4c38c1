"""What each of a few hypotheses predicts, under a likelihood that the reader writes."""
