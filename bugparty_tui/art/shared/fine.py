"""Sprites with marks that are finer than a pixel, such as the eyes of a small face.

In the upper line of a cell, any character but a letter or a full stop is written in black, on the
colour of the pixel under it.
"""

from functools import cached_property

from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.palette import BLACK
from bugparty_tui.art.sprite import Figure, Inks, Sprite

_MIRRORED = str.maketrans("◄►╰╯", "►◄╯╰")


class FineSprite(Sprite):
    def __init__(self, rows: list[str], inks: Inks) -> None:
        self._marked_rows = rows
        self._marks = [
            (x, y, mark)
            for y, row in enumerate(rows)
            for x, mark in enumerate(row)
            if mark != "." and not mark.isalpha()
        ]
        plain = [list(row) for row in rows]
        for x, y, _ in self._marks:
            plain[y][x] = rows[y + 1][x]
        super().__init__(["".join(row) for row in plain], inks)

    @cached_property
    def mirrored(self) -> Sprite:
        rows = (row.ljust(self.width, ".")[::-1] for row in self._marked_rows)
        return FineSprite([row.translate(_MIRRORED) for row in rows], self.inks)

    def draw(self, canvas: Canvas, x: int, y: int, inks: Inks | None = None) -> None:
        """One that has marks moves up to the top of its cell."""
        if self._marks:
            y -= y % 2
        super().draw(canvas, x, y, inks)
        for across, down, mark in self._marks:
            canvas.text(x + across, (y + down) // 2, mark, BLACK)


class FineFigure(Figure):
    @cached_property
    def pixels(self) -> list[Sprite]:
        return [FineSprite(sprite.rows, sprite.inks) for sprite in super().pixels]
