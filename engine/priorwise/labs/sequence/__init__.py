"""Results of different tests, in a ledger."""
