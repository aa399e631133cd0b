"""What a picture of a game is given, and what each game's art provides."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from msgspec import Struct

from bugparty_tui.art.canvas import BOLD, Canvas, Target
from bugparty_tui.art.lettering import shorten, width_of
from bugparty_tui.art.palette import BLACK, FAINT, GOLD, GREEN, TEXT, WHITE, Colour
from bugparty_tui.core.game import Choice, Event, Events, Game

P = TypeVar("P")

BEGIN = Target("begin")


class Scene(Struct, Generic[P], frozen=True):
    """Public knowledge only. The secret is here once the game is over, and not before."""

    game: Game[Any, Any]
    position: P
    numbered: Mapping[int, Choice] = {}
    """The choices to mark."""
    highlight: Choice = None
    hint: Choice = None
    event: Event | None = None
    """While animating: the event under way, which `position` does not include yet."""
    share: float = 1.0
    """How much of that event has been shown."""
    secret: Events = ()
    memory: bool = False
    meter: tuple[str, ...] = ()
    notes: Mapping[int, str] = {}
    """A word about a seat, such as "away"."""


class Art(Struct, frozen=True):
    caption: str
    """A short title, for under the cover."""
    board: Callable[[Canvas, Scene[Any]], None]
    hands: Callable[[Canvas, Scene[Any]], None]
    hands_rows: Callable[[int, int], int]
    """The rows wanted for so many players, out of so many rows."""
    seconds: Mapping[type[Event], float]
    """How long each event's animation lasts."""
    cover: Callable[[Canvas], None]
    lesson: Callable[[Canvas, int], None]
    """The picture for one line of `Box.how_to_play`."""


def badge(
    canvas: Canvas, scene: Scene[Any], number: int, x: int, row: int, hidden: str = ""
) -> None:
    """Mark a legal choice with its number, centred on a cell, naming anything it covers."""
    choice = scene.numbered[number]
    sides = "**" if choice == scene.hint else "►◄" if choice == scene.highlight else "  "
    if sides == "  " and not canvas.look.pixels:
        sides = "[]"
    colour = GREEN if choice == scene.hint else GOLD if choice == scene.highlight else WHITE
    crowded = number > 9 and canvas.width < 50  # Spaces may be only three columns apart.
    label = f"{sides[0]}{number}{'' if crowded else hidden or sides[1]}"
    x = max(0, min(x - 1, canvas.width - len(label)))
    canvas.text(x, row, label, BLACK, colour, BOLD)
    canvas.target(x, row, len(label), 1, Target("pick", choice))


def name_tag(
    canvas: Canvas, scene: Scene[Any], seat: int, at: tuple[int, int], room: int, ink: Colour = ""
) -> None:
    """A player's name in so many columns. On their turn it is a bar of colour, with an arrow."""
    x, row = at
    note = f" {scene.notes[seat]}" if seat in scene.notes else ""
    name = shorten(scene.game.players[seat].name, room - 1 - len(note))
    if seat == scene.position.seat and not scene.position.over:
        tag = f"►{name}{note}"
        canvas.text(x, row, tag + " " * (width_of(tag) < room), BLACK, ink or GOLD, BOLD)
    else:
        canvas.text(canvas.text(x + 1, row, name, ink or TEXT), row, note, FAINT)


def scatter(count: int, width: int, height: int) -> list[tuple[int, int]]:
    """Points that look random but never change: an evenly spread additive sequence."""
    return [
        (int(n * 0.7549 % 1 * width), int(n * 0.5698 % 1 * height)) for n in range(1, count + 1)
    ]
