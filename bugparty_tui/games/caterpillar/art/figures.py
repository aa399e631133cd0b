"""The drawings of the game's things, each in its colours."""

from functools import cache
from itertools import pairwise
from pathlib import Path

from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.drawing import Drawing, drawing, inlaid, sketch
from bugparty_tui.draw.palette import BLACK, DEEP_OF, NAMED, PALE_OF, SHADE, WHITE, Colour
from bugparty_tui.draw.shared.labels import INITIALS
from bugparty_tui.draw.stage import Mood
from bugparty_tui.engine.words import say_as
from bugparty_tui.games.caterpillar.art.geometry import Disc
from bugparty_tui.games.caterpillar.model import JUNK, LEAF

DRAWINGS = Path(__file__).parent / "drawings"

FRUIT_LABELS = {
    # Translators: each fruit in at most seven letters. "berry" is short for strawberry.
    "apple": say_as("written on a fruit", "apple"),
    "pear": say_as("written on a fruit", "pear"),
    "plum": say_as("written on a fruit", "plum"),
    "strawberry": say_as("written on a fruit", "berry"),
    "orange": say_as("written on a fruit", "orange"),
}
_SKINS = {
    "apple": palette.RED,
    "pear": palette.LIME,
    "plum": palette.PURPLE,
    "strawberry": palette.BERRY,
    "orange": palette.ORANGE,
}
_FLAT_COATS = NAMED | {"yellow": palette.MUSTARD}
"""With no line round it, yellow is lost on a light ground."""
_ARROWS = {"right": "►", "left": "◄", "down": "▼", "up": "▲"}
_SIDES = 16
"""Of a disc in outline."""
_BACKDROP_RIM = 3
# The middle and the width of one drawing on another, in the units of the other.
_MARK_ON_CATERPILLAR = (6, 66), 48
_INSIDE_OF_HOOP = (50, 50), 72
_PIPS_ON_STEP = (50, 50), 54
_PIPS_ON_CARD = (50, 64), 76
_PICTURE_ON_CARD = (50, 64), 77.7


def figure(name: str) -> Drawing:
    return drawing(DRAWINGS, name)


@cache
def fruit(name: str) -> Drawing:
    return figure(name).showing("ripe", skin=_SKINS[name], line=BLACK)


@cache
def fruit_name(name: str, label: str) -> Drawing:
    """Outlines need it on the fruit."""
    text = f'<text data-label="" x="1" y=".84" fill="{_SKINS[name]}" font-weight="bold"/>'
    return sketch("fruit-name", 2, 2, "", outline=text).labelled(label)


def initial_of(canvas: Canvas, colour: str) -> str:
    """The letter that a caterpillar wears, or nothing if its colour can be seen."""
    return canvas.say(INITIALS[colour]) if canvas.look.digits else ""


def in_colours_of(colour: str, uncoloured: Drawing) -> Drawing:
    """A drawing with a caterpillar's "body", "tint", "stripe" and, in cells, "coat"."""
    own = NAMED[colour]
    return uncoloured.showing(
        body=own, tint=PALE_OF[own], stripe=DEEP_OF[own], coat=_FLAT_COATS[colour]
    )


def mark(colour: str) -> Drawing:
    """The shape that stands for a caterpillar's colour."""
    return figure("mark").showing(colour)


@cache
def caterpillar(colour: str, mood: Mood = "calm", initial: str = "") -> Drawing:
    """It faces right. Its rim keeps it apart from a fruit of the same colour."""
    body = in_colours_of(colour, figure("caterpillar")).showing(mood)
    if not initial:
        return body
    shape = mark(colour)._replace(flat="", outline="")
    return inlaid(body.showing("marked").labelled(initial), shape, *_MARK_ON_CATERPILLAR)


