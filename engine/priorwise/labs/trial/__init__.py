"""A trial of two treatments whose true rates are secret."""
