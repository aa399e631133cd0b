"""The one Textual driver, for every kind of link.

Input goes link -> `Parser` -> `InputPolicy` -> `Delivery` -> Textual.
Output goes Textual -> `Painter` -> link.
"""

from asyncio import Future, TimerHandle, get_running_loop, timeout, wait
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Protocol

from msgspec.structs import replace
from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.drawing import Inset
from bugparty_tui.draw.glyphs import HALF_BLOCK
from bugparty_tui.draw.lettering import wrap
from bugparty_tui.draw.look import Look
from bugparty_tui.draw.palette import TEXT
from bugparty_tui.engine.keyboards import usual_key
from bugparty_tui.engine.words import say
from bugparty_tui.terminal.acknowledgements import Acknowledgements
from bugparty_tui.terminal.cells import CellStrip
from bugparty_tui.terminal.delivery import Delivery
from bugparty_tui.terminal.detection import may_be_asked
from bugparty_tui.terminal.inquiry import (
    ASK_CELL_SIZE,
    FURTHER_QUESTIONS,
    QUESTIONS,
    Abilities,
    believable_cell,
)
from bugparty_tui.terminal.internals import Piece
from bugparty_tui.terminal.link import TerminalLink
from bugparty_tui.terminal.painter import Cursor, Painter
from bugparty_tui.terminal.parser import STATUS_REPORT, CursorReport, Mouse, Parser, Reply, Token
from bugparty_tui.terminal.pictures.output import PictureOutput
from bugparty_tui.terminal.policy import ALWAYS_MEANT, TOGETHER, Input, InputPolicy, MeantKey
from bugparty_tui.terminal.quirks import OuterTerminal, ask_tmux

# Clicks, never mouse motion: if the link is cut and nothing can reset the terminal, moving the
# mouse must not type junk. Also the alternate screen, marked pastes, no cursor and no wrapping.
ENTER = "\x1b[?1049h\x1b[?1000h\x1b[?1006h\x1b[?2004h\x1b[?25l\x1b[?7l"
LEAVE = "\x1b[0m\x1b[2J\x1b[H\x1b[?7h\x1b[?25h\x1b[?2004l\x1b[?1006l\x1b[?1000l\x1b[?1049l"
HOME, ERASE_LINE = "\x1b[H", "\x1b[2K"
POINTER_SHAPE = "\x1b]22;"
"""Textual sends this, which the Linux console would print as text."""
NARROW_LETTER = "ã"
"""One column wide in every UTF-8 terminal, and two in any other."""

SMALLEST = Size(40, 16)
UNCONFIRMED_LIMIT = 4096
"""Animation waits while more characters than this are still on their way to the terminal."""
ANSWER_TIME = 0.5
"""The longest that the first page waits for the terminal to say what it can draw."""


class GlyphsMeasured(Message):
    """The terminal turned out not to draw what it was expected to."""

    def __init__(self, *, is_utf8: bool) -> None:
        """If it does speak UTF-8, then it draws symbols and half blocks two columns wide."""
        super().__init__()
        self.is_utf8 = is_utf8


class DrawingFailed(Message):
    """A look cannot be drawn, so the app should go on in a plainer one."""

    def __init__(self, look: Look, until: Future[Any] | None = None) -> None:
        """With `until`, it is only slow, and can be tried again once that work is done."""
        super().__init__()
        self.look, self.until = look, until


class DrivenApp(Protocol):
    """What a driver needs to know of its app, beyond the cells."""

    @property
    def look(self) -> Look: ...

    @property
    def assumed_look(self) -> Look:
        """Before the terminal's replies, the flags and the settings."""

    @property
    def is_locked(self) -> bool: ...

    def note_stray(self) -> None:
        """Some input was no command: it came from a palm or a held key, or had no window."""

    def cursor(self) -> Cursor | None: ...

    def insets(self) -> Iterable[Inset]: ...

    def abilities_changed(self) -> None:
        """The terminal has said what it can draw, or its cells have changed size.

        As a message this would wait for the first page, which would flash up in cells.
        """


