"""The art of the caterpillar game."""
