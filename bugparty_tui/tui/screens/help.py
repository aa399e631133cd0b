"""How to play: each game's rules in a few illustrated lines, then the keys."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from textual.binding import BindingType
from textual.widget import Widget

from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.lettering import wrap
from bugparty_tui.engine.game import GameType
from bugparty_tui.engine.words import Words, say
from bugparty_tui.games import CREDITS, GAME_TYPES
from bugparty_tui.table import commands
from bugparty_tui.table.view import View
from bugparty_tui.tui.keys import BACK_KEYS, bind, first_key, key_name
from bugparty_tui.tui.screens.key_sheet import KeyLine, KeySheet
from bugparty_tui.tui.screens.page import Page
from bugparty_tui.tui.screens.table_keys import BOARD_BINDINGS
from bugparty_tui.tui.widgets.bars import Title
from bugparty_tui.tui.widgets.drawn import Picture

LEAST_LESSON_ROWS, LINES_UNDER_A_PICTURE = 9, 3
PICTURE_SHARE, COLUMNS_A_ROW = 0.62, 7
"""A picture's width: at most so much of the window's, and so many columns for each of its rows."""
BAR_ROWS = 4
"""The most that the title, the prompt and the footer take."""
CREDITS_WIDTH = 60
ABOUT_UNDO = say("Undo never changes luck."), say("The same spin or card comes again.")


class Leaf(NamedTuple):
    title: Words
    draw: Callable[[Canvas], None]


class HelpPage(Page):
    DEFAULT_CSS = "HelpPage Picture { height: 1fr; }"
    SCOPED_CSS = False
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("left,up,pageup,shift+tab", "turn(-1)", say("Previous")),
        bind("space,enter,right,down,pagedown,tab", "turn(1)", say("Next")),
        bind(f"{BACK_KEYS},question_mark,f1", "back", say("Back")),
    ]
    childs_patience = 60.0

    def __init__(self, view: View | None = None) -> None:
        """At a table, it starts with that game, and lists that table's keys."""
        super().__init__()
        usual = [command for command in commands.COMMANDS if command.is_usual]
        self._key_lines = _keys_by_help(view.to_explain if view else usual)
        first = view.game_type if view else None
        game_types = GAME_TYPES.values()
        self._game_types = sorted(game_types, key=lambda game_type: game_type is not first)
        self._turned = 0
        self._picture = Picture(lambda canvas: self._leaves()[self._number].draw(canvas))

    def _leaves(self) -> list[Leaf]:
        is_stacked = self.has_class("-slim")
        least = LEAST_LESSON_ROWS + (LINES_UNDER_A_PICTURE if is_stacked else 0)
        each = max(1, (self.app.size.height - BAR_ROWS) // least)
        lessons = [
            Leaf(
                game_type.title,
                partial(_draw_lessons, game_type, range(start, start + each), is_stacked),
            )
            for game_type in self._game_types
            for start in range(0, len(game_type.how_to_play), each)
        ]
        return [*lessons, *self._key_leaves(), Leaf(say("Credits"), _draw_credits)]

    def _key_leaves(self) -> list[Leaf]:
        """As few as hold all the lines. The notes about undo come under the last."""
        width, height = self.app.size
        for count in range(1, len(self._key_lines) + 1):
            each = math.ceil(len(self._key_lines) / count)
            parts = [self._key_lines[n : n + each] for n in range(0, len(self._key_lines), each)]
            sheets = [KeySheet(part, ABOUT_UNDO if part is parts[-1] else ()) for part in parts]
            if all(
                sheet.rows(self.app.look.language, width) <= height - BAR_ROWS for sheet in sheets
            ):
                break
        return [Leaf(say("Keys"), sheet.draw) for sheet in sheets]

    @property
    def _number(self) -> int:
        return self._turned % len(self._leaves())

    def body(self) -> Iterable[Widget]:
        return self._picture, self.notice

    def titles(self) -> Sequence[Title]:
        leaves = self._leaves()
        place = say("page {page} of {pages}", page=self._number + 1, pages=len(leaves))
        return [Title(leaves[self._number].title, place), Title(leaves[self._number].title)]

    def prompts(self) -> Sequence[Words]:
        on, back = self.key_for("turn(1)"), self.key_for("back")
        return [say("Press {on} for the next page, or {back} to go back.", on=on, back=back)]

    def prompt_clicked(self) -> str:
        return "turn(1)"

    def action_turn(self, by: int) -> None:
        if self.app.is_locked and self._number + by == len(self._leaves()):
            self.close()  # So that Space alone leads back to the game.
        self._turned = self._number + by
        self._picture.redraw()
        self.update_bars()


def _draw_lessons(game_type: GameType, numbers: range, stacked: bool, canvas: Canvas) -> None:
    """Each picture beside its line or, `stacked`, above it."""
    pitch = canvas.height // min(len(numbers), len(game_type.how_to_play))
    rows = pitch - (LINES_UNDER_A_PICTURE if stacked else 1)
    width = min(
        COLUMNS_A_ROW * rows, canvas.width if stacked else int(PICTURE_SHARE * canvas.width)
    )
    for place, number in enumerate(numbers[: len(game_type.how_to_play) - numbers[0]]):
        picture = canvas.blank(width, rows)
        game_type.art.lesson(picture, number)
        top = place * pitch + (0 if stacked else 1)
        canvas.paste(picture, (canvas.width - width) // 2 if stacked else 1, top)
        left = 1 if stacked else width + 3
        lines = wrap(canvas.say(game_type.how_to_play[number]), canvas.width - left - 1)
        first_row = top + rows if stacked else top + (rows - len(lines)) // 2
        for row, line in enumerate(lines, first_row):
            canvas.text(left, row, line)


def _keys_by_help(explained: Sequence[commands.Command]) -> list[KeyLine]:
    """Keys that share their help share a line. Those for playing come first."""
    keys_for: dict[str, list[Words]] = {}
    for command in sorted(explained, key=lambda command: command is not commands.CHOOSE):
        if command.help and command.keys:
            keys_for.setdefault(command.help.key, []).append(key_name(command.keys[0]))
        for binding in BOARD_BINDINGS if command is commands.CHOOSE else ():
            if binding.tooltip:
                keys_for.setdefault(binding.tooltip, []).append(first_key(binding))
    return [KeyLine(keys, Words.from_key(does)) for does, keys in keys_for.items()]


def _draw_credits(canvas: Canvas) -> None:
    lines = wrap(canvas.say(CREDITS), min(CREDITS_WIDTH, canvas.width - 2))
    for row, line in enumerate(lines, (canvas.height - len(lines)) // 2):
        canvas.centre(row, line)