class LinkDriver(Driver):
    def __init__(self, link: TerminalLink, driven: DrivenApp, app: App[None]) -> None:
        self._link, self._driven, self._textual = link, driven, app
        self._window = Size(*link.size())
        super().__init__(app, size=self._page_size())
        self._parser, self._policy = Parser(), InputPolicy()
        self._painter = Painter(*self._page_size())
        self._delivery = Delivery(app, self._one_paint)
        self._acknowledgements = Acknowledgements(link.write)
        self.abilities = Abilities()
        self.pictures = PictureOutput(
            self, lambda until: app.post_message(DrawingFailed(driven.look, until))
        )
        self._timers: dict[str, TimerHandle] = {}
        self._fed_at = 0.0
        self._is_running = self._is_on_screen = self._is_holding = False
        self._has_asked_further = False
        self._asking_tmux: Future[OuterTerminal | None] | None = None

    # What Textual asks of a driver

    def start_application_mode(self) -> None:
        self._is_running = True
        self._link.open(self)
        self.enter_screen()
        if may_be_asked(self._driven.assumed_look):
            self.write(QUESTIONS)
            if self._link.is_in_tmux:
                self._asking_tmux = get_running_loop().run_in_executor(None, ask_tmux)
                self._asking_tmux.add_done_callback(
                    lambda done: self._learn(replace(self.abilities, outer=done.result()))
                )
        self._measure_glyphs()

    def stop_application_mode(self) -> None:
        self.leave_screen()
        self._is_running = False
        self._delivery.stop()
        for timer in self._timers.values():
            timer.cancel()
        self._timers.clear()

    def disable_input(self) -> None:
        """Input stops with `stop_application_mode`."""

    def write(self, data: str) -> None:
        if self._is_on_screen and data and not data.startswith(POINTER_SHAPE):
            self._acknowledgements.write(data)

    # Output

    async def wait_for_answers(self) -> None:
        """So that the first page does not flash up in a plainer look. Later ones still count."""
        if may_be_asked(self._driven.assumed_look):
            with suppress(TimeoutError):
                async with timeout(ANSWER_TIME):
                    await self._acknowledgements.all_answered()
                    if self._asking_tmux:
                        await wait([self._asking_tmux])

    def draw(self, pieces: Iterable[Piece]) -> None:
        self._painter.draw(pieces)
        self._send()

    def repaint(self) -> None:
        """Assume nothing about what the terminal shows."""
        self.pictures.clear()
        self._painter.forget()
        self._send()

    def ask_for_acknowledgement(self) -> None:
        if self._is_on_screen:
            self._acknowledgements.ask()

    @property
    def in_flight(self) -> int:
        """How many characters have been written, and are not known to have arrived."""
        if self._is_on_screen:
            self._acknowledgements.check_for_loss()
        return max(self._acknowledgements.unconfirmed, self._link.backlog())

    @property
    def is_congested(self) -> bool:
        return self.in_flight > UNCONFIRMED_LIMIT or self.pictures.is_behind

    async def finish(self) -> None:
        """After the app has ended, and before the link is closed."""
        await self._acknowledgements.collect()

    def _send(self) -> None:
        if self._is_on_screen and not self._is_holding and not self._is_cramped:
            driven, painter, look = self._driven, self._painter, self._driven.look
            if self.pictures.choose_sender(look, self._window):
                painter.forget()
            text = painter.changes(look, driven.cursor())
            self.pictures.show(text, driven.insets, painter.holes, painter.overwritten)
            self._ask_further()

    @contextmanager
    def _one_paint(self) -> Iterator[None]:
        self._is_holding = True
        try:
            yield
        finally:
            self._is_holding = False
            self._send()

    def _measure_glyphs(self) -> None:
        """Print two characters and see how far each moves the cursor."""

        def measure(glyph: str, *, is_utf8_if_wide: bool) -> None:
            def check(column: int) -> None:
                if column == 2:
                    self._textual.post_message(GlyphsMeasured(is_utf8=is_utf8_if_wide))

            self.write(f"{HOME}{glyph}")
            self._acknowledgements.ask(check)

        if self._driven.look.unicode:
            measure(NARROW_LETTER, is_utf8_if_wide=False)
            measure(HALF_BLOCK, is_utf8_if_wide=True)
            self.write(f"{HOME}{ERASE_LINE}")
        else:
            self._acknowledgements.ask()

    # The window's size

    @property
    def _is_cramped(self) -> bool:
        return self._window != self._page_size()

    def _page_size(self) -> Size:
        """Textual never lays out less than `SMALLEST`, so a tiny window disturbs nothing."""
        return Size(max(self._window[0], SMALLEST[0]), max(self._window[1], SMALLEST[1]))

    @property
    def cell(self) -> tuple[int, int] | None:
        """The size of a cell in pixels, if it is known and pictures of it are not too large."""
        from_link = self._link.cell_size()
        cell = self.abilities.cell or (from_link and believable_cell(*from_link))
        is_too_large = cell and cell[0] * cell[1] * self._window.area > self._link.most_pixels
        return None if is_too_large else cell

    def resized(self) -> None:
        self._later("resize", self._link.resize_delay, self._take_size)

    def _take_size(self) -> None:
        before, self._window = self._page_size(), Size(*self._link.size())
        size = self._page_size()
        if self.abilities.cell:
            self.write(ASK_CELL_SIZE)  # A change of font comes as a resize.
            self.ask_for_acknowledgement()
        self._driven.abilities_changed()
        if size != before:
            self._painter = Painter(*size)
            self._textual.post_message(events.Resize(size, size).set_sender(self._textual))
        if self._is_cramped:
            self.pictures.clear()
            self._ask_for_room()
        else:
            self.repaint()

    def _ask_for_room(self) -> None:
        look, painter = self._driven.look, Painter(*self._window)
        message = say(
            "Please make this window at least {width}x{height}. Nothing is lost.",
            width=SMALLEST.width,
            height=SMALLEST.height,
        )
        canvas = Canvas(self._window.width, self._window.height, look)
        for row, line in enumerate(wrap(canvas.say(message), canvas.width)):
            canvas.text(0, row, line, TEXT)
        painter.draw((0, row, CellStrip(canvas.cells(row))) for row in range(canvas.height))
        self.write(painter.changes(look, None))

    # What a link tells its receiver

    def enter_screen(self) -> None:
        if self._is_running:
            self._is_on_screen = True
            self.write(ENTER)
            self._take_size()

    def leave_screen(self) -> None:
        self.pictures.clear()
        self.write(LEAVE)
        self._is_on_screen = False

    def stop(self) -> None:
        self._textual.call_later(self._textual.exit)

    def hung_up(self) -> None:
        self._acknowledgements.give_up()
        self.stop()

    def feed(self, data: bytes) -> None:
        parser, now = self._parser, self._link.now()
        # Alt sends ESC and its key together. After a pause, that ESC was the Escape key.
        if parser.has_lone_escape and now - self._fed_at > TOGETHER and data[:1] not in b"[O":
            self._take(parser.give_up(), self._fed_at)
        self._fed_at = now
        self._take(parser.feed(data), now)
        if parser.is_waiting:
            self._later("escape", self._link.escape_delay, self._give_up_waiting)

    # Input

    def _give_up_waiting(self) -> None:
        self._take(self._parser.give_up(), self._fed_at)

    def _take(self, tokens: list[Token], now: float) -> None:
        gestures = []
        for token in tokens:
            if isinstance(token, CursorReport):
                self._acknowledgements.answered(token.x)
            elif token == Reply(STATUS_REPORT):
                self._acknowledgements.status_answered()
            elif isinstance(token, Reply):
                self._learn(self.abilities.with_reply(token.text))
            else:
                gestures.append(token)
        self._deliver(self._policy.take(gestures, now))
        if gestures and self._policy.due is not None:
            delay = self._policy.due - now
            self._later("policy", delay, lambda: self._deliver(self._policy.release()))

    def _learn(self, abilities: Abilities) -> None:
        before, self.abilities = self.abilities, abilities
        if abilities != before and abilities.is_complete and self._is_running:
            self._driven.abilities_changed()
            self._ask_further()

    def _ask_further(self) -> None:
        """Once, and not while pictures are on show: a question would break into their pieces."""
        if self._has_asked_further or self._driven.look.protocol or not self._is_on_screen:
            return
        if self.abilities.invites_further_questions(self._driven.assumed_look):
            self._has_asked_further = True
            self.write(FURTHER_QUESTIONS)
            self.ask_for_acknowledgement()

    def _deliver(self, inputs: list[Input]) -> None:
        if not self._is_running:
            return
        if any(self._is_cramped or not isinstance(piece, MeantKey | Mouse) for piece in inputs):
            self._driven.note_stray()
        if not self._is_cramped:
            self._delivery.add([piece for piece in inputs if self._link.admits_key()])
        elif any(map(self._is_quit, inputs)):
            self.stop()

    def _is_quit(self, piece: Input) -> bool:
        """In a window that is too small, which has no room for the child lock's gate either."""
        if not isinstance(piece, MeantKey):
            return False
        is_q = piece.press.is_text and usual_key(piece.press.key) == "q"
        return piece.press.key == ALWAYS_MEANT or (is_q and not self._driven.is_locked)

    def _later(self, purpose: str, delay: float, callback: Callable[[], None]) -> None:
        if purpose in self._timers:
            self._timers[purpose].cancel()
        if self._is_running:
            self._timers[purpose] = get_running_loop().call_later(delay, callback)
