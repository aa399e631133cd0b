"""A server on loopback, and asyncssh clients to visit it."""

import asyncio
import re
import subprocess
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import cache
from pathlib import Path

from bugparty_tui import read_game
from bugparty_tui.engine.words import ENGLISH
from bugparty_tui.hosting.limits import Limits
from bugparty_tui.ssh.running import serving
from bugparty_tui.storage.disk import create_file
from bugparty_tui.terminal.policy import REPEAT_GAP
from tests.support.emulator import Emulator, click_bytes, key_bytes
from tests.support.games import good_key
from tests.support.lobbies import playing
from tests.support.processes import BUGPARTY, IN_OUTLINES, environment
from tests.support.wired import until

import asyncssh  # isort: skip  (The server's import of it silences its warnings.)

SSH_SAYS = b"Connection to host closed by remote host.\r\nConnection to host closed.\r\n$ "


def connect(port, password=None, key=None, **options):
    return asyncssh.connect(
        "127.0.0.1",
        port,
        username="guest",
        password=password,
        client_keys=[key] if key else None,
        known_hosts=None,
        agent_path=None,
        config=None,
        **options,
    )


class ScreenGuest(Emulator, asyncssh.SSHClientSession):
    """One guest's terminal."""

    def __init__(self, connection, size):
        super().__init__(size, reply=self.send)
        self.connection, self.channel, self.gone = connection, None, False

    def connection_made(self, channel):
        self.channel = channel

    def data_received(self, data, datatype):
        self.feed(data)

    def connection_lost(self, error):
        self.gone = True

    def send(self, data):
        if not self.channel.is_closing():
            self.channel.write(data)

    async def sees(self, text):
        await until(lambda: self.shows(text), explain=lambda: f"no {text!r} in\n{self.text}")

    async def press(self, *keys):
        for key in keys:
            self.send(key_bytes(key))
            await asyncio.sleep(1.3 * REPEAT_GAP)

    async def type(self, text):
        self.send(f"\x1b[200~{text}\x1b[201~".encode())
        await self.press("enter")

    async def click(self, text, pattern=None):
        await self.sees(text)
        await asyncio.sleep(0.35)
        self.send(click_bytes(*self.find(pattern or re.escape(text))))
        await asyncio.sleep(0.15)

    async def start(self):
        """Click the button, and not the prompt's word for it."""
        await self.click("Start", r"Start\W+Lobby")

    async def gives_code(self, typed):
        await self.click("I have a seat code")
        await self.sees("Type your seat code")
        await self.type(typed)

    async def sit(self, name):
        await self.sees("Type your name")
        await self.type(name)
        await self.sees("Note your seat code")

    @property
    def code(self):
        return re.search(r"\d{4}-\d{4}", self.text)[0]


class LinesGuest(asyncssh.SSHClientSession):
    """A guest who plays in lines."""

    def __init__(self, connection):
        self.connection, self.channel, self.gone = connection, None, False
        self.received, self._heard = bytearray(), 0

    def connection_made(self, channel):
        self.channel = channel

    def data_received(self, data, datatype):
        self.received += data

    def connection_lost(self, error):
        self.gone = True

    @property
    def text(self):
        return self.received.decode(errors="replace")

    def send(self, data):
        if not self.channel.is_closing():
            self.channel.write(data)

    def says(self, *lines):
        ending = "\r" if self.has_terminal else "\n"
        self.send("".join(line + ending for line in lines).encode())

    async def hears(self, text):
        """Wait for some text, later than the last that was waited for."""
        await until(
            lambda: text in self.text[self._heard :], explain=lambda: f"no {text!r} in\n{self.text}"
        )
        self._heard = self.text.index(text, self._heard) + len(text)

    async def picks(self, label):
        await self.hears(label)
        self.says(re.findall(rf"(\d+) {re.escape(label)}", self.text)[-1])

    async def press(self, key):
        self.says("" if key == "space" else key)


