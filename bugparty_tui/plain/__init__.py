"""The whole game as short lines of text: for screen readers, dumb terminals and pipes."""
