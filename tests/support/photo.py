"""An emulator's screen as a PNG. It needs the DejaVu Sans Mono font."""

from functools import cache

from PIL import Image, ImageDraw, ImageFont

from bugparty_tui.draw.glyphs import LOWER_QUARTERS, QUADRANTS, SEXTANTS

WIDTH, HEIGHT = 10, 20
BLOCKS = {
    letter: (pattern, rows)
    for rows, letters in ((2, dict(enumerate(QUADRANTS))), (3, SEXTANTS), (4, LOWER_QUARTERS))
    for pattern, letter in letters.items()
}
"""Each block character's pattern, and how many rows of two that has."""
_NAMES = ("black", "red", "green", "brown", "blue", "magenta", "cyan", "white")
_DIM = ("000000", "cd3131", "0dbc79", "d19a2a", "2472c8", "bc3fbc", "11a8cd", "e5e5e5")
_BRIGHT = ("666666", "f14c4c", "23d18b", "f5f543", "5c8eff", "ff8bff", "55e0f5", "ffffff")
_ANSI = dict(zip(_NAMES, _DIM, strict=True)) | {
    f"bright{name}": rgb for name, rgb in zip(_NAMES, _BRIGHT, strict=True)
}


@cache
def _font(bold):
    return ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", 16)


def photograph(rows):
    image = Image.new("RGB", (WIDTH * len(rows[0]), HEIGHT * len(rows)))
    draw = ImageDraw.Draw(image)
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            ink = "#" + ("e5e5e5" if cell.fg == "default" else _ANSI.get(cell.fg, cell.fg))
            paper = "#" + ("000000" if cell.bg == "default" else _ANSI.get(cell.bg, cell.bg))
            ink, paper = (paper, ink) if cell.reverse else (ink, paper)
            left, top = x * WIDTH, y * HEIGHT
            right, middle, bottom = left + WIDTH - 1, top + HEIGHT // 2, top + HEIGHT - 1
            draw.rectangle((left, top, right, bottom), paper)
            if cell.data in BLOCKS:
                pattern, down = BLOCKS[cell.data]
                for part in range(2 * down):
                    if pattern >> part & 1:
                        x0, line = left + part % 2 * WIDTH // 2, part // 2
                        y0, y1 = (top + HEIGHT * n // down for n in (line, line + 1))
                        draw.rectangle((x0, y0, x0 + WIDTH // 2 - 1, y1 - 1), ink)
            elif cell.data.strip():
                draw.text((left, top), cell.data, ink, _font(cell.bold))
            if cell.strikethrough:
                draw.line((left, middle, right, middle), ink)
    return image
