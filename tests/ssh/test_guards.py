"""The way in and the stated limits. Everything here stays on loopback."""

import asyncio
import socket
import stat

import pytest

from bugparty_tui import BugPartyError
from bugparty_tui.hosting.limits import Limits
from tests.support.games import midway
from tests.support.guests import LinesGuest, asyncssh, connect, new_key, party, two_in_lines
from tests.support.platforms import posix_only
from tests.support.wired import until

pytestmark = pytest.mark.slow


@pytest.fixture
def folder(saves):
    saves.mkdir()
    return saves / "hosted"


async def refusal(port, *credentials, **options):
    with pytest.raises(asyncssh.Error) as caught:
        await connect(port, *credentials, **options)
    return caught.value.reason


async def test_there_is_no_way_in_without_the_password_or_a_listed_key(folder):
    listed = new_key()
    async with party(folder) as host:
        for credentials in ((), ("",), ("wrong",), (None, listed)):
            assert "Permission denied" in await refusal(host.port, *credentials)
        password = host.server.password
    async with party(folder, [listed], password=False) as host:
        for credentials in ((password,), (None, new_key())):
            assert "Permission denied" in await refusal(host.port, *credentials)
        await host.talk(listed)


@posix_only("files have no modes")
async def test_secrets_are_made_once_and_kept_for_the_owner_alone(folder):
    seen = []
    for _ in range(2):
        async with party(folder) as host:
            key = (await host.connect()).get_server_host_key()
            seen.append((host.server.password, key.get_fingerprint()))
    assert seen[0] == seen[1]
    modes = {stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()}
    assert (modes, stat.S_IMODE(folder.stat().st_mode)) == ({0o600}, 0o700)


async def test_a_weak_password_file_and_a_second_server_are_refused(folder):
    async with party(folder):
        with pytest.raises(BugPartyError, match="Another server"):
            await party(folder).__aenter__()
    (folder / "password").write_text("\n")
    with pytest.raises(BugPartyError, match="at least 8 characters"):
        await party(folder).__aenter__()


async def test_guests_reach_the_game_and_nothing_else(folder, tmp_path):
    midway("ladybug", folder.with_name("private.jsonl"), ["Secretive"]).close()
    reached = []
    mock = await asyncio.start_server(lambda *streams: reached.append(streams), "127.0.0.1", 0)
    async with mock, party(folder) as host:
        result = await (await host.connect()).run(f"touch {tmp_path}/made", term_type="xterm")
        assert (result.exit_status, "only plays Bug Party" in result.stderr) == (1, True)
        typed = await (await host.connect()).run(input=f"touch {tmp_path}/made\n")
        assert (typed.exit_status, "That is not on the list." in typed.stdout) == (0, True)
        assert "Secretive" not in typed.stdout
        with pytest.raises(asyncssh.Error):
            await (await host.connect()).start_sftp_client()
        guest = await host.visit()
        with pytest.raises(asyncssh.ChannelOpenError):
            await guest.connection.open_connection(*mock.sockets[0].getsockname())
        with pytest.raises(asyncssh.ChannelListenError):
            await guest.connection.forward_remote_port(
                "127.0.0.1", 0, *mock.sockets[0].getsockname()
            )
        with pytest.raises(asyncssh.ChannelListenError):
            await guest.connection.forward_remote_path(
                str(tmp_path / "made"), str(tmp_path / "mine")
            )
        with pytest.raises(asyncssh.ChannelOpenError):
            await guest.connection.run(term_type="xterm")
        files = sorted(tmp_path.rglob("*"))
        await guest.press("\x10", "ctrl+z", "\x1c", "v", "t", "escape", "?")
        await guest.sees("You are all one team.")
        assert b"Secretive" not in guest.received and b"Album" not in guest.received
        assert sorted(tmp_path.rglob("*")) == files
    assert (reached, (tmp_path / "made").exists()) == ([], False)


async def test_a_guests_text_puts_no_escape_or_markup_on_another_screen(host):
    ann, bo = await host.visit(), await host.visit()
    await ann.press("1")
    await ann.sit("[@click=x]\x1b]0;pwn\x07\u009b\u202e[/]")
    await bo.sees("Join table 1, Ladybug: [@click=x][/]")
    assert not any(
        bad in bo.received for bad in (b"\x1b]", b"\x07", "\u009b".encode(), "\u202e".encode())
    )


