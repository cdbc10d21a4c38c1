"""From the givens to a network: first its tables as typed, then their numbers."""
