"""What every game shares: the protocols, chance, players, text and errors."""