class Guesser(asyncssh.SSHClient):
    def password_auth_requested(self):
        return "guess"


async def test_failed_logins_are_limited_by_connection_and_by_address(folder):
    key = new_key()
    async with party(folder, [key], failures_per_address=4) as host:
        assert "Too many wrong passwords." in await refusal(host.port, client_factory=Guesser)
        await refusal(host.port, "wrong")
        assert "Please wait a minute" in await refusal(host.port, host.server.password)
        await host.talk(key)


async def test_connections_and_login_time_are_limited(folder, skip_time):
    async with party(folder, guests=2, logging_in=2, keepalive_seconds=3600) as host:
        idlers = [await asyncio.open_connection("127.0.0.1", host.port) for _ in range(2)]
        guest = await host.talk()
        assert b"Too many people are logging in" in await idlers[0][0].read()
        lingering = await host.connect()
        assert "The party is full" in await refusal(host.port, host.server.password)
        skip_time(Limits().login_seconds)
        assert b"took more than 120 seconds" in await idlers[1][0].read()
        await lingering.wait_closed()
        await host.talk()
        assert not guest.gone
        for _, writer in idlers:
            writer.close()


async def test_tables_are_limited_for_the_server_and_for_each_guest(folder):
    async with party(folder, tables=2, tables_per_guest=1) as host:
        ann, bo = await host.talk(), await host.talk()
        ann.says("1", "Ann", "", "1", "m", "1")
        await ann.hears("Finish that one first.")
        bo.says("1")
        await bo.hears("Table 2")
        cy = await host.visit()
        await cy.press("1")
        await cy.sees("All 2 tables are in use.")


async def test_window_size_is_limited(host):
    huge = await host.visit(size=(1001, 3), lobby=False)
    await huge.sees("The limit is 1000x500.")
    wide = await host.visit(size=(300, 70))
    assert not any(line[200:].strip() for line in wide.lines)
    wide.channel.change_terminal_size(65535, 65535)
    await wide.sees("That window is too large.")


async def test_a_flood_is_sent_away_and_the_others_play_on(host):
    ann, bo = await host.table_for_two(anns_kind=LinesGuest)
    for _ in range(300):
        bo.send(b"\x1b[C" * 100)
    await host.move(ann)
    await bo.sees("too much input")
    await ann.hears("Bo has left the table.")


async def test_a_flood_of_packets_that_are_not_keys_is_cut_off_too(host):
    ann, bo, _ = await two_in_lines(host)
    for _ in range(400):
        bo.connection.send_debug("x" * 2000)
    await until(lambda: bo.gone)
    await host.move(ann)


@pytest.mark.parametrize("stalled", ["channel", "socket"])
async def test_a_guest_who_stops_reading_is_dropped_and_the_others_play_on(stalled, folder):
    async with party(folder, unsent_bytes=50_000) as host:
        ann, _, _ = await two_in_lines(host)
        window = 30_000 if stalled == "channel" else 2**30
        sleeper = await host.visit(
            size=(200, 60), term="xterm", window=window, env={"COLORTERM": "truecolor"}
        )
        if stalled == "channel":
            sleeper.channel.pause_reading()
        else:
            sleeper.connection._transport.pause_reading()
            # The system's own buffers would otherwise take megabytes to fill.
            sending = host.server.inside[-1]._connection.get_extra_info("socket")
            sending.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        for _ in range(1000):
            if len(host.server.inside) == 2:
                break
            sleeper.send(b"\x0c")
            await asyncio.sleep(0.04)
        await until(lambda: len(host.server.screens) == 2)
        sleeper.connection.abort()
        await host.move(ann)


async def test_a_guest_who_drops_while_being_written_to_leaves_no_warning(folder, caplog):
    async with party(folder) as host:
        await host.talk(max_pktsize=1024)
        (login,) = host.server.inside
        # From now on a write fails, as it does when the guest's computer has reset the connection.
        login._connection.get_extra_info("socket").shutdown(socket.SHUT_WR)
        login.session.write("Enough for many packets. " * 1000)
        await until(lambda: not host.server.screens)
    assert caplog.messages == []
