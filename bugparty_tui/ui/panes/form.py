"""Rows of buttons, pickers and text fields, for keys and clicks.

Textual's own widgets draw with eighth blocks, read markup in their labels, and take keys from
queues of their own, so that fast typing can overtake itself.
"""

from collections.abc import Callable, Sequence
from typing import Any

from bugparty_tui.art import palette as p
from bugparty_tui.art.canvas import BOLD, Canvas, Target
from bugparty_tui.art.lettering import cells_of, pad, width_of
from bugparty_tui.core.text import is_safe


class Label:
    """Text that cannot be chosen."""

    height = 1
    active = False

    def __init__(self, text: str = "", width: int = 0, ink: p.Colour = p.FAINT) -> None:
        self.text, self.width, self.ink = text, width or width_of(text), ink

    def draw(self, canvas: Canvas, x: int, row: int, focused: bool) -> None:
        canvas.text(x, row, pad(self.text, self.width), self.ink)


class Button(Label):
    active = True

    def __init__(self, text: str, action: str, value: Any = None, width: int = 0) -> None:
        super().__init__(text, width or width_of(text) + 4)
        self.target = Target(action, value)

    def draw(self, canvas: Canvas, x: int, row: int, focused: bool) -> None:
        edges = "►◄" if focused else "  " if canvas.look.pixels else "[]"
        text = f"{edges[0]} {pad(self.text, self.width - 4)} {edges[1]}"
        canvas.text(x, row, text, *_colours(focused), BOLD * focused)


class Drawing(Label):
    """A picture that cannot be chosen."""

    def __init__(self, width: int, rows: int, paint: Callable[[Canvas], None]) -> None:
        super().__init__(width=width)
        self.height, self._paint = rows, paint

    def draw(self, canvas: Canvas, x: int, row: int, focused: bool) -> None:
        picture = canvas.blank(self.width, self.height)
        self._paint(picture)
        canvas.paste(picture, x, row)


class Picture(Button):
    """A button with a picture above its text."""

    def __init__(self, button: Button, rows: int, paint: Callable[[Canvas], None]) -> None:
        super().__init__(button.text, *button.target, button.width)
        self.height, self._drawing = rows + 1, Drawing(button.width, rows, paint)

    def draw(self, canvas: Canvas, x: int, row: int, focused: bool) -> None:
        self._drawing.draw(canvas, x, row, focused)
        super().draw(canvas, x, row + self._drawing.height, focused)


class Picker(Label):
    """One of a few values. Choosing it moves on to the next."""

    active = True

    def __init__(self, labels: dict[Any, str], value: Any, width: int = 0) -> None:
        super().__init__("", width or max(map(width_of, labels.values())) + 2)
        self._labels = labels
        self.value = value if value in labels else next(iter(labels))

    def turn(self, steps: int) -> None:
        values = list(self._labels)
        self.value = values[(values.index(self.value) + steps) % len(values)]

    def draw(self, canvas: Canvas, x: int, row: int, focused: bool) -> None:
        canvas.text(
            x, row, f"<{pad(self._labels[self.value], self.width - 2)}>", *_colours(focused)
        )


class Field(Label):
    """A line of text. The first thing typed on arriving replaces what it held."""

    LIMIT = 80
    active = True

    def __init__(self, text: str, width: int) -> None:
        super().__init__(text, width)
        self.fresh = True

    def type(self, text: str) -> None:
        if typed := "".join(filter(is_safe, text)):
            self.text, self.fresh = (("" if self.fresh else self.text) + typed)[: self.LIMIT], False

    def rub_out(self) -> None:
        self.text, self.fresh = self.text[:-1], False

    def draw(self, canvas: Canvas, x: int, row: int, focused: bool) -> None:
        shown = "".join(cells_of(self.text)[-self.width :])
        canvas.text(x, row, shown + "_" * (self.width - width_of(shown)), *_colours(focused))


def _colours(focused: bool) -> tuple[p.Colour, p.Colour]:
    return (p.BLACK, p.GOLD) if focused else (p.TEXT, p.BAR)


Rows = Sequence[Sequence[Label]]


class Form:
    def __init__(self) -> None:
        self.rows: Rows = []
        self.focus: Label | None = None

    @property
    def items(self) -> list[Label]:
        return [item for row in self.rows for item in row if item.active]

    def lay_out(self, rows: Rows) -> None:
        """Use these rows. The focus stays on its item or button, or else goes to the first."""
        self.rows = rows
        old, items = self.focus, self.items
        if old not in items:
            wanted = old.target if isinstance(old, Button) else None
            same = (item for item in items if isinstance(item, Button) and item.target == wanted)
            self.focus = next(same, items[0] if items else None)

    def select(self, item: Label) -> None:
        self.focus = item
        if isinstance(item, Field):
            item.fresh = True

    def step(self, by: int) -> None:
        if self.focus:
            items = self.items
            self.select(items[(items.index(self.focus) + by) % len(items)])

    def climb(self, by: int) -> None:
        """Go to the item above or below."""
        items = self.items
        rows = [row for row in ([i for i in row if i in items] for row in self.rows) if row]
        for n, row in enumerate(rows):
            if self.focus in row:
                other = rows[(n + by) % len(rows)]
                self.select(other[min(row.index(self.focus), len(other) - 1)])
                return

    def draw(self, canvas: Canvas) -> None:
        """Centred. A form that is too tall scrolls to keep the focus in sight."""
        heights = [max((item.height for item in row), default=1) for row in self.rows]
        focused = next((n for n, row in enumerate(self.rows) if self.focus in row), 0)
        spare = canvas.height - sum(heights)
        top = (
            spare // 2
            if spare >= 0
            else max(spare, min(0, canvas.height // 2 - sum(heights[:focused])))
        )
        for row, height in zip(self.rows, heights, strict=True):
            x = (canvas.width - sum(item.width + 1 for item in row) + 1) // 2
            for item in row:
                item.draw(canvas, x, top, item is self.focus)
                if item.active:
                    canvas.target(x, top, item.width, item.height, Target("item", item))
                x += item.width + 1
            top += height
