"""The lab of the lesson on coherence."""
