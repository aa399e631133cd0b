"""The drawings of the game's things, each in its colours."""

from functools import cache
from pathlib import Path

from bugparty_tui.art import palette
from bugparty_tui.art.drawing import Drawing, drawing, inlaid, sketch
from bugparty_tui.art.palette import BLACK, DEEP_OF, GOLD, NAMED, PALE_OF, SHADE, WHITE, Colour
from bugparty_tui.art.stage import Mood
from bugparty_tui.games.caterpillar.model import JUNK, LEAF

DRAWINGS = Path(__file__).parent / "drawings"

_SKINS = {
    "apple": palette.RED,
    "pear": palette.LIME,
    "plum": palette.PURPLE,
    "strawberry": palette.BERRY,
    "orange": palette.ORANGE,
}
# The middle and the width of one drawing on another, in the units of the other.
_MARK_ON_CATERPILLAR = (38, 78), 44
_INSIDE_OF_HOOP = (50, 50), 72
_PIPS_ON_STEP = (50, 50), 54
_PIPS_ON_CARD = (50, 64), 76
_PICTURE_ON_CARD = (50, 64), 80


def figure(name: str) -> Drawing:
    return drawing(DRAWINGS, name)


@cache
def fruit(name: str) -> Drawing:
    return figure(name).showing("ripe", skin=_SKINS[name], line=BLACK)


def in_colours_of(colour: str, uncoloured: Drawing) -> Drawing:
    """A drawing with the "body" and the "tint" of a caterpillar."""
    return uncoloured.showing(body=NAMED[colour], tint=PALE_OF[NAMED[colour]])


def mark(colour: str) -> Drawing:
    """The shape that stands for a caterpillar's colour, for colour-blind players."""
    return figure("mark").showing(colour)


@cache
def caterpillar(
    colour: str, mood: Mood = "calm", *, in_turn: bool = False, is_marked: bool = False
) -> Drawing:
    """It faces right. Its rim keeps it apart from a fruit of the same colour."""
    body = in_colours_of(colour, figure("caterpillar"))
    body = body.showing(mood, rim=GOLD if in_turn else WHITE)
    return inlaid(body, mark(colour), *_MARK_ON_CATERPILLAR) if is_marked else body


@cache
def card(face: str | None) -> Drawing:
    """With None, its back. A number is shown by pips alone."""
    blank = figure("card")._replace(name=f"card-{face or 'back'}")
    if face is None:
        return blank.showing("back")
    if face in (JUNK, LEAF):
        paper = palette.PALE_GREEN if face == LEAF else palette.PALE_PURPLE
        return inlaid(blank.showing("face", paper=paper), figure(face), *_PICTURE_ON_CARD)
    return inlaid(blank, figure("pips").showing(face, pip=palette.NIGHT), *_PIPS_ON_CARD)


@cache
def disc(fill: Colour, rim: Colour, rim_width: float = 7) -> Drawing:
    """`rim_width` is in hundredths of its width."""
    circle = (
        f'<circle cx="50" cy="50" r="{49.5 - rim_width / 2}" fill="{fill}" '
        f'stroke="{rim}" stroke-width="{rim_width}"/>'
    )
    return sketch("disc", 100, 100, circle)


@cache
def step(colour: str, count: int) -> Drawing:
    """A counted step of a caterpillar's trail, with the pips that the cards have."""
    pips = figure("pips").showing(str(count), pip=DEEP_OF[NAMED[colour]])
    return inlaid(hoop(colour), pips, *_PIPS_ON_STEP)._replace(name=f"step-{count}")


def bead(colour: str, is_bold: bool = True) -> Drawing:
    """A dot of a caterpillar's trail. What has been walked is faint."""
    own = NAMED[colour]
    dot = disc(own, DEEP_OF[own], 14) if is_bold else disc(PALE_OF[own], SHADE, 14)
    return dot._replace(name="bead")


def hoop(colour: str, is_bold: bool = True) -> Drawing:
    """A space on a caterpillar's trail. The one from which it sets out has no pips."""
    own = NAMED[colour]
    ring = disc(own, DEEP_OF[own], 4) if is_bold else disc(PALE_OF[own], SHADE, 4)
    if is_bold:
        ring = inlaid(ring, disc(WHITE, WHITE), *_INSIDE_OF_HOOP)
    return ring._replace(name="hoop")
