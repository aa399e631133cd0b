"""How to play: each game's rules in a few illustrated lines, then the keys."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from bugparty_tui.art import ILLUSTRATED, art_for
from bugparty_tui.art import palette as p
from bugparty_tui.art.canvas import BOLD, Canvas, Target
from bugparty_tui.art.lettering import wrap
from bugparty_tui.core.game import Box
from bugparty_tui.games import BOXES
from bugparty_tui.ui.panes.pane import Pane
from bugparty_tui.ui.screens.page import Page

_KEYS = {
    "Space": "Spin, draw or pick (Enter too)",
    "1-9": "Pick by number",
    "Arrows": "Look at each choice (Tab too)",
    "u  r": "Undo, redo",
    "h": "Hint",
    "t": "Timeline",
    "p": "Pause a computer player",
    "a": "Play again, at the end",
    "s": "Settings",
    "PgUp": "Scroll the story",
    "m  Esc": "Back, or the menu",
    "q": "Quit. Every move is saved",
}
_CREDITS = (
    "Bug Party is an unofficial adaptation. The Ladybug's Costume Party is by Peter-Paul Joopen "
    "(Pegasus Spiele, 2015). Let's Feed the Very Hungry Caterpillar is after Eric Carle's book."
)


class Leaf(NamedTuple):
    title: str
    draw: Callable[[Canvas], None]


class HelpPage(Page):
    prompt_target = Target("right")

    def __init__(self, first: Box | None = None) -> None:
        super().__init__()
        self._boxes = sorted(
            (BOXES[name] for name in ILLUSTRATED), key=lambda box: box is not first
        )
        self._leaves: list[Leaf] = []
        self._at = 0

    def body(self) -> list[Pane]:
        return [Pane("leaf", lambda canvas: self._leaves[self._at].draw(canvas))]

    def prepare(self) -> None:
        each = 2 if self.is_compact else 5
        self._leaves = [
            Leaf(
                box.title, partial(_draw_lessons, box, range(start, start + each), self.is_compact)
            )
            for box in self._boxes
            for start in range(0, len(box.how_to_play), each)
        ]
        self._leaves += [Leaf("Keys", _draw_keys), Leaf("Credits", _draw_credits)]
        self._at %= len(self._leaves)

    def header(self) -> Sequence[tuple[str, str]]:
        title = self._leaves[self._at].title
        return [(title, f"page {self._at + 1} of {len(self._leaves)}"), (title, "")]

    def prompt(self) -> Sequence[str]:
        return ["Press Space for the next page, or m to go back."]

    def offers(self) -> dict[str, str]:
        return {"left": "Previous", "right": "Next", **super().offers()}

    def do_right(self) -> None:
        self._at += 1

    def do_left(self) -> None:
        self._at -= 1

    do_go = do_next = do_down = do_later = do_right
    do_previous = do_up = do_earlier = do_left
    do_help = Page.do_back


def _draw_lessons(box: Box, numbers: range, stacked: bool, canvas: Canvas) -> None:
    """Each picture beside its line or, `stacked`, above it."""
    pitch = canvas.height // len(numbers)
    for place, number in enumerate(numbers[: len(box.how_to_play) - numbers[0]]):
        rows = 4 if stacked else min(7, pitch)
        picture = canvas.blank(28 if rows < 6 else 48, rows)
        art_for(box.name).lesson(picture, number)
        top = place * pitch + (canvas.height > pitch * len(numbers))
        canvas.paste(picture, (canvas.width - picture.width) // 2 if stacked else 1, top)
        left = 1 if stacked else picture.width + 3
        lines = wrap(box.how_to_play[number], canvas.width - left - 1)
        for row, line in enumerate(lines, top + (rows if stacked else (rows - len(lines)) // 2)):
            canvas.text(left, row, line)


def _draw_keys(canvas: Canvas) -> None:
    left = (canvas.width - 38) // 2
    for row, (key, does) in enumerate(_KEYS.items(), (canvas.height - len(_KEYS)) // 2):
        canvas.text(left, row, key, p.GOLD, style=BOLD)
        canvas.text(left + 8, row, does)


def _draw_credits(canvas: Canvas) -> None:
    lines = wrap(_CREDITS, min(60, canvas.width - 2))
    for row, line in enumerate(lines, (canvas.height - len(lines)) // 2):
        canvas.centre(row, line)
