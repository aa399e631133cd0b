"""The help's list of keys: each beside what it does, as wide as the language needs."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from bugparty_tui.draw.canvas import BOLD, Canvas
from bugparty_tui.draw.lettering import width_of, wrap
from bugparty_tui.draw.palette import DEEP_GREEN
from bugparty_tui.engine.words import Language, Words

LEAST_WIDTH, LEAST_KEY_COLUMN, GAP, MARGINS = 38, 8, 2, 2


class KeyLine(NamedTuple):
    keys: list[Words]
    does: Words

    def named_in(self, language: Language) -> str:
        keys = [language.render(key) for key in self.keys]
        return f"{keys[0]}-{keys[-1]}" if len(keys) > 2 else "  ".join(keys)


class _Layout(NamedTuple):
    width: int
    key_column: int
    lines: list[tuple[str, str]]
    """The two columns of each row."""
    notes: list[str]

    @property
    def rows(self) -> int:
        return len(self.lines) + len(self.notes)


class KeySheet(NamedTuple):
    lines: Sequence[KeyLine]
    notes: Sequence[Words]

    def rows(self, language: Language, window_width: int) -> int:
        return self._laid_out(language, window_width).rows

    def draw(self, canvas: Canvas) -> None:
        layout = self._laid_out(canvas.look.language, canvas.width)
        left, top = (canvas.width - layout.width) // 2, (canvas.height - layout.rows) // 2
        for row, (keys, does) in enumerate(layout.lines, top):
            canvas.text(left, row, keys, DEEP_GREEN, style=BOLD)
            canvas.text(left + layout.key_column, row, does)
        for row, note in enumerate(layout.notes, top + len(layout.lines)):
            canvas.text(left, row, note, style=BOLD)

    def _laid_out(self, language: Language, window_width: int) -> _Layout:
        names = [line.named_in(language) for line in self.lines]
        jobs = [language.render(line.does) for line in self.lines]
        notes = [language.render(note) for note in self.notes]
        column = max(LEAST_KEY_COLUMN, *(width_of(name) + GAP for name in names))
        wanted = max(LEAST_WIDTH, column + max(map(width_of, jobs)), *map(width_of, notes))
        width = min(wanted, window_width - MARGINS)
        lines = [
            row
            for name, job in zip(names, jobs, strict=True)
            for row in zip_longest([name], wrap(job, width - column), fillvalue="")
        ]
        wrapped = [line for note in notes for line in wrap(note, width)]
        return _Layout(width, column, lines, ["", *wrapped] if notes else [])
