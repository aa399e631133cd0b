"""The album: its open book on the screen, and its butterflies as files to keep or print."""
