"""Every colour of every look, with its stand-ins on 256-colour and 16-colour terminals.

Drawings use these colours and no others. Cells and sixel pictures are reduced to them,
so any other colour would come out changed.
"""

Colour = str

STAND_INS: dict[Colour, tuple[int, int]] = {}


def _colour(rgb: str, of_256: int, of_16: int) -> Colour:
    """With 16 colours or none the ground is dark, whatever it is here.

    There an ink whose `of_16` is 0 becomes white, and a background whose `of_16` is not 0
    becomes reverse video.
    """
    STAND_INS[rgb] = of_256, of_16
    return rgb


# The page.
PANEL = _colour("#fffaeb", 230, 0)
CARD = _colour("#f0e6d2", 254, 0)
BAR = _colour("#2d5c3a", 22, 0)
TEXT = _colour("#33261f", 235, 0)
FAINT = _colour("#6e655a", 241, 0)
SHADE = _colour("#c9bfa8", 144, 0)
MEADOW = _colour("#e2f2d0", 194, 0)
GRASS = _colour("#c6e5aa", 151, 0)
LAWN = _colour("#94d27f", 114, 0)

# Lines, and what can be picked. Nothing else is GOLD or AMBER.
BLACK = _colour("#241a16", 16, 0)
WHITE = _colour("#ffffff", 231, 15)
GOLD = _colour("#ffd23f", 220, 11)
AMBER = _colour("#b36b00", 94, 3)

# Things in the garden.
CREAM = _colour("#fdf0c8", 229, 7)
SKY = _colour("#cdeaf7", 195, 14)
NIGHT = _colour("#2b3a67", 17, 4)
SILVER = _colour("#c4ccd4", 251, 7)
SLATE = _colour("#6b7785", 243, 7)
SAND = _colour("#dcc79f", 180, 3)
WOOD = _colour("#d29a5c", 173, 3)
BARK = _colour("#7a4a21", 94, 3)
PEACH = _colour("#ffd3b0", 223, 7)
LEAF = _colour("#6fbf4e", 71, 10)
LIME = _colour("#c3d941", 148, 10)
BERRY = _colour("#f2386b", 197, 13)
SUN = _colour("#ffe9a0", 228, 11)
MUSTARD = _colour("#e0b000", 178, 3)

# The eight colours of the ladybugs, each as a deep shade, itself, and a pale tint.
DEEP_RED = _colour("#7d1016", 88, 1)
RED = _colour("#ee2e2a", 196, 9)
PALE_RED = _colour("#ffc4bd", 217, 9)
DEEP_ORANGE = _colour("#a04a08", 130, 3)
ORANGE = _colour("#ff9019", 208, 3)
PALE_ORANGE = _colour("#ffdcae", 222, 3)
DEEP_YELLOW = _colour("#8f7a00", 100, 3)
YELLOW = _colour("#ffec1f", 226, 11)
PALE_YELLOW = _colour("#fff7b0", 229, 11)
DEEP_GREEN = _colour("#1c6b2a", 22, 2)
GREEN = _colour("#35bb3f", 40, 10)
PALE_GREEN = _colour("#b4eab0", 157, 10)
DEEP_LIGHT_BLUE = _colour("#137a91", 30, 6)
LIGHT_BLUE = _colour("#6fe0f5", 87, 14)
PALE_LIGHT_BLUE = _colour("#c9f4fb", 159, 14)
DEEP_BLUE = _colour("#162a80", 18, 4)
BLUE = _colour("#2f6bf0", 27, 12)
PALE_BLUE = _colour("#bccffd", 153, 12)
DEEP_PURPLE = _colour("#4b1d7d", 54, 5)
PURPLE = _colour("#9d4fe3", 129, 5)
PALE_PURPLE = _colour("#dfc6f7", 183, 5)
DEEP_PINK = _colour("#a82a6e", 125, 5)
PINK = _colour("#ff9ed2", 212, 13)
PALE_PINK = _colour("#ffdcee", 225, 13)

RAINBOW = (RED, ORANGE, YELLOW, GREEN, LIGHT_BLUE, BLUE, PURPLE, PINK)
"""The colours of ladybugs 1 to 8."""
DEEPS = (
    *(DEEP_RED, DEEP_ORANGE, DEEP_YELLOW, DEEP_GREEN),
    *(DEEP_LIGHT_BLUE, DEEP_BLUE, DEEP_PURPLE, DEEP_PINK),
)
PASTELS = (
    *(PALE_RED, PALE_ORANGE, PALE_YELLOW, PALE_GREEN),
    *(PALE_LIGHT_BLUE, PALE_BLUE, PALE_PURPLE, PALE_PINK),
)
DEEP_OF = dict(zip(RAINBOW, DEEPS, strict=True))
PALE_OF = dict(zip(RAINBOW, PASTELS, strict=True))

NAMED = {"red": RED, "yellow": YELLOW, "green": GREEN, "blue": BLUE}
"""The colours of the caterpillars."""

COLOURS = tuple(STAND_INS)
INDEXES = {colour: index for index, colour in enumerate(COLOURS)}


def rgb_of(colour: Colour) -> bytes:
    return bytes.fromhex(colour.removeprefix("#"))
