"""Textual's own controls, compact, and set up so that no text in them is ever read as markup."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, TypeVar

from textual import getters
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import Button, Checkbox, Input, Label, OptionList, Select
from wcwidth import iter_graphemes

from bugparty_tui.draw.lettering import width_of
from bugparty_tui.engine.text import is_safe
from bugparty_tui.engine.words import Language, Words, say
from bugparty_tui.tui.app import BugParty
from bugparty_tui.tui.keys import bind
from bugparty_tui.tui.widgets.basics import Worded

T = TypeVar("T")

FIELD_LIMIT = 80
COLUMN = "column-"
"""Starts the name of a class whose controls are all equally wide, whatever the language."""
OPTIONS_COLUMN = f"{COLUMN}options"


class Measured:
    """A control that knows how wide its words can make it."""

    MARKS = ""
    """What it shows beside them."""

    def wordings(self) -> Iterable[Words]:
        raise NotImplementedError

    def width_in(self, language: Language) -> int:
        widths = (width_of(self.MARKS + language.render(words)) for words in self.wordings())
        return max(widths, default=0)


class Form(Vertical, Worded):
    """It scrolls to keep the focus in sight, and widens each column to hold its longest words."""

    app = getters.app(BugParty)

    def on_mount(self) -> None:
        self.reword()

    def reword(self) -> None:
        columns: dict[str, list[Widget]] = {}
        for control in self.walk_children(Widget):
            for name in control.classes:
                if name.startswith(COLUMN):
                    columns.setdefault(name, []).append(control)
        for controls in columns.values():
            measured = (control for control in controls if isinstance(control, Measured))
            width = max(control.width_in(self.app.look.language) for control in measured)
            for control in controls:
                control.styles.min_width = width


class Row(Horizontal):
    """Controls side by side. Up and Down go from row to row."""

    def __init__(self, *controls: Widget, id: str | None = None, classes: str = "") -> None:
        super().__init__(*controls, id=id, classes=classes)
        # With `:last-child`, Textual would style every widget again for each of its ancestors.
        for control in controls[-1:]:
            control.add_class("-last")


class TextLabel(Label, Worded, Measured):
    app = getters.app(BugParty)

    def __init__(
        self, words: Words | None = None, *, classes: str = "", later: Sequence[Words] = ()
    ) -> None:
        """Its column keeps room for what it may show `later`."""
        super().__init__(classes=classes)
        self._words, self._wordings = words, [words, *later] if words else later
        self.reword()

    def wordings(self) -> Iterable[Words]:
        return self._wordings

    def show(self, words: Words) -> None:
        self._words = words
        self.reword()

    def reword(self) -> None:
        if self._words:
            self.update(Content(self.app.look.language.render(self._words)))


class ActionButton(Button, Worded, Measured):
    """A button that runs one of its screen's actions."""

    BINDINGS: ClassVar[list[BindingType]] = [bind("enter,space", "press", say("Choose"))]
    MARKS = "[  ]"
    app = getters.app(BugParty)

    def __init__(
        self, words: Words, action: str, *, id: str | None = None, later: Sequence[Words] = ()
    ) -> None:
        """Its column keeps room for the labels that it may get `later`."""
        super().__init__(Content(), action=f"screen.{action}", compact=True, id=id)
        self.active_effect_duration = 0  # While the effect lasts, a button ignores presses.
        self.styles.line_pad = 0  # A stylesheet cannot set it to 0.
        self._wordings = words, *later
        self.relabel(words)

    def wordings(self) -> Iterable[Words]:
        return self._wordings

    def relabel(self, words: Words) -> None:
        self._words = words
        self.reword()

    def reword(self) -> None:
        self.label = Content(self.app.look.language.render(self._words))

    def get_content_width(self, container: Size, viewport: Size) -> int:
        return self.render().cell_length

    def render(self) -> Content:
        """Marks round the label show the focus, and the button, where colours cannot."""
        left, right = "►◄" if self.has_focus else "  " if self.app.look.pixels else "[]"
        return Content.assemble(left, " ", Content.from_text(self.label), " ", right)


