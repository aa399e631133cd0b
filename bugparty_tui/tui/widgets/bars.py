"""The title at the top of every page, and the prompt and the keys at its foot."""

from collections.abc import Sequence
from enum import Enum
from itertools import product
from typing import NamedTuple

from textual import events
from textual.message import Message

from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import BOLD, Canvas, Pick
from bugparty_tui.draw.lettering import shorten, width_of, wrap
from bugparty_tui.draw.stage import PicturePrompt
from bugparty_tui.engine.languages import language_codes
from bugparty_tui.engine.words import Language, Words
from bugparty_tui.tui.keys import LANGUAGE
from bugparty_tui.tui.widgets.drawn import Drawn

MARGIN, PROMPT_MARGIN = 1, 2
PICTURE_COLUMNS = 9
_WIDE = 60
_CRAMMED_BELOW = 45
"""Keys with less room stand one space apart, since too many would otherwise be lost."""


class Title(NamedTuple):
    left: Words
    right: Words | None = None


class _MarkedBar(Drawn):
    """A bar that can hold the mark for the languages: its key, then their codes, "l EN de es fr".

    The mark has no words, so anybody can know it, and no catalogue is read for it.
    """

    def on_click(self, click: events.Click) -> None:
        if pick := self.canvas.hit(click.x, click.y):  # Not as a key: a text field would take it.
            action = f"take_language({pick.choice!r})" if pick.choice else LANGUAGE.action
            self.app.call_later(self.app.run_action, action, self.screen)


class TitleBar(_MarkedBar):
    DEFAULT_CSS = "TitleBar { height: 1; }"

    titles: Sequence[Title] = ()
    _has_mark = True

    def show(self, titles: Sequence[Title], *, has_mark: bool) -> None:
        """Ways to say it, longest first. The first that fits is used."""
        if titles != self.titles:
            self.titles, self._has_mark = titles, has_mark
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        canvas.clear(palette.BAR)
        left, right, is_whole = "", " ", False
        ways = list(product(self.titles, (True, False)))
        if canvas.width >= _WIDE:  # The whole mark matters more than a long title.
            ways.sort(key=lambda way: not way[1])
        for title, is_whole in ways:
            left = canvas.say(title.left)
            right = f"  {canvas.say(title.right)}  " if title.right else " "
            mark = _mark_width(canvas, is_whole=is_whole) if self._has_mark else 0
            if width_of(f" {left}{right}") + mark <= canvas.width:
                break
        end = _draw_mark(canvas, is_whole=is_whole) if self._has_mark else canvas.width
        end -= width_of(right)
        canvas.text(end, 0, right, palette.CREAM)
        canvas.text(MARGIN, 0, shorten(left, end - MARGIN), palette.WHITE, style=BOLD)


class Tone(Enum):
    """The prompt's colour, and the mark that tells it apart where there are no colours."""

    YOUR_TURN = palette.GOLD, "►"
    WAITING = palette.CARD, " "
    QUESTION = palette.PALE_BLUE, "?"


def prompt_lines(
    prompts: Sequence[Words], language: Language, width: int, rows: int
) -> Sequence[str]:
    """The first way to say it that fits a bar of that size, or else the one of fewest lines."""
    too_long = []
    for prompt in prompts:
        lines = wrap(language.render(prompt), width - PROMPT_MARGIN - MARGIN)
        if len(lines) <= rows:
            return lines
        too_long.append(lines)
    return min(too_long, key=len, default=())


class PromptBar(Drawn):
    """It grows, rather than cut a prompt short."""

    DEFAULT_CSS = "PromptBar { height: 1; }"

    class Clicked(Message):
        pass

    class PictureClicked(Message):
        pass

    prompts: Sequence[Words] = ()
    _tone = Tone.YOUR_TURN
    _asked: PicturePrompt | None = None
    _least_rows = 1

    def show(self, prompts: Sequence[Words], tone: Tone) -> None:
        """Ways to say it, longest first. The first that fits is used."""
        if (prompts, tone) != (self.prompts, self._tone):
            self.prompts, self._tone = prompts, tone
            self.redraw()
        width = self.app.size.width - (PICTURE_COLUMNS if self._asked else 0)
        rows = max(1, len(prompt_lines(prompts, self.app.look.language, width, 1)))
        if rows != self._least_rows:
            self.styles.min_height = self._least_rows = rows

    def illustrate(self, asked: PicturePrompt | None) -> None:
        """A picture for its end, which `show` then leaves room for."""
        if asked != self._asked:
            self._asked = asked
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        colour, mark = self._tone.value
        canvas.clear(colour)
        end = canvas.width
        if self._asked and canvas.height > 1:
            from bugparty_tui.draw.shared.picture_prompt import draw_prompt  # Seldom needed.

            picture, end = canvas.blank(PICTURE_COLUMNS, canvas.height), end - PICTURE_COLUMNS
            draw_prompt(picture, self._asked)
            canvas.paste(picture, end)
        canvas.text(0, 0, mark, palette.BLACK, style=BOLD)
        lines = prompt_lines(self.prompts, canvas.look.language, end, canvas.height)
        for row, line in enumerate(lines):
            canvas.text(PROMPT_MARGIN, row, line, palette.BLACK, style=BOLD)

    def on_click(self, click: events.Click) -> None:
        is_on_picture = self._asked and click.x >= self.size.width - PICTURE_COLUMNS
        self.post_message(self.PictureClicked() if is_on_picture else self.Clicked())


