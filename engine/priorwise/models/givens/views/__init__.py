"""How givens, their cases, their working and their bets are shown."""
