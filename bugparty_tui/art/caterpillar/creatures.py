"""Caterpillars, and the butterflies that they become."""

from functools import lru_cache

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas, Point
from bugparty_tui.art.caterpillar.fruit import FRUIT_COLOURS
from bugparty_tui.art.sprite import Figure, Outline, Sprite
from bugparty_tui.core.words import say
from bugparty_tui.games.caterpillar.model import FRUITS, PATTERNS, Pieces

SKINS = {
    "red": (palette.RED, palette.PALE_ORANGE),
    "yellow": (palette.YELLOW, palette.ORANGE),
    "green": (palette.GREEN, palette.LIME),
    "blue": (palette.BLUE, palette.LIGHT_BLUE),
}
"""The skin and the stripe of each player's caterpillar."""
# Translators: one letter each for red, yellow, green and blue. All four must differ.
_COLOUR_INITIALS = {"red": say("R"), "yellow": say("Y"), "green": say("G"), "blue": say("B")}

# C and c are the player's colour and its stripe. L is where the colour's initial goes.
# The first drawing only sets a size: `draw_caterpillar` letters a caterpillar that small.
CATERPILLAR = Figure(
    """
    cLC
    cLC

    ......m.m
    ......CCC
    CcCcLcCkC
    CcCcLcCCC

    .......m.m
    .......CCC
    ..cCc..CkC
    .CcLcCcCCC
    cC...CcCC.
    m.m..m.m..

    ...........m..m
    ....cCC.....CC.
    ..CccCCc...CCCC
    .CCccLCccC.CwkC
    cCCc..CccCCCCCC
    cCC....ccCCCCd.
    cC......cCC.CC.
    m.m.....m.m....

    ..................m...m
    ...................m.m.
    .......ccCC.......CCCC.
    ....CCcccCCCcc...CCCCCC
    ...CCCcccCCCcccCCCwkCwk
    .ccCCCcccCCCcccCCCwwCww
    cccCCC.cc.CCcccCCCCCCCC
    cccCC..m..m.cccCCCCdddC
    .cc.m........ccCC.CCCC.
    .m...........m..m......
    """,
    r"""
    ooL

    oOOL"

         \/
    oOOOO(L)

       _.-.-._   \ /
     _( ( ( ( )_(o o)
    (_(_)'   '(_(_L_)
    """,
    "C",
)

# 1 to 5 are the parts that each of the five fruits gives.
_BUTTERFLY = Figure(
    """
    11.5.22
    1115222
    .33544.
    33.5.44

    11..f.f..22
    1111.5.2222
    11111522222
    .111152222.
    ..3335444..
    .333354444.
    .333.5.444.
    ..3.....4..

    .11..f...f..22.
    1111..f.f..2222
    111111.5.222222
    111111555222222
    .1111115222222.
    ..11111522222..
    ....3335444....
    ..33333544444..
    .3333335444444.
    .33333.5.44444.
    ..333..5..444..

    ..111....f.....f....222..
    .111111...f...f...222222.
    111111111..f.f..222222222
    1111111111.555.2222222222
    1111111111155522222222222
    1111111111115222222222222
    .11111111115552222222222.
    .11111111115552222222222.
    ..111111111555222222222..
    ....11111115552222222....
    ......3333355544444......
    ....33333335554444444....
    ...3333333355544444444...
    ..333333333555444444444..
    ..33333333..5..44444444..
    ..3333333...5...4444444..
    ...33333.........44444...
    ....333...........444....
    """,
    r"""
    (1\5/2)
    (3/5\4)

     .-.\ /.-.
    (111\5/222)
     >33|5|44<
    (33/ ' \44)

     .---.  \   /  .---.
    (11111\  \ /  /22222)
    (111111\ (5) /222222)
     \111111\|5|/222222/
      >33333/|5|\44444<
     (33333/ |5| \44444)
      `---'   '   `---'
    """,
    "w",
)
_SHADOWS = (palette.MIST, palette.MIST, palette.SHADE, palette.SHADE, palette.FAINT)
"""The colour of each part while it is missing."""
_MARKING_INKS = "VWXYZ"
"""The ink for the markings on each part."""

SPOTS, STRIPES, BARS, CHECKS = PATTERNS
_MARKING_COLOURS = {
    SPOTS: palette.WHITE,
    STRIPES: palette.YELLOW,
    BARS: palette.LIGHT_BLUE,
    CHECKS: palette.PALE_PINK,
}
_PATTERN_LETTERS = {SPOTS: "o", STRIPES: "=", BARS: "*", CHECKS: "#"}
# How many pixels it takes for a pattern to repeat.
_SPOT_PITCH, _STRIPE_PITCH, _BAR_PITCH = 3, 4, 3
_WIDEST_FINE_PATTERN = 30
"""A butterfly that is wider than this has markings twice as large."""


