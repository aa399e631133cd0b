"""A screen that is one form, of Textual's own controls."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.widget import Widget
from textual.widgets import Checkbox, Input, OptionList, Select

from bugparty_tui.engine.words import Words, say
from bugparty_tui.terminal.painter import Cursor
from bugparty_tui.tui.keys import BACK, bind
from bugparty_tui.tui.screens.page import Page
from bugparty_tui.tui.widgets.controls import Form, Row
from bugparty_tui.tui.widgets.drawn import Drawn

FORM_STYLES = Path(__file__).with_name("form.tcss")


class FormPage(Page):
    CSS_PATH = FORM_STYLES
    AUTO_FOCUS = "*"
    ON_ENTER_IN_FIELD = "app.focus_next"
    """The action for Enter in a text field."""
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("tab", "app.focus_next", say("Next")),
        bind("right", "app.focus_next"),
        bind("shift+tab,left", "app.focus_previous"),
        bind("up,pageup", "climb(-1)"),
        bind("down,pagedown", "climb(1)"),
        BACK,
    ]

    def rows(self) -> Iterable[Widget]:
        raise NotImplementedError

    def body(self) -> Iterable[Widget]:
        return Form(*self.rows()), self.notice

    def prompts(self) -> Sequence[Words]:
        if isinstance(self.focused, Input):
            return [say("Type here, then press Enter. Tab and the arrows move on.")]
        if isinstance(self.focused, Select | Checkbox):
            return [say("Press Enter to change this. The arrows move, or you can click.")]
        return [say("Press Enter to choose. The arrows move, or you can click.")]

    def key_label(self, binding: Binding) -> Words | None:
        """An open list brings its own key to close it, which the key for Back does too."""
        return None if binding.action == "dismiss" else super().key_label(binding)

    def cursor(self) -> Cursor | None:
        focused = self.focused
        if isinstance(focused, Input):
            return Cursor(*focused.cursor_screen_offset, is_shown=True)
        if isinstance(focused, OptionList) and focused.highlighted is not None:
            rows_each = focused.virtual_size.height // focused.option_count
            row = focused.highlighted * rows_each - focused.scroll_offset.y
            return Cursor(focused.region.x, focused.region.y + row)
        if isinstance(focused, Drawn) and focused.region and focused.canvas.focus:
            return Cursor(*(focused.region.offset + focused.canvas.focus))
        return super().cursor()

    async def on_input_submitted(self) -> None:
        await self.app.run_action(self.ON_ENTER_IN_FIELD, self)

    async def action_back(self) -> None:
        """Close an open list, or else the page."""
        if open_lists := [picker for picker in self.query(Select) if picker.expanded]:
            self.set_focus(open_lists[0])
        else:
            await super().action_back()

    def action_climb(self, by: int) -> None:
        """Go to the control above or below."""
        rows: dict[object, list[Widget]] = {}
        for control in self.focus_chain:
            row = next((node for node in control.ancestors if isinstance(node, Row)), control)
            rows.setdefault(row, []).append(control)
        in_order = list(rows.values())
        for number, controls in enumerate(in_order):
            if self.focused is not None and self.focused in controls:
                other = in_order[(number + by) % len(in_order)]
                self.set_focus(other[min(controls.index(self.focused), len(other) - 1)])
                return
        self.focus_next()