class Party:
    def __init__(self, server, port, folder, stack):
        self.server, self.port, self.folder, self._stack = server, port, folder, stack

    async def connect(self, key=None, **options):
        password = None if key else self.server.password
        return await self._stack.enter_async_context(connect(self.port, password, key, **options))

    async def visit(
        self,
        key=None,
        size=(80, 24),
        term=IN_OUTLINES,
        lobby=True,
        kind=ScreenGuest,
        **options,
    ):
        connection = await self.connect(key)
        _, visit = await connection.create_session(
            lambda: kind(connection, size),
            term_type=term,
            term_size=size,
            encoding=None,
            **options,
        )
        if lobby:
            await visit.sees("I have a seat code")
        return visit

    async def talk(self, key=None, term=None, command=None, first="Bug Party lobby.", **options):
        connection = await self.connect(key)
        _, talk = await connection.create_session(
            lambda: LinesGuest(connection), command, term_type=term, encoding=None, **options
        )
        talk.has_terminal = term is not None
        await talk.hears(first)
        return talk

    async def take_seat(self, table, seat, kind=ScreenGuest, **terminal):
        """By its code, which is far quicker than sitting down on screen."""
        code = table.record.seats[seat].code
        if kind is LinesGuest:
            guest = await self.talk(**terminal)
            await guest.picks("I have a seat code")
            guest.says(code)
        else:
            guest = await self.visit(kind=kind, **terminal)
            await guest.gives_code(code)
        return guest

    async def table_for_two(self, game="ladybug", anns_kind=ScreenGuest, **terminal):
        """Bo has a screen. An Ann who plays in lines, as a `LinesGuest`, costs a test much less."""
        table, *_ = await playing(self.server.lobby, game)
        ann = await self.take_seat(table, 0, anns_kind, **terminal)
        bo = await self.take_seat(table, 1, **terminal)
        await (ann.hears if anns_kind is LinesGuest else ann.sees)("Ann: press")
        await bo.sees("Waiting for Ann.")
        return ann, bo

    def saved(self, number=1):
        return read_game(self.folder / f"table-{number}.jsonl")

    async def move(self, *seats):
        """One good action, by whichever of the seats is in turn."""
        before = self.saved()
        await seats[before.position.seat].press(good_key(before))
        # The save grows before it is synced and shown, and a key in between would be refused.
        (table,) = (shared.table for shared in self.server.lobby.tables if shared.number == 1)
        await until(lambda: table.state.game.revision > before.revision)


@asynccontextmanager
async def party(folder, keys=(), password=True, language=ENGLISH, **limits):
    file = None
    if keys:
        file = folder.with_name("authorized_keys")
        file.write_bytes(b"".join(key.export_public_key() for key in keys))
    async with (
        serving(folder, "127.0.0.1", 0, file, password, Limits(**limits), language=language) as (
            server,
            port,
        ),
        AsyncExitStack() as stack,
    ):
        yield Party(server, port, folder, stack)


async def sit(talk, name):
    await talk.hears("Type your name")
    talk.says(name, "")
    await talk.hears("Type an age")
    if "Caterpillar, " in talk.text.rpartition("Table ")[2]:
        talk.says("")
    await talk.hears("Note your seat code")
    return re.findall(r"\d{4}-\d{4}", talk.text)[-1]


async def two_in_lines(host):
    ann = await host.talk()
    ann.says("1")
    await sit(ann, "Ann")
    bo = await host.talk()
    await bo.picks("Join table 1")
    code = await sit(bo, "Bo")
    await ann.hears("Ann (here) and Bo (here)")
    ann.says("1")
    await bo.hears("Waiting for Ann.")
    return ann, bo, code


def new_key():
    return asyncssh.generate_private_key("ssh-ed25519")


@cache
def _rsa_host_key():
    """Making one would be most of the time that each server takes to start."""
    return asyncssh.generate_private_key("ssh-rsa").export_private_key()


class ServerProcess(subprocess.Popen):
    """The real `bugparty serve`."""

    def __init__(self, saves, *flags, program=BUGPARTY, **options):
        with suppress(FileExistsError):
            create_file(Path(saves, "hosted", "host_key_rsa"), _rsa_host_key())
        command = [*program, "serve", "--port=0", f"--saves={saves}", *map(str, flags)]
        super().__init__(command, stdout=subprocess.PIPE, text=True, env=environment(), **options)
        self.said = ""
        while "Only this computer" not in self.said:
            self.said += self.stdout.readline()
            assert self.poll() is None, self.said
        self.port = int(re.search(r"ssh -p (\d+) guest@127.0.0.1", self.said)[1])
        self.fingerprint = re.search(r"SHA256:\S+", self.said)[0]
        self.password = (re.search(r"Party password: (\S+)", self.said) or [None, None])[1]

    def __exit__(self, *error):
        self.kill()
        super().__exit__(*error)
