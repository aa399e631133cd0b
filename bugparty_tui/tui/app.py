"""The app: a stack of screens, how they look on this terminal, and what they share."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, ClassVar

from msgspec.structs import replace
from textual import events
from textual.actions import ActionParseResult
from textual.app import App
from textual.binding import Binding, BindingType
from textual.dom import DOMNode
from textual.message import Message
from textual.screen import Screen

from bugparty_tui.draw import palette
from bugparty_tui.draw.drawing import Inset
from bugparty_tui.draw.look import Look
from bugparty_tui.engine.errors import BugPartyError
from bugparty_tui.engine.threads import in_thread
from bugparty_tui.engine.words import Language, Words, say
from bugparty_tui.home.viewer import HomeViewer
from bugparty_tui.storage.settings import Settings, SettingsFile
from bugparty_tui.table import commands
from bugparty_tui.table.child_lock import ChildLock, NeedsAdult
from bugparty_tui.terminal.driver import DrawingFailed, GlyphsMeasured, LinkDriver
from bugparty_tui.terminal.internals import Piece, QuietApp
from bugparty_tui.terminal.link import TerminalLink
from bugparty_tui.terminal.painter import Cursor
from bugparty_tui.terminal.policy import ALWAYS_MEANT
from bugparty_tui.tui.choosing_look import Flags, Terminal, in_language, language_for, look_for
from bugparty_tui.tui.keys import QUIT, bind

if TYPE_CHECKING:
    from bugparty_tui.tui.speech.speaker import Speaker

NO_FLAGS = Flags()
NO_LOCK = ChildLock(lambda: False)
FIRST_PAGE_DEPTH = 2
"""The length of the screen stack with one page on it. Textual's own default screen is first."""

# Textual's names for the colours of stock widgets, and a few of our own for stylesheets.
COLOURS = {
    "background": palette.PANEL,
    "surface": palette.CARD,
    "panel": palette.CARD,
    "foreground": palette.TEXT,
    "block-cursor-background": palette.GOLD,
    "block-cursor-foreground": palette.BLACK,
    "block-cursor-blurred-background": palette.SHADE,
    "faint": palette.FAINT,
    "gold": palette.GOLD,
    "notice": palette.SKY,
    "dark": palette.BLACK,
    "bright": palette.WHITE,
}
PICTURES_FAILED = say("The pictures could not be drawn, so play goes on in coloured blocks.")
CELLS_FAILED = say("The pictures could not be drawn, so play goes on in outlines.")


class NoticeWanted(Message, bubble=False):
    """Something for the screen to tell the player, such as why an action was refused."""

    def __init__(self, words: Words) -> None:
        super().__init__()
        self.words = words


class LookChanged(Message, bubble=False):
    """The screen should draw itself again."""


class AppScreen(Screen[None], inherit_bindings=False):
    """What the app asks of a screen. `screens/base_page.py` has its one subclass."""

    child_lock: ChildLock | None = None
    """A table's or the home's, which holds on every page above it too."""

    def cursor(self) -> Cursor | None:
        """Where the terminal's cursor should rest."""
        raise NotImplementedError

    def insets(self) -> Iterable[Inset]:
        """Its real pictures, placed on the screen."""
        return ()

    def answer_letters(self) -> Mapping[str, str]:
        """The letters that answer the question on show, each with `YES` or `NO`."""
        return {}

    def before_input(self) -> None:
        """A key or a click is about to be acted on."""


