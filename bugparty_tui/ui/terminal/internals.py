"""Textual's private parts that the app needs. Read this again when changing its version."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from typing import Any

from rich.console import RenderableType
from rich.segment import Segment
from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual._compositor import ChopsUpdate, LayoutUpdate
from textual.app import App
from textual.css.model import RuleSet
from textual.css.styles import RulesMap
from textual.css.stylesheet import Stylesheet
from textual.css.types import CSSLocation
from textual.dom import DOMNode
from textual.geometry import Size
from textual.keys import _character_to_key
from textual.screen import Screen
from textual.strip import Strip

Piece = tuple[int, int, Strip]
"""A strip, and the column and row where it starts."""


class LazyStrip(Strip):
    """A strip that gets its segments and caches only if Textual needs them, as for a screenshot.

    An ordinary strip is a score of objects and, once divided, a reference cycle. With a hundred
    guests, collecting them stopped the server for half a second at a time.
    """

    __slots__ = ()

    def __init__(self, width: int) -> None:
        self._cell_length = width

    def make_segments(self) -> list[Segment]:
        raise NotImplementedError

    def __getattr__(self, name: str) -> Any:
        if name not in Strip.__slots__:
            raise AttributeError(name)
        Strip.__init__(self, self.make_segments(), self._cell_length)
        return object.__getattribute__(self, name)


class _QuickStylesheet(Stylesheet):
    """Textual parses each piece of CSS several times for every guest. Here it is done once."""

    def __init__(self, variables: dict[str, str]) -> None:
        super().__init__()
        self.set_variables(variables)

    def set_variables(self, variables: dict[str, str]) -> None:
        super().set_variables(variables)
        self._parsed = _parsed_with(frozenset(variables.items()))

    def reparse(self) -> None:
        self.parse()  # Textual's own starts from a blank stylesheet, in case of a mistake.

    def _parse_rules(
        self,
        css: str,
        read_from: CSSLocation,
        is_default_rules: bool = False,
        tie_breaker: int = 0,
        scope: str = "",
    ) -> list[RuleSet]:
        ranked = self._parsed.setdefault((css, read_from, is_default_rules, scope), {})
        if not ranked:
            used = {name: value for name, value in self._variables.items() if f"${name}" in css}
            parser = Stylesheet(variables=used)  # It would read all of them first.
            ranked[1] = parser._parse_rules(css, read_from, is_default_rules, 1, scope)
        if tie_breaker not in ranked:  # A nested rule has it once more for each level.
            ranked[tie_breaker] = [
                replace(rule, tie_breaker=rule.tie_breaker * tie_breaker) for rule in ranked[1]
            ]
        return ranked[tie_breaker]

    @classmethod
    def replace_rules(cls, node: DOMNode, rules: RulesMap, animate: bool = False) -> None:
        """Most restyling changes nothing, and none of it is animated."""
        if rules == node.styles.base._rules:
            node.notify_style_update()
        else:
            super().replace_rules(node, rules)


@cache
def _parsed_with(_variables: frozenset[tuple[str, str]]) -> dict[object, dict[int, list[RuleSet]]]:
    """The rules of each piece of CSS, by their rank among a widget's inherited ones."""
    return {}


class _Underlay(Screen[None]):
    """The screen that Textual keeps under all the others. It is never seen."""

    def _refresh_layout(self, size: Size | None = None, scroll: bool = False) -> None:
        pass

    def _compositor_refresh(self) -> None:
        pass


class QuietApp(App[None]):
    """An app that does its own output, and prints no traceback: locals would show the magnets."""

    failure: Exception | None = None

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._disable_tooltips = self._disable_notifications = True
        self.stylesheet = _QuickStylesheet(self.stylesheet._variables)

    def get_default_screen(self) -> Screen[None]:
        return _Underlay(id="_default")

    def draw_pieces(self, pieces: Iterable[Piece]) -> None:
        raise NotImplementedError

    @property
    def live_driver(self) -> object:
        return self._driver

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        if self._running and not (self._batch_count or self._closed):
            self.draw_pieces(_pieces(renderable))

    def _set_pointer_shape(self, shape: str) -> None:
        """Its escape sequence would be printed as text by the Linux console."""

    def _handle_exception(self, error: Exception) -> None:
        self.failure = self.failure or error
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        self._close_messages_no_wait()

    def _print_error_renderables(self) -> None:
        self._exit_renderables.clear()


def _pieces(update: object) -> Iterator[Piece]:
    if isinstance(update, LayoutUpdate):
        for row, strips in enumerate(update.strips, update.region.y):
            x = update.region.x
            for strip in strips:
                yield x, row, strip
                x += strip.cell_length
    elif isinstance(update, ChopsUpdate):
        # Outside of the spans, a chop may hold only the background of what is really there.
        for row, start, end in update.spans:
            for x, chop in update.chops[row].items():
                if chop is not None and x < end and x + chop.cell_length > start:
                    yield x, row, chop


def paint_now(screen: Screen[Any]) -> bool:
    """Lay out and paint without waiting for a 60 Hz timer. Returns whether there was a layout."""
    needs_layout = screen._layout_required or screen._scroll_required
    if needs_layout or screen._repaint_required or screen._dirty_widgets:
        screen._on_timer_update()
    return needs_layout


def character_key_name(character: str) -> str:
    """The name that bindings know a printable character by, such as "question_mark"."""
    return "space" if character == " " else _character_to_key(character)


def key_name(sequence: str) -> str | None:
    """Textual's name for a control character or an escape sequence, if it has one."""
    keys = ANSI_SEQUENCES_KEYS.get(sequence)
    if isinstance(keys, tuple) and len(keys) == 1:
        return str(keys[0].value)
    return keys if isinstance(keys, str) else None
