"""Each option of an authorized key means what it does to sshd, which gets the same tests."""

import asyncio
import getpass
from datetime import UTC, datetime, timedelta

import pytest

from tests.ssh.logins import IN, NO_TERMINAL, OUT, SoftwareFidoKey, outcome, public, server_with
from tests.support.guests import new_key
from tests.support.openssh import sshd

TOUCHED, VERIFIED = SoftwareFidoKey.TOUCHED, SoftwareFidoKey.VERIFIED
USER = getpass.getuser()
LOGINS_AT_ONCE = 4
"""sshd pauses in each, and starts to turn clients away at ten."""


def utc_in(hours):
    return f"{datetime.now(UTC) + timedelta(hours=hours):%Y%m%d%H%M}Z"


# What becomes of a client at 127.0.0.1. A newline parts several lines that hold the same key.
PLAIN_KEYS = {
    "": IN,
    'expiry-time="20200101"': OUT,
    'EXPIRY-Time="20200101"': OUT,
    'expiry-time="20991231"': IN,
    'expiry-time="20991231235959Z"': IN,
    f'expiry-time="{utc_in(-1)}"': OUT,
    f'expiry-time="{utc_in(2)}"': IN,
    'expiry-time="20200101",expiry-time="20991231"': OUT,
    'expiry-time="20991231",expiry-time="20200101"': OUT,
    'expiry-time="2099-12-31"': OUT,
    'from="127.0.0.1"': IN,
    'from="127.0.0.2"': OUT,
    'From="127.0.0.2"': OUT,
    'from="192.0.2.1,127.0.0.0/8"': IN,
    'from="127.0.0.2/31"': OUT,
    'from="127.0.0.1/8"': OUT,
    'from="127.0.0.1/33,*"': OUT,
    'from="127.0.*"': IN,
    'from="127.0.0.?"': IN,
    'from="127.0.0.??"': OUT,
    'from="127.0.0.[1]"': OUT,
    'from="*"': IN,
    'from="::/0"': OUT,
    'from="::ffff:127.0.0.1"': OUT,
    'from="*,!127.0.0.0/24"': OUT,
    'from="!192.0.2.1"': OUT,
    'from="!192.0.2.1,*"': IN,
    'from="localhost"': IN,
    'from="LocalHost"': IN,
    'from="*,"': OUT,
    'from="127.0.0.0/255.0.0.0"': OUT,
    'from="!localhost,127.0.0.1"': OUT,
    'from=""': OUT,
    'from="*",from="*"': OUT,
    "from=127.0.0.1": OUT,
    "no-pty": NO_TERMINAL,
    "No-PTY": NO_TERMINAL,
    "restrict": NO_TERMINAL,
    "restrict,pty": IN,
    "pty,restrict": NO_TERMINAL,
    "no-pty,pty": IN,
    'no-pty="yes"': OUT,
    "no-agent-forwarding,no-port-forwarding,no-X11-forwarding,no-user-rc": IN,
    "restrict,agent-forwarding,port-forwarding,X11-forwarding,user-rc": NO_TERMINAL,
    'permitopen="192.0.2.1:80",permitopen="[::1]:*",permitlisten="8080",tunnel="0"': IN,
    'permitopen="80"': OUT,
    'permitopen="localhost:0"': OUT,
    'permitlisten="localhost:70000"': OUT,
    'tunnel="first"': OUT,
    "no-touch-required": IN,
    "no-ptty": OUT,
    "cert-authority": OUT,
    'principals="ann"': OUT,
    "no-pty\n": NO_TERMINAL,
    "\nno-pty": IN,
    'expiry-time="20200101"\nno-pty': NO_TERMINAL,
    'from="192.0.2.1",no-pty\nfrom="127.0.0.1"': IN,
    "no-ptty\n": IN,
    "cert-authority,no-pty\n": IN,
    'cert-authority,command="true"\n': IN,
}

FIDO_KEYS = [
    ("", TOUCHED, IN),
    ("", 0, OUT),
    ("no-touch-required", 0, IN),
    ("verify-required", TOUCHED, OUT),
    ("verify-required", VERIFIED, OUT),
    ("verify-required", TOUCHED | VERIFIED, IN),
    ("verify-required,no-touch-required", VERIFIED, IN),
]


def plain_keys():
    for options, expected in PLAIN_KEYS.items():
        key = new_key()
        yield options, [f"{each} {public(key)}" for each in options.split("\n")], key, expected


def fido_keys():
    for options, flags, expected in FIDO_KEYS:
        key = SoftwareFidoKey(flags)
        yield f"{options} {flags}", [f"{options} {public(key.public_key)}"], key, expected


@pytest.fixture(params=[plain_keys, fido_keys])
def cases(request):
    return list(request.param())


def all_lines(cases):
    return [line for _, lines, _, _ in cases for line in lines]


async def check(port, cases):
    at_once = asyncio.Semaphore(LOGINS_AT_ONCE)

    async def try_key(name, key):
        async with at_once:
            return name, await outcome(port, key, username=USER)

    found = await asyncio.gather(*(try_key(name, key) for name, _, key, _ in cases))
    assert dict(found) == {name: expected for name, _, _, expected in cases}


@pytest.mark.slow
async def test_each_option_has_its_meaning(cases, tmp_path):
    async with server_with(tmp_path, all_lines(cases)) as (_, port):
        await check(port, cases)


@pytest.mark.slow
async def test_sshd_gives_each_option_the_same_meaning(cases, tmp_path):
    with sshd(tmp_path, "UseDNS yes", "DisableForwarding yes") as ssh:
        (tmp_path / "user_key.pub").write_text("\n".join(all_lines(cases)))
        await check(int(ssh[ssh.index("-p") + 1]), cases)


@pytest.mark.parametrize("options", ['command="true"', 'environment="A=b"', "verify-required"])
async def test_what_cannot_be_honoured_keeps_a_key_out_even_if_it_is_listed_again(
    options, tmp_path
):
    key, other = new_key(), new_key()
    lines = [f"{options} {public(key)}", public(key), public(other)]
    async with server_with(tmp_path, lines) as (_, port):
        assert (await outcome(port, key), await outcome(port, other)) == (OUT, IN)


async def test_a_certificate_stays_out_however_its_signer_is_listed(tmp_path, capfd):
    key, authority = new_key(), new_key()
    certificate = authority.generate_user_certificate(key, "guest", principals=["guest"])
    lines = [f"cert-authority {public(authority)}", public(authority)]
    async with server_with(tmp_path, lines) as (_, port):
        assert await outcome(port, (key, certificate)) == OUT
    assert "refuses this key: Bug Party takes no certificates" in capfd.readouterr().err
