"""Real pictures in a terminal, by kitty graphics or by sixel, in the same stream as the text."""