class BugParty(QuietApp, inherit_bindings=False, inherit_css=False):
    DEFAULT_CSS = "BugParty { background: $background; color: $foreground; }"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    AUTO_FOCUS = None
    BINDINGS: ClassVar[list[BindingType]] = [
        bind("ctrl+l", "repaint"),
        QUIT,
        # For the footer of a text field, where q is a letter. `on_event` acts on it.
        Binding(ALWAYS_MEANT, "quit", QUIT.description, priority=True),
    ]

    def __init__(
        self,
        front: Callable[[], Screen[None]],
        settings: SettingsFile,
        look: Look,
        *,
        first: Callable[[], Screen[None]] | None = None,
        link: TerminalLink | None = None,
        flags: Flags = NO_FLAGS,
        at_home: HomeViewer | None = None,
    ) -> None:
        """`front` makes the page that leaving a game returns to; `first`, the one to open with.

        `at_home` is this screen's place in a family's home, if it has one.
        """
        self.at_home = at_home
        self.is_guest = not (at_home and at_home.is_host)
        """A guest is at the far end of a connection, and never gets this computer's voice."""
        self._speaker: Speaker | None = None
        self.home_page = self.front = front
        """Leaving a game leads to `front`, which is the lobby during a visit there."""
        self.settings = settings
        self.stopped_by: BugPartyError | None = None
        self.on_stop: Callable[[], None] = lambda: None
        self._first = first or front
        self._terminal, self.flags = Terminal(look), flags
        self.language = language_for(self._terminal, settings.current, flags)
        """For the voice. The look's is the same, but may be spelt in ASCII."""
        self.look = in_language(look_for(self._terminal, settings.current, flags), self.language)
        self.link_driver: LinkDriver | None = None
        driver_class: Any = partial(self._drive, link) if link else None
        super().__init__(driver_class=driver_class)

    def _drive(self, link: TerminalLink, app: App[None], **_textual_options: object) -> LinkDriver:
        self.link_driver = LinkDriver(link, self, app)
        return self.link_driver

    @property
    def assumed_look(self) -> Look:
        return self._terminal.look

    def get_css_variables(self) -> dict[str, str]:
        return {**super().get_css_variables(), **COLOURS}

    def on_load(self) -> None:
        # From Python 3.12, Textual makes the whole loop's tasks eager, which hangs asyncssh logins.
        asyncio.get_running_loop().set_task_factory(None)
        self.animation_level = "none"  # Sliding a form into view would only cost bytes.

    async def on_mount(self) -> None:
        if self.link_driver:
            await self.link_driver.wait_for_answers()
        await self.push_screen(self._first())
        if self.settings.problem:
            self.tell(self.settings.problem)
        if self.at_home and not self.is_guest:
            self.at_home.home.open()

    async def on_unmount(self) -> None:
        if self.at_home and not self.is_guest:
            await self.at_home.home.close()
        if self._speaker:
            await self._speaker.close()

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and event.key == ALWAYS_MEANT:
            self.exit()  # Before the child lock, or a text field, can have it.
            return
        is_input = isinstance(event, events.Key | events.MouseDown | events.Paste)
        if is_input and not event.is_forwarded and isinstance(self.screen, AppScreen):
            # This comes first, since `before_input` may bring a question into sight.
            answers = self.screen.answer_letters()
            if isinstance(event, events.Key) and event.key in answers:
                event = events.Key(answers[event.key], None)
            self.screen.before_input()
        await super().on_event(event)

    # Pages

    def show(self, page: Screen[None]) -> None:
        """Close every page, and open this one."""
        while len(self.screen_stack) > FIRST_PAGE_DEPTH:
            self.pop_screen()
        self.switch_screen(page)

    def go_home(self) -> None:
        self.front = self.home_page
        self.show(self.front())

    def close_page(self) -> None:
        """Go back to the page underneath, if there is one."""
        if len(self.screen_stack) > FIRST_PAGE_DEPTH:
            self.pop_screen()

    def tell(self, words: Words) -> None:
        self.screen.post_message(NoticeWanted(words))

    async def run_action(
        self,
        action: "str | ActionParseResult",
        default_namespace: DOMNode | None = None,
        namespaces: Mapping[str, DOMNode] | None = None,
    ) -> bool:
        """Every key and button comes through here."""
        return await self.attempt(
            partial(super().run_action, action, default_namespace, namespaces)
        )

    async def attempt(
        self, step: Callable[[], Awaitable[object]], language: Language | None = None
    ) -> bool:
        """Do something, and tell any refusal. Returns whether it was handled.

        If it needs an adult, the gate asks, in `language` if one is given, and it is tried again.
        """
        try:
            return bool(await step())
        except NeedsAdult as asked:
            from bugparty_tui.tui.gate import GateScreen  # Not needed to start a game.

            def look() -> Look:
                return in_language(self.look, language or self.language)

            self.push_screen(GateScreen(asked, look, partial(self.call_later, self.attempt, step)))
        except BugPartyError as error:
            self.tell(error.words)
        return True

    async def remember(self, settings: Settings) -> None:
        """Use these settings, and say so if they cannot be kept."""
        try:
            await in_thread(partial(self.settings.store, settings))
        except BugPartyError as error:
            self.tell(error.words)
        self._choose_look(self._terminal)

    def stop(self, error: BugPartyError) -> None:
        self.stopped_by = error
        self.on_stop()
        self.exit(return_code=1)

    # The child lock

    @property
    def child_lock(self) -> ChildLock:
        """That of the table or the home which is open. With neither, it is off."""
        pages = (page for page in self.screen_stack if isinstance(page, AppScreen))
        return next(filter(None, (page.child_lock for page in pages)), NO_LOCK)

    @property
    def is_locked(self) -> bool:
        return self.child_lock.is_on

    def note_stray(self) -> None:
        self.child_lock.note_stray()

    async def action_quit(self) -> None:
        self.child_lock.check(commands.QUIT)
        self.exit()

    # The language

    async def use_language(self, setting: str) -> None:
        """A value for `Settings.language`. It also takes the place of `--language`."""
        self.flags = replace(self.flags, language=setting)
        self._choose_look(self._terminal)  # A slow disk must not hold the change up.
        await self.remember(replace(self.settings.current, language=setting))

    # The voice

    @property
    def speaker(self) -> "Speaker":
        """The system's speech, which is loaded on first use."""
        if self._speaker is None:
            from bugparty_tui.tui.speech.speaker import Speaker

            self._speaker = Speaker(self.tell, is_guest=self.is_guest)
        return self._speaker

    def read_aloud(self, words: Words) -> None:
        """Away from a table, say what the player is on, if the voice is on."""
        if self.settings.current.voice and not self.speaker.problem_with(self.language):
            self.speaker.say(self.language.render(words), self.language)

    # The terminal

    def on_glyphs_measured(self, measured: GlyphsMeasured) -> None:
        look = self._terminal.look
        unicode, wide_symbols = look.unicode and measured.is_utf8, measured.is_utf8
        look = look._replace(unicode=unicode, wide_symbols=wide_symbols)
        self._choose_look(replace(self._terminal, look=look))

    def abilities_changed(self) -> None:
        if driver := self.link_driver:
            self._choose_look(replace(self._terminal, abilities=driver.abilities, cell=driver.cell))

    def on_drawing_failed(self, failed: DrawingFailed) -> None:
        """Pictures give way to cells, and cells to outlines."""
        if failed.look != self.look:
            return
        if not failed.look.protocol:
            self._choose_look(replace(self._terminal, cells_failed=True))
            self.tell(CELLS_FAILED)
            return
        self._choose_look(replace(self._terminal, pictures_failed=True))
        if failed.until:
            failed.until.add_done_callback(partial(self.call_later, self._try_pictures_again))
        else:
            self.tell(PICTURES_FAILED)

    def _try_pictures_again(self, work: asyncio.Future[object]) -> None:
        if work.cancelled() or work.exception():
            self.tell(PICTURES_FAILED)
        else:
            self._choose_look(replace(self._terminal, pictures_failed=False))

    def _choose_look(self, terminal: Terminal) -> None:
        self._terminal = terminal
        before, spoken, settings = self.look, self.language, self.settings.current
        self.language = language_for(terminal, settings, self.flags)
        self.look = in_language(look_for(terminal, settings, self.flags), self.language)
        if self._speaker and self.language is not spoken:
            self._speaker.hush()
            self._speaker.look_for_programs()
        if self.look != before:
            for screen in self.screen_stack:
                screen.post_message(LookChanged())

    def on_resize(self) -> None:
        for screen in self.screen_stack[-1:]:
            screen.refresh()

    def action_repaint(self) -> None:
        if self.link_driver:
            self.link_driver.repaint()

    def draw_pieces(self, pieces: Iterable[Piece]) -> None:
        """Just after a resize, a page is still laid out for the old size, so it is not sent."""
        has_page = len(self.screen_stack) >= FIRST_PAGE_DEPTH
        if self.link_driver and has_page and self.screen.outer_size == self.size:
            self.link_driver.draw(pieces)

    def insets(self) -> Iterable[Inset]:
        page = self.screen_stack[-1] if self.screen_stack else None
        return page.insets() if isinstance(page, AppScreen) else ()

    def cursor(self) -> Cursor | None:
        page = self.screen_stack[-1] if self.screen_stack else None
        return page.cursor() if isinstance(page, AppScreen) else None
