"""Textual's private parts that the app needs. Read this again when changing its version."""

from collections.abc import Iterable, Iterator
from typing import Any

from rich.console import RenderableType
from rich.segment import Segment
from textual._ansi_sequences import ANSI_SEQUENCES_KEYS
from textual._compositor import ChopsUpdate, LayoutUpdate
from textual.app import App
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


class QuietApp(App[None]):
    """An app that does its own output, and prints no traceback: locals would show the magnets."""

    failure: Exception | None = None

    def draw_pieces(self, pieces: Iterable[Piece]) -> None:
        raise NotImplementedError

    def _display(self, screen: Screen[Any], renderable: RenderableType | None) -> None:
        """A driver is given only finished text. The painter needs cells, to send those that differ.

        A move is then under 3 KB, where Textual's text for it is 13 to 18 KB.
        """
        if self.is_running and not self._batch_count:
            self.draw_pieces(_pieces(renderable))

    def _handle_exception(self, error: Exception) -> None:
        """Nothing public tells which exception ended an app."""
        self.failure = self.failure or error
        super()._handle_exception(error)

    def _fatal_error(self) -> None:
        """Textual's own would print every local variable, on the host's terminal."""
        self.panic()

    def panic(self, *renderables: RenderableType) -> None:
        super().panic()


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
    """Lay out and paint at once. Returns whether there was a layout.

    Textual leaves both to a timer, which can add 17 ms to a key, and let the next key in first.
    """
    needs_layout = screen._layout_required or screen._scroll_required
    if needs_layout or screen._repaint_required or screen._dirty_widgets:
        screen._on_timer_update()
    return needs_layout


def character_key_name(character: str) -> str:
    """The name that bindings know a printable character by, such as "question_mark".

    Textual's rule has exceptions, which a copy would have to follow.
    """
    return "space" if character == " " else _character_to_key(character)


def key_name(sequence: str) -> str | None:
    """Textual's name for a control character or an escape sequence, if it has one.

    Its table has over 300 sequences, and no public way in. Bindings go by its names.
    """
    keys = ANSI_SEQUENCES_KEYS.get(sequence)
    if isinstance(keys, tuple) and len(keys) == 1:
        return str(keys[0].value)
    return keys if isinstance(keys, str) else None
