"""The family's home: its saved games, the tables that are open, and the links that lead there."""
