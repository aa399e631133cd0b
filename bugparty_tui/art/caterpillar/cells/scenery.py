"""The sky and the hills behind the ending and the cover."""

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas

# Places and radii, as shares of the picture's width and height.
_SUN, _SUN_RADIUS = (0.95, 0.06), 0.17
_CLOUDS = ((0.05, 0.17), (0.12, 0.12), (0.17, 0.18), (0.88, 0.55), (0.96, 0.51))
_CLOUD_RADII = 0.08, 0.06
_HILLS = ((0.15, 0.5, 0.3, palette.GRASS), (0.9, 0.5, 0.25, palette.GRASS))
"""Each hill's middle, its two radii and its colour."""


def draw_scenery(canvas: Canvas, lawn_rows: int) -> None:
    """The lawn along the bottom is pale, for caterpillars to stand out on."""
    width, height = canvas.width, 2 * canvas.height
    if not canvas.look.pixels:
        canvas.text(0, canvas.height - 1, ('"' * 3 + ",") * width, palette.LEAF)
        return
    canvas.clear(palette.SKY)
    radius = height * _SUN_RADIUS
    canvas.ellipse((width * _SUN[0], height * _SUN[1]), radius, radius, palette.SUN)
    for x, y in _CLOUDS:
        radii = width * _CLOUD_RADII[0], height * _CLOUD_RADII[1]
        canvas.ellipse((width * x, height * y), *radii, palette.WHITE)
    for x, across, down, colour in _HILLS:
        canvas.ellipse(
            (width * x, height - lawn_rows), width * across, height * down + lawn_rows, colour
        )
    canvas.ellipse((width / 2, height), width * 1.2, 2 * lawn_rows, palette.MEADOW)
