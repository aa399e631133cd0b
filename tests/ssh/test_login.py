"""Logging in: who a guest is, how long they have, what counts as a guess, and the host keys."""

import asyncio
import stat
import sys
from contextlib import AsyncExitStack

import pytest

from bugparty_tui import BugPartyError
from bugparty_tui.hosting.limits import Failures, Limits
from bugparty_tui.ssh import login
from tests.ssh.logins import IN, OUT, SoftwareFidoKey, log_in, outcome, public, server_with
from tests.support.guests import asyncssh, new_key


@pytest.fixture
def guests(monkeypatch):
    """The address and the key's fingerprint that each session has been given."""
    seen, real = [], login.GuestSession

    def recording(lobby, connection, address, key, *others):
        seen.append((address, key))
        return real(lobby, connection, address, key, *others)

    monkeypatch.setattr(login, "GuestSession", recording)
    return seen


def typing(*passwords):
    class Typist(asyncssh.SSHClient):
        left = iter(passwords)

        def password_auth_requested(self):
            return next(self.left, None)

    return {"client_factory": Typist}


@pytest.mark.parametrize("kind", ["ssh-ed25519", "ecdsa-sha2-nistp256", "ssh-rsa"])
async def test_a_guest_is_known_by_the_fingerprint_of_the_key_that_they_proved(
    kind, tmp_path, guests
):
    offered, proved = SoftwareFidoKey(0), asyncssh.generate_private_key(kind)
    async with server_with(tmp_path, [public(offered.public_key), public(proved)]) as (_, port):
        await outcome(port, offered, proved)
    assert guests == [("127.0.0.1", proved.get_fingerprint())]


async def test_a_listed_key_without_its_signature_gives_neither_its_seats_nor_its_terms(
    tmp_path, guests
):
    key = SoftwareFidoKey(SoftwareFidoKey.TOUCHED)
    key.sign = SoftwareFidoKey(SoftwareFidoKey.TOUCHED).sign
    lines = [f"no-pty {public(key.public_key)}"]
    async with server_with(tmp_path, lines, password=True) as (server, port):
        assert await outcome(port, key) == OUT
        assert await outcome(port, key, password=server.password) == IN
    assert guests == [("127.0.0.1", None)]


async def test_every_allowance_of_a_connection_can_be_used_up_but_not_passed(tmp_path):
    key, strangers = new_key(), [new_key() for _ in range(20)]
    async with server_with(tmp_path, [public(key)], password=True) as (server, port):
        tries = typing(*[""] * 19, "wrong", "wrong", server.password)
        assert await outcome(port, *strangers, **tries) == IN
        with pytest.raises(asyncssh.DisconnectError, match="Too many keys"):
            await outcome(port, *strangers, new_key(), key)


async def test_a_crowd_can_be_logging_in_at_once(tmp_path):
    async with server_with(tmp_path, password=True) as (_, port), AsyncExitStack() as stack:
        for _ in range(Limits().logging_in):
            reader, writer = await asyncio.open_connection("127.0.0.1", port)
            stack.callback(writer.close)
            assert (await reader.readline()).startswith(b"SSH-2.0")


async def test_an_unexpected_error_in_a_login_is_logged(tmp_path, monkeypatch, capfd):
    monkeypatch.setattr(login, "_same_password", None)
    async with server_with(tmp_path, password=True) as (server, port):
        with pytest.raises((asyncssh.ConnectionLost, ConnectionError)):
            await outcome(port, password=server.password)
    assert "127.0.0.1: Something unexpected went wrong (TypeError at" in capfd.readouterr().err


@pytest.mark.parametrize("empty", ["", "  "])
async def test_an_empty_password_is_no_guess(empty, tmp_path):
    async with server_with(tmp_path, password=True) as (server, port):
        assert await outcome(port, **typing(*[empty] * 11, "wrong", server.password)) == IN
        with pytest.raises(asyncssh.DisconnectError, match="No password was typed"):
            await outcome(port, **typing(*[empty] * 20, server.password))
        assert await outcome(port, password=server.password) == IN


async def test_a_password_that_the_host_chose_works_however_its_accents_are_encoded(tmp_path):
    decomposed = "Marienka\u0308fer"
    (tmp_path / "hosted").mkdir()
    (tmp_path / "hosted" / "password").write_text(decomposed, encoding="utf-8")
    async with server_with(tmp_path, password=True) as (_, port):
        for typed in (decomposed, "Marienk\u00e4fer"):
            assert await outcome(port, password=typed) == IN


@pytest.mark.parametrize(
    ("guesser", "other", "shared"),
    [
        ("2001:db8:0:1::1", "2001:db8:0:1:ffff:ffff:ffff:ffff", True),
        ("2001:db8:0:1::1", "2001:db8::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("192.0.2.1", "::ffff:c000:201", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
        ("192.0.2.1", "192.0.2.2", False),
        ("fe80::1%eth0", "fe80::2%eth0", True),
        ("unknown", "unknown", True),
        ("unknown", "192.0.2.1", False),
    ],
)
def test_wrong_tries_are_counted_by_ipv4_address_or_ipv6_network(guesser, other, shared):
    failures = Failures(2)
    failures.add(guesser)
    assert failures.refusal(other) is None
    failures.add(guesser)
    assert (failures.refusal(other) is not None) == shared


async def test_a_guest_has_two_minutes_to_log_in(tmp_path, skip_time):
    async def log_in_after(seconds):
        class Slow(asyncssh.SSHClient):
            async def password_auth_requested(self):
                skip_time(seconds)
                await asyncio.sleep(0.01)
                return server.password

        return await outcome(port, client_factory=Slow, login_timeout=0)

    async with server_with(tmp_path, password=True) as (server, port):
        assert await log_in_after(110) == IN
        with pytest.raises(asyncssh.DisconnectError, match="more than 120 seconds"):
            await log_in_after(121)


async def host_key_for(server, port, kind):
    options = {"password": server.password, "server_host_key_algs": [kind]}
    async with log_in(port, **options) as connection:
        return connection.get_server_host_key().get_fingerprint()


@pytest.mark.parametrize("existing_kind", ["ssh-ed25519", "ecdsa-sha2-nistp256"])
async def test_the_existing_host_key_stays_and_the_others_are_made_once(existing_kind, tmp_path):
    folder, existing, seen = tmp_path / "hosted", asyncssh.generate_private_key(existing_kind), []
    folder.mkdir()
    (folder / "host_key").write_bytes(existing.export_private_key())
    for _ in range(2):
        async with server_with(tmp_path, password=True) as (server, port):
            kinds = existing_kind, "ecdsa-sha2-nistp256", "rsa-sha2-512"
            seen.append([await host_key_for(server, port, kind) for kind in kinds])
    assert seen[0] == seen[1]
    assert seen[0][0] == existing.get_fingerprint()
    if sys.platform != "win32":
        assert [stat.S_IMODE(key.stat().st_mode) for key in folder.glob("host_key*")] == [0o600] * 3


async def test_a_host_key_that_cannot_be_used_is_named(tmp_path):
    (tmp_path / "hosted").mkdir()
    (tmp_path / "hosted" / "host_key_ecdsa").write_text("oops")
    with pytest.raises(BugPartyError, match="host_key_ecdsa is not a key"):
        await server_with(tmp_path, password=True).__aenter__()
