"""Evidence, updating and decisions, in exact integers. No text and no HTML."""