class KeyLabel(NamedTuple):
    key: str
    """As bindings name it."""
    action: str
    name: Words
    label: Words


class _Lettering(NamedTuple):
    key: str
    action: str
    lit: str
    rest: str


class KeyBar(_MarkedBar):
    """The keys that work now. Textual's `Footer` takes 47 ms to change, so this replaces it."""

    DEFAULT_CSS = "KeyBar { height: 1; }"

    def __init__(self) -> None:
        super().__init__()
        self.keys: Sequence[KeyLabel] = ()
        self._spare: Sequence[str] = ()
        self._has_mark = False
        self.columns: dict[str, range] = {}
        """Where each key is that there was room for."""

    def show(self, keys: Sequence[KeyLabel], spare: Sequence[str], *, has_mark: bool) -> None:
        """When room is short, the `spare` actions are left out in turn, and then the first keys."""
        if (keys, spare, has_mark) != (self.keys, self._spare, self._has_mark):
            self.keys, self._spare, self._has_mark = keys, spare, has_mark
            self.redraw()

    def paint(self, canvas: Canvas) -> None:
        canvas.clear(palette.BAR)
        items = [
            _Lettering(key, action, canvas.say(name), f" {canvas.say(label)}")
            for key, action, name, label in self.keys
        ]
        room = _draw_mark(canvas, is_whole=False) - 1 if self._has_mark else canvas.width
        items, gap = _fitted(items, self._spare, room)
        x, self.columns = MARGIN, {}
        for key, _action, lit, rest in items:
            end = canvas.text(
                canvas.text(x, 0, lit, palette.GOLD, style=BOLD), 0, rest, palette.WHITE
            )
            self.columns[key] = range(x, end)
            x = end + gap

    def on_click(self, click: events.Click) -> None:
        for key, columns in self.columns.items():
            if click.x in columns:
                self.app.simulate_key(key)


def _fitted(
    items: list[_Lettering], spare: Sequence[str], room: int
) -> tuple[list[_Lettering], int]:
    """As many as fit, and the gap between them."""
    to_leave_out = iter([*spare, *(item.action for item in items)])
    while True:
        short = list(map(_shortened, items))
        ways = [(items, 2), (items, 1), (short, 2)]
        if room < _CRAMMED_BELOW:
            ways.append((short, 1))
        for lettering, gap in ways:
            if _width(lettering, gap) <= room or not items:
                return lettering, gap
        action = next(to_leave_out)
        items = [item for item in items if item.action != action]


def _shortened(item: _Lettering) -> _Lettering:
    """A key that starts its own label lights up inside it."""
    label = item.rest.strip()
    is_initial = label[:1].lower() == item.lit
    return item._replace(lit=label[0], rest=label[1:]) if is_initial else item


def _width(items: Sequence[_Lettering], gap: int) -> int:
    return MARGIN + sum(width_of(item.lit + item.rest) + gap for item in items) - gap


def _mark_width(canvas: Canvas, *, is_whole: bool) -> int:
    """With the space on its right."""
    return len(" ".join([LANGUAGE.key, *_codes(canvas, is_whole=is_whole), ""]))


def _draw_mark(canvas: Canvas, *, is_whole: bool) -> int:
    """At the right end of a bar, as its only click targets. Returns where it starts.

    A click on another language's code picks that code. Anywhere else, it picks None.
    """
    start = canvas.width - _mark_width(canvas, is_whole=is_whole)
    x = canvas.text(start, 0, LANGUAGE.key, palette.GOLD, style=BOLD)
    canvas.target(start, 0, canvas.width - start, 1, Pick(None))
    for code in _codes(canvas, is_whole=is_whole):
        if code == canvas.look.language.code:
            x = canvas.text(x + 1, 0, code.upper(), palette.BLACK, palette.CREAM, BOLD)
        else:
            canvas.target(x + 1, 0, len(code), 1, Pick(code))
            x = canvas.text(x + 1, 0, code, palette.CREAM)
    return start


def _codes(canvas: Canvas, *, is_whole: bool) -> tuple[str, ...]:
    return language_codes() if is_whole else (canvas.look.language.code,)