@cache
def card(face: str | None) -> Drawing:
    """With None, its back. A number is shown by pips alone."""
    blank = figure("card")._replace(name=f"card-{face or 'back'}")
    if face is None:
        return blank.showing("back")
    if face in (JUNK, LEAF):
        paper = palette.PALE_GREEN if face == LEAF else palette.PALE_PURPLE
        return inlaid(
            blank.showing("face", "picture", paper=paper), figure(face), *_PICTURE_ON_CARD
        )
    pips = figure("pips").showing(face, pip=palette.NIGHT)
    return inlaid(blank.showing("number"), pips._replace(flat="", outline=""), *_PIPS_ON_CARD)


@cache
def disc(fill: Colour, rim: Colour, rim_width: float = 7) -> Drawing:
    """`rim_width` is in hundredths of its width."""
    circle = (
        f'<circle cx="50" cy="50" r="{49.5 - rim_width / 2}" fill="{fill}" '
        f'stroke="{rim}" stroke-width="{rim_width}"/>'
    )
    flat = (
        f'<circle cx="50" cy="50" r="50" fill="{fill}"/><g data-least="{round(50 / rim_width)}">'
        f'<circle cx="50" cy="50" r="50" fill="{rim}"/>'
        f'<circle cx="50" cy="50" r="{50 - 2 * rim_width}" fill="{fill}"/></g>'
    )
    points = [Disc((50, 50), 48).towards(360 * n / _SIDES, 48) for n in range(_SIDES + 1)]
    dots = "".join(
        f'<line data-letter="·" x1="{x1:.0f}" y1="{y1:.0f}" x2="{x2:.0f}" y2="{y2:.0f}"/>'
        for (x1, y1), (x2, y2) in pairwise(points)
    )
    outline = (
        f'<g fill="{rim}"><g data-least="12">{dots}</g><g data-most="11">'
        '<text x="2" y="50">(</text><text x="98" y="50">)</text></g></g>'
    )
    return sketch("disc", 100, 100, circle, flat, outline)


@cache
def backdrop(colour: str) -> Drawing:
    """A disc behind a butterfly. Flat wings have no lines round them, so in cells it is white."""
    own = NAMED[colour]
    return disc(PALE_OF[own], own, _BACKDROP_RIM)._replace(
        flat=disc(WHITE, PALE_OF[own], _BACKDROP_RIM).flat
    )


@cache
def step(colour: str, count: int) -> Drawing:
    """A counted step of a caterpillar's trail, with the pips that the cards have."""
    pips = figure("pips").showing(str(count), pip=DEEP_OF[NAMED[colour]])
    return inlaid(hoop(colour), pips, *_PIPS_ON_STEP)._replace(name=f"step-{count}")


def bead(colour: str, is_bold: bool = True) -> Drawing:
    """A dot of a caterpillar's trail. What has been walked is faint."""
    own = NAMED[colour]
    dot = disc(own, DEEP_OF[own], 14) if is_bold else disc(PALE_OF[own], SHADE, 14)
    letter = f'<text x="50" y="50" fill="{DEEP_OF[own]}">●</text>'
    return dot._replace(name="bead", flat="", outline=letter * is_bold)


@cache
def signpost(colour: str, way: str, is_bold: bool) -> Drawing:
    """A step of a trail, on a space that is too small for pips.

    In its caterpillar's full colour, it would be taken for more of that caterpillar.
    """
    own = NAMED[colour]
    post = figure("signpost").showing(
        way, paper=WHITE if is_bold else PALE_OF[own], body=DEEP_OF[own]
    )
    return post.labelled(_ARROWS[way])


def hoop(colour: str, is_bold: bool = True) -> Drawing:
    """A space on a caterpillar's trail. The one from which it sets out has no pips."""
    own = NAMED[colour]
    ring = disc(own, DEEP_OF[own], 4) if is_bold else disc(PALE_OF[own], SHADE, 4)
    if is_bold:
        ring = inlaid(ring, disc(WHITE, WHITE)._replace(outline=""), *_INSIDE_OF_HOOP)
    return ring._replace(name="hoop")