class Picker(Select[T], Worded, Measured, inherit_bindings=False):
    """One of a few values. Up and Down are left to the form."""

    BINDINGS: ClassVar[list[BindingType]] = [bind("enter,space", "change", say("Change"))]
    MARKS = " ▼"
    app = getters.app(BugParty)

    def __init__(
        self, labels: Mapping[T, Words], value: T, *, classes: str = OPTIONS_COLUMN
    ) -> None:
        self._labels = labels
        super().__init__(
            self._worded_options(),
            value=value,
            allow_blank=False,
            type_to_search=False,
            compact=True,
            classes=classes,
        )

    def wordings(self) -> Iterable[Words]:
        return self._labels.values()

    def _worded_options(self) -> list[tuple[Content, T]]:
        render = self.app.look.language.render
        return [(Content(render(words)), option) for option, words in self._labels.items()]

    def relabel(self, labels: Mapping[T, Words]) -> None:
        """Other words for the same values."""
        self._labels = labels
        self.reword()

    def reword(self) -> None:
        """New options reset the choice and the open list's highlight, so both are put back."""
        options = self.query_one(OptionList)
        chosen, highlighted = self.value, options.highlighted
        with self.prevent(Select.Changed):
            self.set_options(self._worded_options())
            self.value = chosen
            self.mutate_reactive(Select.value)  # type: ignore[misc]
        options.highlighted = highlighted

    def action_change(self) -> None:
        if self.expanded:
            self.query_one(OptionList).action_select()
        else:
            self.action_show_overlay()

    @property
    def chosen(self) -> T:
        value = self.selection
        assert value is not None
        return value


class Tick(Checkbox, Worded, Measured):
    """The stock box shows its state by colour alone. This one has an x only when it is on."""

    BUTTON_LEFT = BUTTON_RIGHT = ""
    BINDINGS: ClassVar[list[BindingType]] = [bind("enter,space", "toggle_button", say("Change"))]
    MARKS = "[x]  "
    app = getters.app(BugParty)

    def __init__(
        self, words: Words, *, value: bool, id: str, classes: str = OPTIONS_COLUMN
    ) -> None:
        super().__init__(Content(), value, compact=True, id=id, classes=classes)
        self._words = words
        self.reword()

    def wordings(self) -> Iterable[Words]:
        return [self._words]

    def reword(self) -> None:
        self.label = Content(self.app.look.language.render(self._words))

    @property
    def BUTTON_INNER(self) -> str:  # type: ignore[override]
        return "[x]" if self.value else "[ ]"


class TextField(Input):
    """A line of text, edited by whole characters, with no control characters in it."""

    def __init__(self, text: str = "", *, classes: str = "") -> None:
        super().__init__(text, compact=True, classes=classes)
        self.cursor_blink = False  # A still screen sends no bytes.
        self._is_first_click = False

    def focus_on_click(self) -> bool:
        self._is_first_click = not self.has_focus
        return True

    def on_click(self) -> None:
        """The first click selects all, as Tab does, so that typing replaces "Player 1"."""
        if self._is_first_click:
            self.select_all()

    def replace(self, text: str, start: int, end: int) -> None:
        """Every edit comes through here."""
        start, end = sorted((start, end))
        edges = self._character_edges()
        if start < end:
            start = max((edge for edge in edges if edge <= start), default=0)
            end = min((edge for edge in edges if edge >= end), default=len(self.value))
        room = max(0, FIELD_LIMIT - len(self.value) + end - start)
        super().replace("".join(filter(is_safe, text))[:room], start, end)

    def action_cursor_left(self, select: bool = False) -> None:
        super().action_cursor_left(select)
        while self.cursor_position not in self._character_edges():
            super().action_cursor_left(select)

    def action_cursor_right(self, select: bool = False) -> None:
        super().action_cursor_right(select)
        while self.cursor_position not in self._character_edges():
            super().action_cursor_right(select)

    def _character_edges(self) -> list[int]:
        """The indexes between characters as people see them. A flag is one, of two code points."""
        edges = [0]
        for character in iter_graphemes(self.value):
            edges.append(edges[-1] + len(character))
        return edges
