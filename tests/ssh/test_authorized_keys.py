"""Reading an authorized_keys file: what is skipped and why, and what is checked at each login."""

import asyncio
import base64
import socket
import time
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bugparty_tui import BadInput
from bugparty_tui.hosting.limits import plain_address
from bugparty_tui.ssh import key_options, origins
from bugparty_tui.ssh.authorized_keys import read_authorized_keys
from bugparty_tui.ssh.key_lines import parse_line
from bugparty_tui.ssh.key_options import parse_options
from bugparty_tui.ssh.origins import Origin, parse_patterns
from tests.ssh.logins import IN, OUT, outcome, public, server_with
from tests.support.guests import new_key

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
    (f'expiry-time="20990230" {KEY}', 'YYYYMMDDHHMM[SS][Z], not "20990230"'),
    (f'expiry-time="2099123123" {KEY}', "needs YYYYMMDD[Z] or"),
    (f'command="echo \\"a, b\\" AAAA" {KEY}', "command= keeps the key for one command"),
    (f'environment="LANG=C" {KEY}', "environment= sets a variable"),
    (f"verify-required {KEY}", "needs a FIDO key"),
    (f'principals="ann" {KEY}', "only for a cert-authority line"),
    (f'cert-authority,principals="" {KEY}', "has an empty name"),
    (f'from="10.0.0.1/8" {KEY}', "The network is 10.0.0.0/8"),
    (f'from="10.0.0.256" {KEY}', '"10.0.0.256" in from= is not an address'),
    (f'from="10.0.0.1, 10.0.0.2" {KEY}', '" 10.0.0.2" in from= is not a name'),
    (f'from="10.0.0.0/255.0.0.0" {KEY}', "or an address/masklen"),
    (f'from="*,!::ffff:10.0.0.1" {KEY}', "as an IPv4 address"),
    (f'from="!10.0.0.1" {KEY}', "let nobody in"),
    (f'from="*",FROM="*" {KEY}', "from= is given twice"),
    (f"from=10.0.0.1 {KEY}", 'is not written as name or name="value"'),
    (f"from {KEY}", "from needs a value"),
    (f'from="10.0.0.1 {KEY}', "quote in its options is not closed"),
    (f"no-pty, restrict {KEY}", "a space outside double quotes"),
    (f"no-pty\x1b[2J {KEY}", '"no-pty\\x1b[2J" is not an option'),
    (made_up("ssh-xmss@openssh.com", String("x")), 'keys of type "ssh-xmss@openssh.com"'),
    ("restrict " + made_up("next-big-thing", String("x")), 'keys of type "next-big-thing"'),
    (made_up("ssh-rsa", MPInt(65537), MPInt(2**767 + 1)), "fewer than 1024 bits"),
    (made_up("ssh-rsa", MPInt(65537), MPInt(-(2**2047) - 1)), "ssh-rsa key is damaged"),
    (KEY[:-4], "ssh-ed25519 key is damaged or cut short"),
    ("ssh-ed25519 oops", "damaged or cut short"),
    ("ssh-ed25519", "damaged or cut short"),
    (f"ssh-rsa {DATA}", "it says ssh-rsa, but holds a key of type ssh-ed25519"),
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
        f"  {GOOD} Gran's 13\" laptop \r",
        f'from="10.*,fd00::/8,*.example",restrict\t{KEY}',
        f'expiry-time="99991231" {KEY}',
        f"cert-authority {GOOD}",
        f'cert-authority,principals="family" {GOOD}',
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
    try:
        line = parse_line(1, f"{form.format(''.join(pieces))} {KEY}".strip())
    except BadInput as error:
        assert str(error).isprintable()
    else:
        assert public(line.key) == KEY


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


def set_clock(monkeypatch, moment):
    class Clock(datetime):
        @classmethod
        def now(cls, tz=None):
            return datetime.fromtimestamp(moment.timestamp(), tz)

    monkeypatch.setattr(key_options, "datetime", Clock)


async def test_a_key_expires_while_the_server_runs(tmp_path, monkeypatch):
    key, midnight = new_key(), datetime(2090, 6, 1, tzinfo=UTC)
    async with server_with(tmp_path, [f'expiry-time="20900601Z" {public(key)}']) as (_, port):
        set_clock(monkeypatch, midnight)
        assert await outcome(port, key) == IN
        set_clock(monkeypatch, midnight + timedelta(seconds=1))
        assert await outcome(port, key) == OUT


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
    [
        ("20300115", "2030-01-15 05:00:00"),
        ("20300715", "2030-07-15 04:00:00"),
        ("20300715Z", "2030-07-15 00:00:00"),
        ("203007151830", "2030-07-15 22:30:00"),
        ("20300715183045z", "2030-07-15 18:30:45"),
    ],
)
def test_expiry_is_in_the_systems_time_zone_unless_it_ends_in_z(
    timespec, in_utc, in_new_york, monkeypatch
):
    options = parse_options(f'expiry-time="{timespec}"')
    last_moment = datetime.fromisoformat(in_utc).replace(tzinfo=UTC)
    set_clock(monkeypatch, last_moment)
    assert not options.has_expired()
    set_clock(monkeypatch, last_moment + timedelta(seconds=1))
    assert options.has_expired()


@pytest.fixture
async def lookups(monkeypatch):
    """A name service of the test's own. Returns the addresses that it was asked about."""
    names = {"192.0.2.1": "Gran.Example", "192.0.2.2": "gran.example", "192.0.2.3": "10.0.example"}
    addresses = {"Gran.Example": "192.0.2.1", "gran.example": "192.0.2.1"}
    addresses["10.0.example"] = "192.0.2.3"
    asked = []

    async def name_of(place, flags):
        asked.append(place[0])
        if place[0] == "192.0.2.5":
            await asyncio.Event().wait()
        if place[0] not in names:
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        return names[place[0]], "0"

    async def addresses_of(name, port, **options):
        return [(socket.AF_INET, socket.SOCK_STREAM, 0, "", (addresses[name], 0))]

    monkeypatch.setattr(asyncio.get_running_loop(), "getnameinfo", name_of)
    monkeypatch.setattr(asyncio.get_running_loop(), "getaddrinfo", addresses_of)
    monkeypatch.setattr(origins, "LOOKUP_SECONDS", 0.01)
    return asked


@pytest.mark.parametrize(
    ("patterns", "address", "admitted", "times_asked"),
    [
        ("other.example,gran.example", "192.0.2.1", True, 1),
        ("*,!*.example", "192.0.2.1", False, 1),
        ("gran.example", "192.0.2.2", False, 1),  # Its name leads to another address.
        ("10.0.*,gran.example", "192.0.2.3", False, 1),
        ("gran.example", "192.0.2.4", False, 1),
        ("gran.example,192.0.2.5", "192.0.2.5", True, 1),  # The name service never answers.
        ("192.0.2.0/24", "::ffff:192.0.2.1", True, 0),
        ("*,!192.0.2.*", "::ffff:192.0.2.1", False, 0),
        ("2001:DB8:0:0::1", "2001:db8::1", True, 0),
        ("2001:db8::/64", "2001:db8:0:1::1", False, 0),
        ("2001:db8:*", "2001:db8:0:1::1", True, 0),
        ("fe80::1", "fe80::1%eth0", True, 0),
        ("localhost", "::1", True, 0),
    ],
)
async def test_from_matches_addresses_and_confirmed_names(
    patterns, address, admitted, times_asked, lookups
):
    assert await parse_patterns(patterns).admits(Origin(plain_address(address))) == admitted
    assert len(lookups) == times_asked
