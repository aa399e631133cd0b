"""What a picture of a game is given, and what each game's art provides."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from msgspec import Struct

from bugparty_tui.art.canvas import BOLD, Canvas, Pick, Point
from bugparty_tui.art.lettering import shorten, width_of
from bugparty_tui.art.palette import BLACK, FAINT, GOLD, GREEN, RAINBOW, TEXT, TUFT, WHITE, Colour
from bugparty_tui.core.game import Choice, Event, Events, Game, Position
from bugparty_tui.core.words import Words

P = TypeVar("P", bound=Position)
P_co = TypeVar("P_co", bound=Position, covariant=True)

_NARROW_BOARD = 50
"""Under this many columns, the spaces of a board may be only three columns apart."""
_CONFETTI_LETTERS = "*.'"
# Steps of 1/r and 1/r², where r is the plastic number, spread points evenly over a square.
_SCATTER_STEP_X, _SCATTER_STEP_Y = 0.7549, 0.5698
_HILL_RADII = 0.7, 0.3
"""As shares of the canvas's width and height."""


class Scene(Struct, Generic[P_co], frozen=True):
    """All that one frame shows. `Scene[Position]` is a scene of any game.

    It holds public knowledge only: the secret is here once the game is over, and not before.
    """

    game: Game[Any, P_co]
    position: P_co
    numbered: Mapping[int, Choice] = {}
    """The choices to mark, by the number to show on each."""
    highlight: Choice = None
    """The choice that the player has moved to, but not yet made."""
    hint: Choice = None
    event: Event | None = None
    """While animating: the event under way, which `position` does not include yet."""
    share: float = 1.0
    """How much of that event has been shown, from 0 to 1."""
    secret: Events = ()
    memory: bool = False
    """Whether the memory helper is on, which marks the refusals seen so far."""
    meter: tuple[Words, ...] = ()
    """One reading for a team, or one for each seat. Empty when the meter is off."""
    notes: Mapping[int, Words] = {}
    """A word about a seat, such as "away"."""


class Art(Struct, Generic[P], frozen=True):
    """The pictures of one game, whose positions are of the type `P`."""

    caption: Words
    """A short title, for under the cover."""
    board: Callable[[Canvas, Scene[P]], None]
    hands: Callable[[Canvas, Scene[P]], None]
    hands_rows: Callable[[int, int], int]
    """The rows wanted for so many players, out of so many rows."""
    seconds: Mapping[type[Event], float]
    """How long each event's animation lasts."""
    cover: Callable[[Canvas], None]
    lesson: Callable[[Canvas, int], None]
    """The picture for one line of `Box.how_to_play`."""


def badge(
    canvas: Canvas, scene: Scene[Position], number: int, x: int, row: int, hidden: str = ""
) -> None:
    """Mark a legal choice with its number, centred on a cell.

    `hidden` is a short name for whatever the badge covers. It is shown after the number.
    """
    choice = scene.numbered[number]
    if choice == scene.hint:
        before, after, colour = "*", "*", GREEN
    elif choice == scene.highlight:
        before, after, colour = "►", "◄", GOLD
    elif canvas.look.pixels:
        before, after, colour = " ", " ", WHITE
    else:
        before, after, colour = "[", "]", WHITE
    label = f"{before}{number}"
    crowded = len(str(number)) > 1 and canvas.width < _NARROW_BOARD
    if not crowded:
        label += hidden or after
    width = width_of(label)
    left = max(0, min(x - 1, canvas.width - width))
    canvas.text(left, row, label, BLACK, colour, BOLD)
    canvas.target(left, row, width, 1, Pick(choice))
    if choice == scene.highlight:
        canvas.focus = left + len(before), row


def name_tag(
    canvas: Canvas,
    scene: Scene[Position],
    seat: int,
    at: tuple[int, int],
    room: int,
    ink: Colour = "",
) -> None:
    """A player's name in so many columns. On their turn it is a bar of colour, with an arrow."""
    x, row = at
    note = f" {canvas.say(scene.notes[seat])}" if seat in scene.notes else ""
    name = shorten(scene.game.players[seat].name, room - 1 - width_of(note))
    if seat == scene.position.seat and not scene.position.over:
        tag = f"►{name}{note}"
        if width_of(tag) < room:
            tag += " "
        canvas.text(x, row, tag, BLACK, ink or GOLD, BOLD)
    else:
        end = canvas.text(x + 1, row, name, ink or TEXT)
        canvas.text(end, row, note, FAINT)


def scatter(count: int, width: int, height: int) -> list[tuple[int, int]]:
    """Points that look random, but are evenly spread and the same in every frame."""
    return [
        (int(n * _SCATTER_STEP_X % 1 * width), int(n * _SCATTER_STEP_Y % 1 * height))
        for n in range(1, count + 1)
    ]


def draw_tufts(canvas: Canvas, count: int, height: int) -> None:
    """Blades of grass, from the top of the canvas down to a height in pixels."""
    for x, y in scatter(count, canvas.width, height):
        canvas.box(x, y, 1, 2, TUFT)


def draw_confetti(canvas: Canvas, count: int, height: int, fallen: float) -> None:
    """Confetti that has fallen so many pixels. What passes `height` starts again at the top."""
    for n, (x, y) in enumerate(scatter(count, canvas.width, height)):
        point: Point = x, (y + fallen) % height
        letter = _CONFETTI_LETTERS[n % len(_CONFETTI_LETTERS)]
        canvas.line(point, point, RAINBOW[n % len(RAINBOW)], letter)


def draw_hill(canvas: Canvas, sky: Colour, ground: Colour) -> None:
    """The background of a game's cover. Outlines have none."""
    if canvas.look.pixels:
        width, height = canvas.width, 2 * canvas.height
        across, down = _HILL_RADII
        canvas.clear(sky)
        canvas.ellipse((width / 2, height + 1), width * across, height * down, ground)
