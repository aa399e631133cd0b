"""The shared pieces of the picture look. Sizes and places are in the terminal's pixels."""

from bugparty_tui.art.drawing import Drawing, Placed, placed, sketch
from bugparty_tui.art.palette import AMBER, BLACK, GOLD, RAINBOW, SUN, WHITE, WOOD, Colour
from bugparty_tui.art.shared.numerals import number_drawing
from bugparty_tui.art.stage import Glow, Mood, Point, Shine


def glow(
    glow: Glow, centre: Point, width: float, layer: int, height: float | None = None
) -> list[Placed]:
    """The light behind a thing that can be picked. It stays inside the size, on the one layer."""
    fill = SUN if glow.shine is Shine.OPEN else GOLD
    shapes = f'<circle cx="50" cy="50" r="48" fill="{fill}" stroke="{AMBER}" stroke-width="3"/>'
    return [placed(sketch("glow", 100, 100, shapes), centre, width, layer, height)]


def badge(glow: Glow, centre: Point, size: float, layer: int) -> list[Placed]:
    """The number of its key, if it has one. It takes one layer."""
    if glow.number is None:
        return []
    number = number_drawing(glow.number)
    fill = WHITE if glow.shine is Shine.OPEN else GOLD
    shapes = (
        f'<circle cx="16" cy="16" r="15" fill="{fill}" stroke="{BLACK}" stroke-width="2"/>'
        f'<g transform="translate({16 - number.view_box[2] / 2} 6)">{number.shapes}</g>'
    )
    return [placed(sketch("badge", 32, 32, shapes).showing(ink=BLACK), centre, size, layer)]


def numeral(number: int, centre: Point, height: float, layer: int, colour: Colour) -> list[Placed]:
    digits = number_drawing(number).showing(ink=colour)
    return [placed(digits, centre, height * digits.aspect, layer)]


def portrait(name: str, mood: Mood = "calm") -> Drawing:
    return sketch(name, 100, 100, f'<circle cx="50" cy="50" r="46" fill="{WOOD}"/>')


def confetti(size: tuple[int, int], share: float, layer: int) -> list[Placed]:
    bit = sketch("bit", 8, 8, '<path class="ink" fill="currentColor" d="M0 0H8V8H0Z"/>')
    return [
        placed(bit.showing(ink=colour), (size[0] * (n + 0.5) / 8, size[1] * share / 2), 8, layer)
        for n, colour in enumerate(RAINBOW)
    ]
