"""Numbers as drawn strokes, since a picture has no fonts."""

from functools import lru_cache

from bugparty_tui.draw.drawing import Drawing, sketch

DIGIT_WIDTH, DIGIT_HEIGHT = 14, 20
NUMBERS_REMEMBERED = 128
_STROKES = (
    "M7 2C4 2 2.5 5 2.5 10S4 18 7 18 11.5 15 11.5 10 10 2 7 2Z",
    "M3.5 5.5 8 2V18",
    "M2.8 5.5C3.5 .5 11.2 .8 11.2 6 11.2 10 5 13 2.8 18H11.5",
    "M3 4C5 .8 11 1.3 11 5.6 11 8 9 9.4 6.5 9.4 "
    "9.5 9.4 11.5 11 11.5 13.6 11.5 18.8 4.5 19.2 2.5 15.8",
    "M9.5 18V2L2 13.5H12",
    "M10.8 2H4L3.2 9.2C7 7 11.5 8.5 11.5 13 11.5 18.8 4.8 19.2 2.6 16",
    "M10 2.2C5 1.5 2.5 6 2.5 12.5 2.5 20 11.5 19.5 11.5 13.2 11.5 7.5 3.5 7 2.5 12.5",
    "M2.5 2H11.5Q7 9 5.5 18",
    "M7 9.3C1.5 8.5 2 2 7 2S12.5 8.5 7 9.3C.5 10.3 1.5 18 7 18S13.5 10.3 7 9.3Z",
    "M4 17.8C9 18.5 11.5 14 11.5 7.5 11.5 0 2.5 .5 2.5 6.8 2.5 12.5 10.5 13 11.5 7.5",
)


@lru_cache(maxsize=NUMBERS_REMEMBERED)
def number_drawing(number: int) -> Drawing:
    digits = str(number)
    paths = "".join(
        f'<path transform="translate({n * DIGIT_WIDTH})" d="{_STROKES[int(digit)]}"/>'
        for n, digit in enumerate(digits)
    )
    shapes = (
        '<g class="ink" fill="none" stroke="currentColor" stroke-width="3.4" '
        f'stroke-linecap="round" stroke-linejoin="round">{paths}</g>'
    )
    width = DIGIT_WIDTH * len(digits)
    middle = f'x="{width / 2}" y="{DIGIT_HEIGHT / 2}"'
    text = f'<text class="ink" fill="currentColor" {middle}>{digits}</text>'
    return sketch(f"number-{number}", width, DIGIT_HEIGHT, shapes, flat=text, outline=text)
