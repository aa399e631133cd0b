"""A guest's SSH session: the app on their terminal, or lines of text if it cannot draw."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from hashlib import sha256

import asyncssh

from bugparty_tui.draw.look import Look
from bugparty_tui.engine.errors import BugPartyError, describe_failure
from bugparty_tui.engine.languages import find_language, first_usable, locale_tags
from bugparty_tui.engine.rate_limit import RateLimit
from bugparty_tui.engine.threads import in_thread
from bugparty_tui.engine.words import ENGLISH, Language, Words, say, sentences
from bugparty_tui.home.home import Home
from bugparty_tui.home.viewer import HomeViewer
from bugparty_tui.hosting.lobby import Lobby
from bugparty_tui.plain.home import PlainHome
from bugparty_tui.plain.lines import Quit
from bugparty_tui.plain.lobby import PlainLobby
from bugparty_tui.ssh.command import GuestOptions, parse_command
from bugparty_tui.ssh.traffic import Traffic
from bugparty_tui.ssh.typed_lines import TypedLines
from bugparty_tui.storage.settings import Settings, SettingsFile
from bugparty_tui.table.guest import Guest
from bugparty_tui.terminal.detection import can_draw, detect
from bugparty_tui.terminal.link import USUAL_SIZE, Receiver, TerminalLink
from bugparty_tui.tui.app import BugParty
from bugparty_tui.tui.choosing_look import Flags, in_language
from bugparty_tui.tui.screens.home import HomePage
from bugparty_tui.tui.screens.lobby import LobbyPage

RESIZE_COST = 16
"""What a change of window size counts as, in bytes of input."""
PARTING_SECONDS = 1.0
SETTINGS_NAME_LENGTH = 16
GOODBYE = say("Goodbye!")


class GuestSession(asyncssh.SSHServerSession[bytes], TerminalLink):
    resize_delay = 0.25
    most_pixels = 3840 * 2160

    def __init__(
        self,
        lobby: Lobby,
        connection: asyncssh.SSHServerConnection,
        address: str,
        key: str | None,
        on_start: Callable[[asyncio.Task[None]], None],
        traffic: Traffic,
        language: Language = ENGLISH,
        home: Home | None = None,
    ) -> None:
        """`language` is for a guest at a terminal whose locale names none of ours."""
        self._hosts_language, self._home = language, home
        self._options, self._look = GuestOptions(), Look()
        self._app: BugParty | None = None
        self._at_home: HomeViewer | None = None
        limits = lobby.limits
        self._lobby, self._connection, self._on_start = lobby, connection, on_start
        self._traffic = traffic
        self._guest = Guest(address, key, self.dismiss)
        self._bytes = RateLimit(limits.bytes_per_second, limits.bytes_at_once)
        self._keys = RateLimit(limits.keys_per_second, limits.keys_per_second)
        self._size, self._pixels = USUAL_SIZE, (0, 0)
        self._screen: Receiver | None = None
        self._lines: TypedLines | None = None
        self._conversation: asyncio.Task[None] | None = None
        self._parting: Words | None = None
        """What to say on the way out, once the guest is leaving."""
        self._code: str | None = None
        self._is_gone = False

    # What asyncssh tells a session

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan

    def pty_requested(
        self, term_type: str, term_size: tuple[int, int, int, int], term_modes: Mapping[int, int]
    ) -> bool:
        self._size, self._pixels = term_size[:2], term_size[2:]
        return True

    def shell_requested(self) -> bool:
        return True

    def exec_requested(self, command: str) -> bool:
        return True  # So that `session_started` can say why not. Nothing is ever run.

    def session_started(self) -> None:
        term = self._channel.get_terminal_type()
        try:
            self._options = parse_command(self._channel.get_command())
            self._look = self._look_of(term)
        except BugPartyError as error:
            with suppress(BugPartyError):  # A wrong command is refused in the locale's language.
                self._look = self._look_of(term)
            self._refuse(error.words)
            return
        if refusal := self._oversized():
            self._refuse(refusal)
            return
        if self._options.plain or term is None or not can_draw(term):
            per_second = self._lobby.limits.keys_per_second
            lines = TypedLines(self.write, has_terminal=term is not None, per_second=per_second)
            lines.language, lines.is_ascii = self._look.language, not self._look.unicode
            self._lines = lines
        self._on_start(asyncio.create_task(self._serve()))

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if not self._within_rate(len(data)):
            return
        if self._lines:
            self._lines.feed(data)
        elif self._screen:
            self._screen.feed(data)

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self._size, self._pixels = (width, height), (pixwidth, pixheight)
        if refusal := self._oversized():
            self.dismiss(refusal)
        elif self._within_rate(RESIZE_COST) and self._screen:
            self._screen.resized()

    def eof_received(self) -> bool:
        if self._lines:
            self._lines.end()
        else:
            self._hang_up(GOODBYE)
        return True

    def connection_lost(self, exc: Exception | None) -> None:
        self._hang_up(GOODBYE)

    # From login to goodbye

    async def _serve(self) -> None:
        app, failure = None, None
        self._lobby.venue.note(self._guest, "has connected by SSH")
        try:
            settings = await in_thread(self._settings)
            if problem := self._follow_settings(settings.current):
                self._parting = problem
            elif self._lines:
                await self._converse(self._lines, settings)
            else:
                app = self._app = self._make_app(settings)
                await app.run_async()
                failure = app.failure
        except Exception as error:
            failure = error
        if failure:
            self._lobby.log(f"{self._guest.address}: {describe_failure(failure)}")
            self._parting = say(
                "Something went wrong. The game is saved: connect again to carry on."
            )
        self._leave()
        if self._at_home:
            await self._at_home.close()
        self._lobby.venue.note(self._guest, "has disconnected")
        parting = self._parting or GOODBYE
        reminder = [say("Your seat code is {code}.", code=self._code)] if self._code else []
        self._say_last(sentences(parting, *reminder))
        if app and app.link_driver:
            await app.link_driver.finish()
        self._screen = self._app = None
        self._exit(0 if parting == GOODBYE else 1)

    def _settings(self) -> SettingsFile:
        """They are kept for a public key, and otherwise last one connection."""
        if self._guest.key is None:
            return SettingsFile(None)
        name = sha256(self._guest.key.encode()).hexdigest()[:SETTINGS_NAME_LENGTH]
        return SettingsFile(self._lobby.folder / "guests" / f"{name}.json")

    def _follow_settings(self, settings: Settings) -> Words | None:
        """Take up the language that a guest chose on an earlier visit, or say why not."""
        lines = self._lines
        is_wanted = not self._options.language and (lines is None or lines.has_terminal)
        try:
            remembered = find_language(settings.language) if is_wanted else None
        except BugPartyError as error:
            return error.words
        if lines:
            lines.language = remembered or lines.language
            lines.is_ascii = lines.is_ascii or settings.pictures == "ascii"
        return None

    def _look_of(self, term: str | None) -> Look:
        """By what the client sent. With no terminal there may be a program, so that is English."""
        sent = self._channel.get_environment_bytes().items()
        env = {name.decode("latin-1"): value.decode("latin-1") for name, value in sent}
        look = detect({**env, "TERM": term or ""}, utf8_by_default=True)
        tags, usual = ((), ENGLISH) if term is None else (locale_tags(env), self._hosts_language)
        language = find_language(self._options.language) or first_usable(*tags) or usual
        return look._replace(language=language)

    def _make_app(self, settings: SettingsFile) -> BugParty:
        lobby, guest, flags = self._lobby, self._guest, Flags(language=self._options.language)
        at_home, to_lobby = self._enter_home(settings), partial(LobbyPage, lobby, guest)
        front = partial(HomePage, at_home, to_lobby) if at_home else to_lobby
        return BugParty(front, settings, self._look, link=self, flags=flags, at_home=at_home)

    def _enter_home(self, settings: SettingsFile) -> HomeViewer | None:
        """With --family. The home gets a `Guest` of its own, to leave the lobby's seat code be."""
        if self._home is None:
            return None
        lines, guest = self._lines, Guest(self._guest.address, self._guest.key, self.dismiss)

        def wants_lock() -> bool:
            return settings.current.child_lock and (lines is None or lines.is_person)

        self._at_home = HomeViewer(self._home, guest, wants_lock, has_lobby=True)
        return self._at_home

    async def _converse(self, lines: TypedLines, settings: SettingsFile) -> None:
        lines.settings = settings

        async def converse() -> None:
            with suppress(Quit):
                if settings.problem:
                    lines.say(settings.problem)
                lobby = PlainLobby(self._lobby, self._guest, settings, lines)
                if at_home := self._enter_home(settings):
                    visit = partial(lobby.run, can_go_back=True)
                    await PlainHome(at_home, settings, lines, visit).run()
                else:
                    await lobby.run()

        if self._parting is None:
            self._conversation = asyncio.create_task(converse())
            await asyncio.wait([self._conversation])
            if not self._conversation.cancelled():
                self._conversation.result()

    def dismiss(self, why: Words) -> None:
        if self._parting is None:
            self._parting = why
            self._leave()
            if self._conversation:
                self._conversation.cancel()
            if self._screen:
                self._screen.stop()

    def _hang_up(self, why: Words) -> None:
        """Nothing more will be read from the guest."""
        self._is_gone = True
        self.dismiss(why)
        if self._screen:
            self._screen.hung_up()

    def _leave(self) -> None:
        self._code = self._guest.code or self._code
        self._guest.is_connected = False
        self._lobby.leave(self._guest)

    def _refuse(self, why: Words) -> None:
        self._parting = why
        self._say_last(why)
        self._exit(1)

    def _say_last(self, words: Words) -> None:
        if not self._channel.is_closing():
            self._channel.write_stderr(f"{self._render(words)}\r\n".encode())

    def _render(self, words: Words) -> str:
        """In the language that the guest is reading now."""
        if self._lines:
            return self._lines.render(words)
        look = self._app.look if self._app else self._look
        return in_language(look, look.language).language.render(words)

    def _exit(self, status: int) -> None:
        if not self._channel.is_closing():
            self._channel.exit(status)
        asyncio.get_running_loop().call_later(PARTING_SECONDS, self._connection.abort)

    def _within_rate(self, size: int) -> bool:
        if not self._is_gone and not self._bytes.take(size):
            self._channel.pause_reading()
            self._hang_up(say("That was too much input at once. Connect again to carry on."))
        return not self._is_gone

    def _oversized(self) -> Words | None:
        (columns, rows), (most_columns, most_rows) = self._size, self._lobby.limits.window
        if columns <= most_columns and rows <= most_rows:
            return None
        return say(
            "That window is too large. The limit is {columns}x{rows}.",
            columns=most_columns,
            rows=most_rows,
        )

    # What the app's driver asks of a link

    def open(self, receiver: Receiver) -> None:
        self._screen = receiver
        if self._is_gone:
            receiver.hung_up()
        elif self._parting is not None:
            receiver.stop()

    def size(self) -> tuple[int, int]:
        (columns, rows), (most_columns, most_rows) = self._size, self._lobby.limits.drawn
        return min(columns or USUAL_SIZE[0], most_columns), min(rows or USUAL_SIZE[1], most_rows)

    def cell_size(self) -> tuple[int, int] | None:
        (columns, rows), (width, height) = self._size, self._pixels
        return (width // columns, height // rows) if columns and rows else None

    def admits_key(self) -> bool:
        return self._keys.take(1)

    def write(self, text: str) -> None:
        if self.backlog() > self._lobby.limits.unsent_bytes:
            self._connection.abort()
        elif not self._channel.is_closing():
            self._channel.write(text.encode())

    def backlog(self) -> int:
        return self._channel.get_write_buffer_size() + self._traffic.unsent()
