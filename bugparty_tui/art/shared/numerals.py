"""Numbers as drawn strokes, since a picture has no fonts."""

from functools import lru_cache

from bugparty_tui.art.drawing import Drawing, sketch

DIGIT_WIDTH, DIGIT_HEIGHT = 14, 20
_STROKES = (
    "M7 2C4 2 2.500 5 2.500 10S4 18 7 18 11.500 15 11.500 10 10 2 7 2Z",
    "M3.500 5.500 8 2V18",
    "M2.800 5.500C3.500 .5 11.200 .8 11.200 6 11.200 10 5 13 2.800 18H11.500",
    "M3 4C5 .8 11 1.300 11 5.600 11 8 9 9.400 6.500 9.400 9.500 9.400 11.500 11 11.500 13.600 11.500 18.800 4.500 19.200 2.500 15.800",
    "M9.500 18V2L2 13.500H12",
    "M10.800 2H4L3.200 9.200C7 7 11.500 8.500 11.500 13 11.500 18.800 4.800 19.200 2.600 16",
    "M10 2.200C5 1.500 2.500 6 2.500 12.500 2.500 20 11.500 19.500 11.500 13.200 11.500 7.500 3.500 7 2.500 12.500",
    "M2.500 2H11.500Q7 9 5.500 18",
    "M7 9.300C1.500 8.500 2 2 7 2S12.500 8.500 7 9.300C.5 10.300 1.500 18 7 18S13.500 10.300 7 9.300Z",
    "M4 17.800C9 18.500 11.500 14 11.500 7.500 11.500 0 2.500 .5 2.500 6.800 2.500 12.500 10.500 13 11.500 7.500",
)


@lru_cache(maxsize=128)
def number_drawing(number: int) -> Drawing:
    digits = str(number)
    paths = "".join(
        f'<path transform="translate({n * DIGIT_WIDTH})" d="{_STROKES[int(digit)]}"/>'
        for n, digit in enumerate(digits)
    )
    shapes = (
        '<g class="ink" fill="none" stroke="currentColor" stroke-width="3.400" '
        f'stroke-linecap="round" stroke-linejoin="round">{paths}</g>'
    )
    return sketch(f"number-{number}", DIGIT_WIDTH * len(digits), DIGIT_HEIGHT, shapes)
