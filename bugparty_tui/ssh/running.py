"""Starting and stopping the server."""

import asyncio
import gc
import os
import signal
import socket
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import asyncssh

from bugparty_tui.core.encoding import open_regular
from bugparty_tui.core.errors import BadInput, BugPartyError, cause
from bugparty_tui.core.text import counted, quoted, shown
from bugparty_tui.hosting.limits import Limits
from bugparty_tui.hosting.lobby import Lobby
from bugparty_tui.ssh import credentials
from bugparty_tui.ssh.login import SshServer
from bugparty_tui.storage.disk import make_folder, try_lock


def _log(message: str) -> None:
    """Textual captures `sys.stderr` while any guest's app runs, and sometimes for longer."""
    with suppress(OSError):
        print(message, file=sys.__stderr__, flush=True)


def _claim(folder: Path) -> int:
    try:
        make_folder(folder)
        lock = open_regular(folder / "server.lock", os.O_RDWR | os.O_CREAT)
    except OSError as error:
        raise BugPartyError(f"Cannot use {shown(str(folder))}: {cause(error)}.") from None
    if not try_lock(lock):
        os.close(lock)
        raise BugPartyError(f"Another server is already using {shown(str(folder))}.")
    return lock


@asynccontextmanager
async def serving(
    folder: Path, host: str, port: int, keys: Path | None, password: bool, limits: Limits
) -> AsyncIterator[tuple[SshServer, int]]:
    """Yields the server, and the port that it is open on."""
    allowed = credentials.authorized_keys(keys) if keys else None
    lock, lobby = _claim(folder), Lobby(folder, limits, _log)
    try:
        server = SshServer(lobby, credentials.party_password(folder) if password else None, allowed)
        lobby.reopen()
        listener = await _listen(server, host, port)
        try:
            yield server, listener.get_port()
        finally:
            listener.close()
            await server.close()
    finally:
        lobby.close()
        os.close(lock)


async def _listen(server: SshServer, host: str, port: int) -> asyncssh.SSHAcceptor:
    limits = server.lobby.limits
    try:
        return await asyncssh.listen(
            host,
            port,
            server_factory=server.login,
            server_host_keys=[credentials.host_key(server.lobby.folder)],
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
    except (OSError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        why = os.strerror(number).lower() if number > 0 else "it is not a known address"
        raise BugPartyError(f"Cannot listen on {quoted(host)}, port {port}: {why}.") from None


def _invitation(server: SshServer, host: str, port: int) -> list[str]:
    lobby = server.lobby
    address = socket.gethostname() if host in ("0.0.0.0", "::") else host
    lines = [
        f"Bug Party is open, with {counted(len(lobby.tables), 'table')}. Press ctrl+c to stop.",
        f"Connect with:   ssh -p {port} guest@{address}",
        f"Host key:       {credentials.host_key(lobby.folder).get_fingerprint()}",
    ]
    if server.password:
        lines.append(f"Party password: {server.password}")
    if server.keys:
        lines.append("The authorized keys can come in.")
    if host in ("127.0.0.1", "::1", "localhost"):
        lines.append("Only this computer can connect. To let others in, use --host 0.0.0.0.")
    return lines


def run_server(folder: Path, host: str, port: int, keys: Path | None, *, password: bool) -> None:
    async def serve() -> None:
        stop = asyncio.Event()
        if sys.platform != "win32":
            for number in (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(number, stop.set)
        async with serving(folder, host, port, keys, password, Limits()) as (server, bound):
            print("\n".join(_invitation(server, host, bound)), flush=True)
            gc.freeze()  # So that the collector's pauses leave out everything imported.
            await stop.wait()

    if not host.strip():  # To asyncio, an empty host means every address.
        raise BadInput("--host needs an address, such as 127.0.0.1 or 0.0.0.0.")
    asyncio.run(serve())
