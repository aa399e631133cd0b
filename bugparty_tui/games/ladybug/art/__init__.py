"""The art of the ladybug game."""
