"""The title at the top of every page, and the prompt and the keys at its foot."""

from collections.abc import Sequence
from enum import Enum
from itertools import product
from typing import NamedTuple

from textual import events
from textual.message import Message

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas
from bugparty_tui.art.lettering import shorten, width_of, wrap
from bugparty_tui.art.stage import PicturePrompt
from bugparty_tui.core.words import Words
from bugparty_tui.ui.keys import LANGUAGE
from bugparty_tui.ui.widgets.drawn import Drawn
from bugparty_tui.ui.widgets.language_mark import draw_mark, mark_width

MARGIN, PROMPT_MARGIN = 1, 2
PICTURE_COLUMNS = 9


class Title(NamedTuple):
    left: Words
    right: Words | None = None


class _MarkedBar(Drawn):
    """A bar that can hold the language's mark."""

    def on_click(self, click: events.Click) -> None:
        if self.canvas.hit(click.x, click.y):  # Not as a key, which a text field would take.
            self.app.call_later(self.app.run_action, LANGUAGE.action, self.screen)


class TitleBar(_MarkedBar):
    DEFAULT_CSS = "TitleBar { height: 1; }"

    _titles: Sequence[Title] = ()

    def show(self, titles: Sequence[Title]) -> None:
        """Ways to say it, longest first. The first that fits is used."""
        if titles != self._titles:
            self._titles = titles
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        canvas.clear(palette.BAR)
        left, right, is_whole = "", " ", False
        for title, is_whole in product(self._titles, (True, False)):
            left = canvas.say(title.left)
            right = f" {canvas.say(title.right)}  " if title.right else " "
            if width_of(f" {left}{right}") + mark_width(canvas, is_whole=is_whole) <= canvas.width:
                break
        end = draw_mark(canvas, is_whole=is_whole) - width_of(right)
        canvas.text(end, 0, right, palette.CREAM)
        canvas.text(MARGIN, 0, shorten(left, end - MARGIN), palette.WHITE, style=BOLD)


class Tone(Enum):
    """The prompt's colour, and the mark that tells it apart where there are no colours."""

    YOUR_TURN = palette.GOLD, "►"
    WAITING = palette.CARD, " "
    QUESTION = palette.PALE_BLUE, "?"


class PromptBar(Drawn):
    DEFAULT_CSS = "PromptBar { height: 1; }"

    class Clicked(Message):
        pass

    _prompts: Sequence[Words] = ()
    _tone = Tone.YOUR_TURN
    _asked: PicturePrompt | None = None

    def show(self, prompts: Sequence[Words], tone: Tone) -> None:
        """Ways to say it, longest first. The first that fits is used."""
        if (prompts, tone) != (self._prompts, self._tone):
            self._prompts, self._tone = prompts, tone
            self.redraw()

    def illustrate(self, asked: PicturePrompt | None) -> None:
        """The picture goes at its end, if it is two rows high."""
        if asked != self._asked:
            self._asked = asked
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        colour, mark = self._tone.value
        canvas.clear(colour)
        end = canvas.width
        if self._asked and canvas.height > 1:
            from bugparty_tui.art.shared.picture_prompt import draw_prompt  # Seldom needed.

            picture, end = canvas.blank(PICTURE_COLUMNS, canvas.height), end - PICTURE_COLUMNS
            draw_prompt(picture, self._asked)
            canvas.paste(picture, end)
        canvas.text(0, 0, mark, palette.BLACK, style=BOLD)
        lines: Sequence[str] = ()
        for prompt in self._prompts:
            lines = wrap(canvas.say(prompt), end - PROMPT_MARGIN - 1)
            if len(lines) <= canvas.height:
                break
        for row, line in enumerate(lines):
            canvas.text(PROMPT_MARGIN, row, line, palette.BLACK, style=BOLD)

    def on_click(self) -> None:
        self.post_message(self.Clicked())


class KeyLabel(NamedTuple):
    key: str
    """As bindings name it."""
    name: Words
    label: Words


class _Lettering(NamedTuple):
    key: str
    lit: str
    rest: str


class KeyBar(_MarkedBar):
    """The keys that work now. Textual's `Footer` takes 47 ms to change, so this replaces it."""

    DEFAULT_CSS = "KeyBar { height: 1; }"

    def __init__(self) -> None:
        super().__init__()
        self._keys: Sequence[KeyLabel] = ()
        self._has_mark = False
        self._columns: dict[str, range] = {}

    def show(self, keys: Sequence[KeyLabel], *, has_mark: bool) -> None:
        """When room is short, the first ones are left out."""
        if (keys, has_mark) != (self._keys, self._has_mark):
            self._keys, self._has_mark = keys, has_mark
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        canvas.clear(palette.BAR)
        items = [
            _Lettering(key, canvas.say(name), f" {canvas.say(label)}")
            for key, name, label in self._keys
        ]
        room = draw_mark(canvas, is_whole=False) - 1 if self._has_mark else canvas.width
        if _width(items, gap=1) > room:
            items = list(map(_shortened, items))
        while _width(items, gap=1) > room:
            del items[0]
        gap = 2 if _width(items, gap=2) <= room else 1
        x, self._columns = MARGIN, {}
        for key, lit, rest in items:
            end = canvas.text(
                canvas.text(x, 0, lit, palette.GOLD, style=BOLD), 0, rest, palette.WHITE
            )
            self._columns[key] = range(x, end)
            x = end + gap

    def on_click(self, click: events.Click) -> None:
        for key, columns in self._columns.items():
            if click.x in columns:
                self.app.simulate_key(key)


def _shortened(item: _Lettering) -> _Lettering:
    """A key that starts its own label lights up inside it, and "?" needs no label."""
    label = item.rest.strip()
    if label[:1].lower() == item.lit:
        return item._replace(lit=label[0], rest=label[1:])
    return item._replace(rest="") if item.lit == "?" else item


def _width(items: Sequence[_Lettering], gap: int) -> int:
    return MARGIN + sum(width_of(item.lit + item.rest) + gap for item in items) - gap
