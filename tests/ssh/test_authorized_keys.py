"""Reading an authorized_keys file: what is skipped and why, and what is checked at each login."""

import asyncio
import base64
import socket
import time
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bugparty_tui import BadInput
from bugparty_tui.ssh.authorized_keys import AuthorizedKeys, read_authorized_keys
from tests.ssh.logins import IN, OUT, outcome, public, server_with
from tests.support.guests import asyncssh, new_key

from asyncssh.packet import MPInt, String  # isort: skip

GOOD, KEY = public(new_key()), public(new_key())
DATA = KEY.split()[1]
CERTIFICATE = new_key().generate_user_certificate(new_key(), "ann").export_certificate().decode()


def made_up(kind, *fields):
    return f"{kind} {base64.b64encode(String(kind) + b''.join(fields)).decode()}"


def warnings_about(tmp_path, *lines, encoding="utf-8"):
    file, warnings = tmp_path / "keys", []
    file.write_bytes("\n".join(lines).encode(encoding))
    assert read_authorized_keys(file, warnings.append) is not None
    return [warning.replace(str(file), "FILE") for warning in warnings]


SKIPPED = [
    (f'expiry-time="20200101" {KEY}', "its expiry-time has passed"),
    (f'expiry-time="20990230" {KEY}', 'needs a real date, not "20990230"'),
    (f'expiry-time="2099123123" {KEY}', 'needs "YYYYMMDD[HHMM[SS]][Z]"'),
    (f'command="echo \\"a, b\\" AAAA" {KEY}', "command= keeps the key for one command"),
    (f'environment="LANG=C" {KEY}', "environment= sets a variable"),
    (f"verify-required {KEY}", "needs a FIDO key"),
    (f'principals="ann" {KEY}', "takes no certificates"),
    (f"Cert-Authority {KEY}", "List each guest's own key"),
    (f'from="10.0.0.1/8" {KEY}', "10.0.0.1/8 has host bits set"),
    (f'from="10.0.0.256" {KEY}', "in from=, '10.0.0.256' does not appear to be"),
    (f'from="10.0.0.1, 10.0.0.2" {KEY}', '" 10.0.0.2" in from= is not a name'),
    (f'from="10.0.0.0/255.0.0.0" {KEY}', "an address or address/masklen"),
    (f'from="*,!::ffff:10.0.0.1" {KEY}', "as an IPv4 address"),
    (f'from="!10.0.0.1" {KEY}', "let nobody in"),
    (f'from="*",FROM="*" {KEY}', "from= is given twice"),
    (f"from=10.0.0.1 {KEY}", 'is not written as name or name="value"'),
    (f"from {KEY}", "from= needs a value"),
    (f'from="10.0.0.1 {KEY}', "quote in its options is not closed"),
    (f"no-pty, restrict {KEY}", "a space outside double quotes"),
    (f"no-pty\x1b[2J {KEY}", '"no-pty\\x1b[2j" is not an option'),
    (made_up("ssh-xmss@openssh.com", String("x")), 'keys of type "ssh-xmss@openssh.com"'),
    ("restrict " + made_up("next-big-thing", String("x")), 'keys of type "next-big-thing"'),
    (made_up("ssh-rsa", MPInt(65537), MPInt(2**767 + 1)), "from 1024 to"),
    (made_up("ssh-rsa", MPInt(65537), MPInt(2**16384 + 1)), "to 16384 bits"),
    (public(asyncssh.generate_private_key("ssh-ed448")), 'keys of type "ssh-ed448"'),
    (made_up("ssh-rsa", MPInt(65537), MPInt(-(2**2047) - 1)), "ssh-rsa key is damaged"),
    (KEY[:-4], "ssh-ed25519 key is damaged, cut short"),
    (f"{KEY[:-4]}!{KEY[-4:]}", "is damaged"),
    ("ssh-ed25519 oops", "is damaged"),
    ("ssh-ed25519", "cut short"),
    (f"ssh-rsa {DATA}", "or of another type"),
    (CERTIFICATE, "it is a certificate"),
    ("Gran's key is below", "it is not an OpenSSH public key"),
    (f"no-pty {GOOD}", "line 1 has the same key"),
]


@pytest.mark.parametrize(("line", "reason"), SKIPPED, ids=[reason for _, reason in SKIPPED])
def test_a_line_that_can_let_nobody_in_is_skipped_with_its_number_and_reason(
    line, reason, tmp_path
):
    (warning,) = warnings_about(tmp_path, GOOD, "# Gran", line)
    assert warning.startswith("Line 3 of FILE is skipped: ")
    assert reason in warning


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_good_lines_give_no_warning_however_an_editor_saved_them(encoding, tmp_path):
    lines = [
        "# Gran\r",
        "\r",
        f"  {GOOD} Gran's 13\" laptop, Küche \r",
        f'from="10.*,fd00::/8,*.example",restrict\t{KEY}',
        f'expiry-time="29991231" {KEY}',
    ]
    assert warnings_about(tmp_path, *lines, encoding=encoding) == []


