"""Starting and stopping the server."""

import asyncio
import gc
import logging
import os
import signal
import socket
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import (
    AbstractAsyncContextManager,
    AsyncExitStack,
    ExitStack,
    asynccontextmanager,
    suppress,
)
from functools import partial
from pathlib import Path
from typing import Any

import asyncssh

from bugparty_tui.engine.encoding import open_regular
from bugparty_tui.engine.errors import BadInput, BugPartyError, cause
from bugparty_tui.engine.text import counted, shown
from bugparty_tui.engine.words import ENGLISH, Language
from bugparty_tui.engine.workers import kill_workers
from bugparty_tui.home.home import Home, Place
from bugparty_tui.home.ports import Ports, Serve, Site
from bugparty_tui.hosting import listening
from bugparty_tui.hosting.limits import Limits, plain_address
from bugparty_tui.hosting.lobby import Lobby
from bugparty_tui.ssh import credentials
from bugparty_tui.ssh.authorized_keys import AuthorizedKeys, read_authorized_keys
from bugparty_tui.ssh.login import Login, SshServer
from bugparty_tui.storage.disk import make_folder, try_lock
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.settings import SettingsFile, default_settings_path

YOUNG_OBJECTS = 10_000
"""More than one frame makes and drops. At Python's 700, those would cause full collections."""


def _log(message: str) -> None:
    """Textual captures `sys.stderr` while any guest's app runs, and sometimes for longer."""
    with suppress(OSError):
        print(message, file=sys.__stderr__, flush=True)


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """asyncssh sends the rest of a write to a guest who has dropped, and asyncio warns of it."""
    return record.msg != "socket.send() raised exception."


def _lock_folder(folder: Path) -> int:
    try:
        make_folder(folder)
        lock = open_regular(folder / "server.lock", os.O_RDWR | os.O_CREAT)
    except OSError as error:
        raise BugPartyError(f"Cannot use {shown(str(folder))}: {cause(error)}.") from None
    if not try_lock(lock):
        os.close(lock)
        raise BugPartyError(f"Another server is already using {shown(str(folder))}.")
    return lock


def _usable_keys(path: Path, password: bool) -> AuthorizedKeys | None:
    keys = read_authorized_keys(path, warn=_log)
    if keys is None:
        problem = f"{shown(str(path))} holds no public keys that can be used"
        if not password:
            raise BadInput(f"{problem}, so nobody could come in.")
        _log(f"{problem}, so guests need the password.")
    return keys


@asynccontextmanager
async def serving(
    folder: Path,
    host: str,
    port: int,
    keys: Path | None,
    password: bool,
    limits: Limits,
    boards: Sequence[Path] = (),
    language: Language = ENGLISH,
    home: Home | None = None,
) -> AsyncIterator[tuple[SshServer, int]]:
    """Yields the server, and the port that it is open on. With a `home`, guests come to that."""
    logging.getLogger("asyncio").addFilter(_is_worth_logging)
    allowed = _usable_keys(keys, password) if keys else None
    lobby = Lobby(folder, limits, _log, boards)
    lock = _lock_folder(folder)
    try:
        secret = credentials.party_password(folder) if password else None
        server = SshServer(lobby, credentials.host_keys(folder), secret, allowed, language)
        server.home = home
        lobby.reopen()
        try:
            with ExitStack() as stack:
                sockets = [stack.enter_context(bound) for bound in listening.bind(host, port)]
                for bound in sockets:
                    listener = await _accept_guests(server, bound)
                    stack.callback(listener.close)
                    server.addresses.append(plain_address(bound.getsockname()[0]))
                yield server, sockets[0].getsockname()[1]
        finally:
            await server.close()
    finally:
        await lobby.close()
        os.close(lock)


async def _accept_guests(server: SshServer, bound: socket.socket) -> asyncssh.SSHAcceptor:
    limits = server.lobby.limits
    tries = (
        limits.passwords_per_connection
        + limits.empty_passwords_per_connection
        + limits.keys_per_connection
    )
    return await asyncssh.listen(
        sock=bound,
        server_factory=partial(Login, server),
        server_host_keys=server.host_keys,
        server_host_key_algs="*",  # With ssh-rsa, the only kind that some old clients know.
        rdns_lookup=bool(server.keys and server.keys.names_hosts),
        max_auth_tries=tries,  # `Login` counts each kind, but never hears of a wrong signature.
        max_startups=None,  # `Login` drops the oldest, where this would turn the newest away.
        # Dropbear guesses this one, and starts on it. The client's order still decides.
        kex_algs="^curve25519-sha256",
        config=None,
        encoding=None,
        line_editor=False,
        agent_forwarding=False,
        x11_forwarding=False,
        gss_host=None,
        kbdint_auth=False,
        compression_algs=None,
        login_timeout=0,  # `Login` has its own, which says why and runs to the first screen.
        keepalive_interval=limits.keepalive_seconds,
        keepalive_count_max=3,
        window=2 * limits.bytes_at_once,
    )


