"""Listed hypotheses, updated on observations, with acts to choose between."""
