"""Pictures in characters: fitted with blocks of colour, or as outlines. No game is known here."""

from bugparty_tui.art.canvas import Canvas


def show_in_characters(canvas: Canvas) -> None:
    """Replace the pictures on a canvas, unless its terminal can show real ones."""
    if canvas.look.protocol or not canvas.insets:
        return
    if canvas.look.pixels:
        from bugparty_tui.art.cells.fitting import fitted  # Outlines need no rasteriser.

        canvas.replace_pictures(lambda inset: fitted(inset, canvas.look.glyphs))
    else:
        from bugparty_tui.art.cells.outlines import outlined

        canvas.replace_pictures(outlined)
