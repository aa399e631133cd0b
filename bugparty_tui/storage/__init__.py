"""Saves on disk: their records, reading, the one writer, and the folder."""