def web_server(language: Language) -> Serve[Place]:
    def serve(*where: Any) -> AbstractAsyncContextManager[Site]:
        from bugparty_tui.web import server  # Only a server with a link needs it.

        return server.serving(*where, language=language, log=_log)

    return serve


@asynccontextmanager
async def serving_browsers(
    lobby: Lobby, ports: Ports[Place], host: str, port: int, public_url: str | None
) -> AsyncIterator[int]:
    """Gives each of a lobby's tables a link. Yields the port that they are served on."""
    async with ports.serving(lobby.table_behind, host, port, public_url) as site:
        lobby.venue.link_base, lobby.venue.can_invite = site.base, True
        yield site.port


def family_home(folder: Folder, language: Language) -> Home:
    """The settings are read for each visit, since a server runs while the family changes."""
    settings = partial(SettingsFile, default_settings_path())
    return Home(folder, settings, web_server(language), can_invite=False)


def _about_the_family(home: Home) -> list[str]:
    link = home.family_link
    lines = ["Guests who log in see your family, saved games and album."]
    if link.url and link.record.link:
        where = link.record.link.listening
        lines.append(f"The family link is open at {where.host}, port {where.port}.")
    return [*lines, str(link.problem)] if link.problem else lines


def _opening_lines(server: SshServer, host: str, port: int, web_port: int | None) -> list[str]:
    tables = counted(len(server.lobby.tables), "table")
    if any(address.is_unspecified for address in server.addresses):
        host = socket.gethostname()
    usual_key, *other_keys = server.host_keys
    lines = [
        f"Bug Party is open, with {tables}. Press ctrl+c to stop.",
        f"Connect with:   ssh -p {port} guest@{host}",
        f"Host key:       {usual_key.get_fingerprint()}",
    ]
    if server.password:
        lines.append(f"Party password: {server.password}")
    if server.keys:
        lines.append("The authorized keys can come in.")
    if server.home:
        lines += _about_the_family(server.home)
    if web_port is not None:
        lines.append(f"Web port:       {web_port}, for links to {server.lobby.venue.link_base}")
        lines.append("Start a table over SSH, and it shows the link to send to browsers.")
    fingerprints = [(key, "sha256") for key in other_keys]
    fingerprints += [(key, "md5") for key in server.host_keys]
    lines.append("An older SSH program may show the host key as one of these:")
    for key, digest in fingerprints:
        lines.append(f"  {key.get_algorithm():<20} {key.get_fingerprint(digest)}")
    if all(address.is_loopback for address in server.addresses):
        how = "" if web_port is None else " directly"
        lines.append(f"Only this computer can connect{how}. To let others in, use --host 0.0.0.0.")
    return lines


def run_server(
    folder: Path,
    host: str,
    port: int,
    keys: Path | None,
    *,
    password: bool,
    web_port: int | None = None,
    public_url: str | None = None,
    boards: Sequence[Path] = (),
    language: Language = ENGLISH,
    family: Folder | None = None,
) -> None:
    """`family` is the folder of a home to open to every guest who logs in."""

    async def serve() -> None:
        stop = asyncio.Event()
        if sys.platform != "win32":
            for number in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(number, stop.set)
        async with AsyncExitStack() as stack:
            home = family_home(family, language) if family else None
            if home:
                stack.push_async_callback(home.close)
            ssh = serving(folder, host, port, keys, password, Limits(), boards, language, home)
            server, ssh_port = await stack.enter_async_context(ssh)
            open_web_port = None
            if web_port is not None:
                ports = home.ports if home else Ports(web_server(language))
                web = serving_browsers(server.lobby, ports, host, web_port, public_url)
                open_web_port = await stack.enter_async_context(web)
            if home:
                await home.family_link.follow_the_file()
                home.open()
            print("\n".join(_opening_lines(server, host, ssh_port, open_web_port)), flush=True)
            gc.freeze()  # So that the collector's pauses leave out everything imported.
            gc.set_threshold(YOUNG_OBJECTS)
            await stop.wait()

    if not host.strip():
        raise BadInput("--host needs an address, such as 127.0.0.1 or 0.0.0.0.")
    if public_url and web_port is None:
        raise BadInput("--public-url needs --web-port, the port that the proxy passes guests to.")
    if web_port and web_port == port:
        raise BadInput("--web-port and --port must differ.")
    asyncio.run(serve())
    kill_workers()
