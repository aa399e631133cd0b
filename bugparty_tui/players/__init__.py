"""Computer players, hints, the review of a game, and simulation."""
