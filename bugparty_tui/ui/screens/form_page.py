"""A screen that is one form."""

from collections.abc import Sequence

from textual import events

from bugparty_tui.art import palette as p
from bugparty_tui.art.canvas import Canvas, Target
from bugparty_tui.art.lettering import wrap
from bugparty_tui.ui.panes.form import Button, Field, Form, Label, Picker, Rows
from bugparty_tui.ui.panes.notice import draw_notice
from bugparty_tui.ui.panes.pane import Clicked, Pane
from bugparty_tui.ui.screens.page import Page


class FormPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.form = Form()
        self._typing = False

    def rows(self) -> Rows:
        raise NotImplementedError

    def paragraph(self, text: str, ink: p.Colour = p.TEXT) -> list[list[Label]]:
        return [[Label(line, ink=ink)] for line in wrap(text, min(66, self.app.size.width - 2))]

    def body(self) -> list[Pane]:
        return [Pane("form", self._draw)]

    def _draw(self, canvas: Canvas) -> None:
        self.form.draw(canvas)
        draw_notice(canvas, self.notice)

    def prepare(self) -> None:
        self.form.lay_out(self.rows())

    def prompt(self) -> Sequence[str]:
        if isinstance(self.form.focus, Field):
            return ["Type here, then press Enter. Tab and the arrows move on."]
        verb = "change this" if isinstance(self.form.focus, Picker) else "choose"
        return [f"Press Enter to {verb}. The arrows move, or you can click."]

    def offers(self) -> dict[str, str]:
        if isinstance(self.form.focus, Field):
            return {"next": "Next", "back": "esc|Back", "quit": "ctrl+c|Quit"}
        return {"go": "enter|Choose", **super().offers()}

    def read(self, event: events.Key | events.Paste | Clicked) -> Target | None:
        field, after_typing, self._typing = self.form.focus, self._typing, False
        if not isinstance(field, Field) or isinstance(event, Clicked):
            return super().read(event)
        if isinstance(event, events.Paste):
            field.type(event.text)
        elif event.key == "backspace":
            field.rub_out()
        elif event.character and event.is_printable:
            field.type(event.character)
        elif event.key == "enter" and after_typing:  # Even if it came in one rush with the text.
            return Target("go")
        else:
            return super().read(event)
        self._typing = True
        return None

    def changed(self, picker: Picker) -> None:
        """A picker has a new value."""

    async def do_go(self) -> None:
        item = self.form.focus
        if isinstance(item, Button):
            await self.act(item.target)
        elif isinstance(item, Picker):
            item.turn(1)
            self.changed(item)
        else:
            await self.leave_field()

    async def leave_field(self) -> None:
        self.form.step(1)

    async def do_item(self, item: Label) -> None:
        self.form.select(item)
        if not isinstance(item, Field):
            await self.do_go()

    def _sideways(self, by: int) -> None:
        item = self.form.focus
        row = next((row for row in self.form.rows if item in row), [])
        if isinstance(item, Picker) and sum(other in row for other in self.form.items) == 1:
            item.turn(by)
            self.changed(item)
        else:
            self.form.step(by)

    def do_left(self) -> None:
        self._sideways(-1)

    def do_right(self) -> None:
        self._sideways(1)

    def do_previous(self) -> None:
        self.form.step(-1)

    def do_next(self) -> None:
        self.form.step(1)

    def do_up(self) -> None:
        self.form.climb(-1)

    def do_down(self) -> None:
        self.form.climb(1)

    do_earlier, do_later = do_up, do_down
