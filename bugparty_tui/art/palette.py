"""Every colour, with its stand-ins on 256-colour and 16-colour terminals chosen by eye."""

Colour = str

STAND_INS: dict[Colour, tuple[int, int]] = {}


def _colour(rgb: str, of_256: int, of_16: int) -> Colour:
    """With 16 colours or none, a background whose `of_16` is not 0 becomes reverse video."""
    STAND_INS[rgb] = of_256, of_16
    return rgb


PANEL = _colour("#16261e", 234, 0)
BAR = _colour("#24422f", 236, 0)
GRASS = _colour("#1f5c38", 22, 0)
TUFT = _colour("#2b7546", 28, 0)
SHADE = _colour("#3d5747", 239, 0)
MIST = _colour("#587563", 242, 0)
BLACK = _colour("#17120f", 16, 0)
NIGHT = _colour("#22335c", 17, 0)

TEXT = _colour("#f0f4e8", 255, 7)
FAINT = _colour("#9fb8a4", 108, 7)
WHITE = _colour("#ffffff", 231, 15)
GOLD = _colour("#ffd75f", 221, 11)
CREAM = _colour("#f7ecc8", 230, 7)
SKY = _colour("#c4e8f5", 195, 14)
EARTH = _colour("#96764a", 101, 3)
BARK = _colour("#7a4a21", 94, 3)
WOOD = _colour("#d9a566", 179, 3)
LEAF = _colour("#4cb944", 70, 10)
VEIN = _colour("#2f8a35", 28, 2)
SHELL = _colour("#ae101c", 124, 9)
CRIMSON = _colour("#d21c22", 160, 1)
GLOSS = _colour("#f0605a", 203, 9)
WINE = _colour("#7c0d16", 88, 1)
LIME = _colour("#c3dc46", 148, 10)
OLIVE = _colour("#93ad2c", 106, 2)
BERRY = _colour("#f5365c", 197, 13)
PLUM = _colour("#6a35a8", 55, 5)
RUST = _colour("#d9730d", 172, 3)

RED = _colour("#ff4136", 196, 9)
CHERRY = _colour("#ff4550", 203, 9)  # The red of a dot, which has to show on a shell.
ORANGE = _colour("#ff961f", 208, 3)
YELLOW = _colour("#ffe81a", 226, 11)
GREEN = _colour("#46d955", 40, 10)
LIGHT_BLUE = _colour("#7fe3ff", 87, 14)
BLUE = _colour("#4584ff", 33, 12)
PURPLE = _colour("#a861f0", 135, 5)
PINK = _colour("#ff9ad5", 218, 13)

NAMED = {"red": RED, "yellow": YELLOW, "green": GREEN, "blue": BLUE}
RAINBOW = (CHERRY, ORANGE, YELLOW, GREEN, LIGHT_BLUE, BLUE, PURPLE, PINK)
"""The colours of ladybugs 1 to 8."""

PALE_RED = _colour("#ff8573", 210, 9)
PALE_ORANGE = _colour("#ffbb6b", 215, 3)
PALE_YELLOW = _colour("#fff28c", 228, 11)
PALE_GREEN = _colour("#94e896", 120, 10)
PALE_LIGHT_BLUE = _colour("#bdf0ff", 159, 14)
PALE_BLUE = _colour("#8cb3ff", 111, 12)
PALE_PURPLE = _colour("#c9a0f5", 183, 5)
PALE_PINK = _colour("#ffc7e8", 225, 13)
PASTELS = (
    PALE_RED,
    PALE_ORANGE,
    PALE_YELLOW,
    PALE_GREEN,
    PALE_LIGHT_BLUE,
    PALE_BLUE,
    PALE_PURPLE,
    PALE_PINK,
)
"""The colours of their petals."""