PIECES = [*'",=\\ \t!*/:%[', "from", "expiry-time", "tunnel", "permitopen", "pty", "::", "1", "²"]


@pytest.mark.slow
@settings(max_examples=300)
@given(
    st.sampled_from(["{}", 'from="{}"', 'permitlisten="{}"', 'expiry-time="{}"']),
    st.lists(st.sampled_from(PIECES), max_size=8),
)
def test_any_options_are_read_or_refused_with_a_reason(form, pieces):
    keys = AuthorizedKeys()
    try:
        keys.add(1, f"{form.format(''.join(pieces))} {KEY}".strip())
    except BadInput as error:
        assert str(error).isprintable()
    else:
        asyncssh.import_authorized_keys(*keys.lines)


async def test_the_server_starts_without_the_bad_lines_and_tells_the_host(tmp_path, capfd):
    good, far = new_key(), new_key()
    lines = [public(good), made_up("ssh-xmss@openssh.com"), f'from="192.0.2.1" {public(far)}']
    async with server_with(tmp_path, lines) as (_, port):
        assert "Line 2 of" in capfd.readouterr().err
        assert (await outcome(port, good), await outcome(port, far)) == (IN, OUT)
    assert "Line 3 of the authorized keys refuses this key: from=" in capfd.readouterr().err


@pytest.mark.parametrize("line", ["# Nobody yet", f'command="true" {KEY}'], ids=["none", "skipped"])
async def test_a_file_without_a_usable_key_stops_the_server_unless_it_has_a_password(
    line, tmp_path, capfd
):
    with pytest.raises(BadInput, match="so nobody could come in"):
        await server_with(tmp_path, [line]).__aenter__()
    async with server_with(tmp_path, [line], password=True) as (server, port):
        assert await outcome(port, password=server.password) == IN
    assert "so guests need the password" in capfd.readouterr().err


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (new_key().export_private_key(), "is a private key"),
        (b"PuTTY-User-Key-File-3: ssh-ed25519\n", "is a private key"),
        (new_key().export_public_key("rfc4716"), "ssh-keygen -i"),
    ],
    ids=["private", "ppk", "rfc4716"],
)
def test_another_kind_of_key_file_is_named_for_what_it_is(text, message, tmp_path):
    (tmp_path / "keys").write_bytes(text)
    with pytest.raises(BadInput, match=message):
        read_authorized_keys(tmp_path / "keys", pytest.fail)


@pytest.fixture
def in_new_york():
    if not hasattr(time, "tzset"):
        pytest.skip("A process cannot change its time zone on this system")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "EST5EDT,M3.2.0,M11.1.0")
        time.tzset()
        yield
    time.tzset()


@pytest.mark.parametrize(
    ("timespec", "in_utc"),
    [("20900715", "2090-07-15 04:00:00"), ("20900715183045Z", "2090-07-15 18:30:45")],
)
async def test_a_key_expires_while_the_server_runs_in_its_time_zone_or_in_utc(
    timespec, in_utc, in_new_york, tmp_path, monkeypatch, capfd
):
    key, last_moment = new_key(), datetime.fromisoformat(in_utc).replace(tzinfo=UTC).timestamp()
    async with server_with(tmp_path, [f'expiry-time="{timespec}" {public(key)}']) as (_, port):
        monkeypatch.setattr(time, "time", lambda: last_moment)
        assert await outcome(port, key) == IN
        monkeypatch.setattr(time, "time", lambda: last_moment + 1)
        assert await outcome(port, key) == OUT
    assert "refuses this key: expiry-time=" in capfd.readouterr().err


@pytest.mark.parametrize(
    ("patterns", "leads_to", "username", "expected", "times_asked"),
    [
        ("other.example,GRAN.*", "127.0.0.1", "guest", IN, 1),
        ("gran.example", "127.0.0.2", "guest", OUT, 1),
        ("*,!*.example", "127.0.0.1", "guest", OUT, 1),
        ("*,!*.example", "127.0.0.1", "", OUT, 0),
        ("localhost,10.*,fd00::/8", "127.0.0.1", "guest", IN, 0),
    ],
)
async def test_from_matches_a_name_that_leads_back_and_looks_it_up_only_if_it_must(
    patterns, leads_to, username, expected, times_asked, tmp_path, monkeypatch
):
    key, asked = new_key(), []

    async def name_of(place, flags):
        asked.append(place)
        return "Gran.Example", "0"

    async def addresses_of(name, port, **options):
        return [(socket.AF_INET, socket.SOCK_STREAM, 0, "", (leads_to, 0))]

    monkeypatch.setattr(asyncio.get_running_loop(), "getnameinfo", name_of)
    monkeypatch.setattr(asyncio.get_running_loop(), "getaddrinfo", addresses_of)
    async with server_with(tmp_path, [f'from="{patterns}" {public(key)}']) as (_, port):
        assert (await outcome(port, key, username=username), len(asked)) == (expected, times_asked)