def draw_caterpillar(
    canvas: Canvas,
    sprite: Sprite,
    centre: Point,
    colour: str,
    *,
    facing_left: bool = False,
    edged: bool = False,
) -> None:
    """A caterpillar. `edged` rims it with grass, to stand out on a fruit of its own colour."""
    skin, stripe = SKINS[colour]
    sprite = sprite.mirrored if facing_left else sprite
    x, y = sprite.corner(centre)
    x = max(0, min(x, canvas.width - sprite.width))
    y = max(0, min(y, 2 * canvas.height - sprite.height))
    if canvas.look.pixels and sprite.height == 2:  # So few pixels would look like a stone.
        draw_slim_caterpillar(canvas, x, y // 2, colour, sprite.width - 1)
        return
    if canvas.look.pixels and edged:
        sprite.halo.draw(canvas, x - 1, y - 1, {"k": palette.GRASS})
    sprite.draw(canvas, x, y, {"C": skin, "c": stripe, "L": skin})
    if "L" in sprite.middles:
        across, down = sprite.middles["L"]
        initial = canvas.say(_COLOUR_INITIALS[colour])
        canvas.text(x + across, (y + down) // 2, initial, palette.BLACK, skin, BOLD)


def draw_slim_caterpillar(canvas: Canvas, x: int, row: int, colour: str, beads: int) -> None:
    """A row of beads with the colour's initial for a head, for where there is little room."""
    skin = SKINS[colour][0]
    head = canvas.text(x, row, "●" * beads, skin, palette.BLACK)
    canvas.text(head, row, canvas.say(_COLOUR_INITIALS[colour]), palette.BLACK, skin, BOLD)


def butterfly_that_fits(canvas: Canvas, width: float, height: float) -> Sprite:
    return _BUTTERFLY.fit(canvas, width, height)


def draw_butterfly(
    canvas: Canvas,
    shape: Sprite,
    x: int,
    y: int,
    pieces: Pieces,
    feelers: palette.Colour = palette.CREAM,
) -> None:
    """A butterfly with the pieces that it has, and shadows where the others will go."""
    colours = [FRUIT_COLOURS[fruit] for fruit in FRUITS]
    if isinstance(shape, Outline):
        shape.draw(canvas, x, y)
        for row, letters in enumerate(shape.rows, y // 2):
            for column, letter in enumerate(letters, x):
                if letter.isdigit():
                    pattern = pieces[int(letter) - 1]
                    mark = _PATTERN_LETTERS[pattern] if pattern else " "
                    canvas.text(column, row, mark, colours[int(letter) - 1], style=BOLD)
        return
    inks = {"f": feelers}
    for n, pattern in enumerate(pieces):
        inks[str(n + 1)] = colours[n] if pattern else _SHADOWS[n]
        if pattern:
            inks[_MARKING_INKS[n]] = _MARKING_COLOURS[pattern]
    _patterned(shape, pieces).draw(canvas, x, y, inks)


def _is_marked(pattern: int, out: int, down: int) -> bool:
    """Whether a pattern marks the pixel that is so far out from the body, and so far down."""
    if pattern == SPOTS:
        return out % _SPOT_PITCH == 0 and down % _SPOT_PITCH == 1
    if pattern == STRIPES:
        return (out + down) % _STRIPE_PITCH == 0
    if pattern == BARS:
        return down % _BAR_PITCH == 1
    return out // 2 % 2 == down // 2 % 2


@lru_cache(maxsize=128)
def _patterned(shape: Sprite, pieces: Pieces) -> Sprite:
    """The shape with each piece's pattern drawn in `_MARKING_INKS`, clear of the piece's edge."""
    grain = 2 if shape.width > _WIDEST_FINE_PATTERN else 1

    def ink(x: int, y: int, part: str) -> str:
        if not part.isdigit() or not (pattern := pieces[int(part) - 1]):
            return part
        marked = _is_marked(pattern, abs(x - shape.width // 2) // grain, y // grain)
        around = ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
        inside = all(0 <= b < shape.height and shape.rows[b][a : a + 1] == part for a, b in around)
        return _MARKING_INKS[int(part) - 1] if marked and inside else part

    rows = enumerate(shape.rows)
    return Sprite(["".join(ink(x, y, part) for x, part in enumerate(row)) for y, row in rows])
