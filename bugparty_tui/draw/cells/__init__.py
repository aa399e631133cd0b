"""Pictures in characters: fitted with blocks of colour, or as outlines. No game is known here."""

import time

from bugparty_tui.draw.canvas import Canvas


def get_ready(canvas: Canvas, seconds: float) -> bool:
    """Do the slow part of `show_in_characters` for about so long. Returns whether it is all done.

    Each call gets further, since what has been done is remembered.
    """
    if canvas.look.protocol or not (canvas.insets and canvas.look.pixels):
        return True
    from bugparty_tui.draw.cells.fitting import rasterise_missing  # Outlines need no rasteriser.

    deadline = time.monotonic() + seconds
    drawings = (item for inset in canvas.insets for item in inset.drawings)
    steps = rasterise_missing(drawings, canvas.look.glyphs)
    return all(time.monotonic() < deadline for _ in steps)


def show_in_characters(canvas: Canvas) -> None:
    """Replace the pictures on a canvas, unless its terminal can show real ones."""
    if canvas.look.protocol or not canvas.insets:
        return
    if canvas.look.pixels:
        from bugparty_tui.draw.cells.fitting import fitted

        canvas.replace_pictures(lambda inset: fitted(inset, canvas.look.glyphs))
    else:
        from bugparty_tui.draw.cells.outlines import outlined

        canvas.replace_pictures(outlined)
