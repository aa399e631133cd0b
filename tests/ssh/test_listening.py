"""--host and --port. Nothing here listens beyond loopback, except in a network of its own."""

import errno
import socket
import subprocess
import sys
from contextlib import ExitStack

import pytest

from bugparty_tui import BugPartyError
from bugparty_tui.hosting import listening
from bugparty_tui.hosting.limits import Limits
from bugparty_tui.ssh.running import serving
from tests.ssh.logins import IN, OUT, outcome, public, server_with
from tests.support.guests import new_key
from tests.support.openssh import need
from tests.support.processes import ROOT

LOOPBACK_FOR = {"::": "::1", "0.0.0.0": "127.0.0.1"}


@pytest.fixture
def ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        pytest.skip("This computer has no IPv6 loopback address")


@pytest.fixture
def faults(monkeypatch):
    """Binds loopback in place of every address. Errors to raise first can be listed by address."""
    real, errors = socket.create_server, {}

    def on_loopback(place, family):
        if errors.get(place[0]):
            raise errors[place[0]].pop(0)
        return real((LOOPBACK_FOR[place[0]], place[1]), family=family)

    monkeypatch.setattr(socket, "create_server", on_loopback)
    return errors


def bound(host):
    with ExitStack() as stack:
        return [stack.enter_context(each).getsockname()[:2] for each in listening.bind(host, 0)]


async def test_every_address_means_both_families_on_one_port(ipv6, faults, tmp_path):
    key, only_ipv4 = new_key(), new_key()
    lines = [public(key), f'from="127.0.0.0/8" {public(only_ipv4)}']
    async with server_with(tmp_path, lines, host="::") as (_, port):
        for host, expected in (("127.0.0.1", IN), ("::1", OUT)):
            assert await outcome(port, key, host=host) == IN
            assert await outcome(port, only_ipv4, host=host) == expected


@pytest.mark.parametrize("number", [errno.EAFNOSUPPORT, errno.EADDRNOTAVAIL])
def test_every_address_means_ipv4_where_ipv6_is_switched_off(number, faults):
    faults["::"] = [OSError(number, "No IPv6")]
    assert [address for address, _ in bound("0::0")] == ["127.0.0.1"]


def test_a_free_port_is_free_in_both_families(ipv6, faults):
    faults["0.0.0.0"] = [OSError(errno.EADDRINUSE, "Taken")]
    (first, port), (second, same_port) = bound("::")
    assert (first, second, same_port) == ("::1", "127.0.0.1", port)


def test_a_port_that_is_busy_in_one_family_is_refused_and_the_other_is_let_go(ipv6, faults):
    with socket.socket() as taken:
        taken.bind(("127.0.0.1", 0))
        taken.listen()
        port = taken.getsockname()[1]
        with pytest.raises(BugPartyError, match=f"port {port}: address already in use") as caught:
            listening.bind("::", port)
    with socket.socket(socket.AF_INET6) as probe:
        assert probe.connect_ex(("::1", port)) != 0, caught


def test_an_ipv4_address_in_ipv6_form_is_ipv4():
    assert [address for address, _ in bound("::ffff:127.0.0.1")] == ["127.0.0.1"]


def test_a_second_server_cannot_share_the_port_but_can_have_it_straight_afterwards():
    (first,) = listening.bind("127.0.0.1", 0)
    port = first.getsockname()[1]
    with first, socket.create_connection(("127.0.0.1", port)):
        with pytest.raises(BugPartyError, match="address already in use"):
            listening.bind("127.0.0.1", port)
        first.accept()[0].close()
    (second,) = listening.bind("127.0.0.1", port)
    second.close()


@pytest.mark.parametrize(
    ("system", "error", "reason"),
    [
        ("win32", OSError(10048, "Nur einmal"), "address already in use. Stop the program"),
        ("win32", OSError(10013, "Verboten"), "Windows or another program has reserved"),
        ("win32", OSError(errno.EACCES, "Verboten"), "Windows or another program has reserved"),
        ("win32", OSError(10049, "Falsch"), "this computer does not have that address"),
        ("linux", OSError(errno.EACCES, "Denied"), "Choose a --port of 1024 or more"),
        ("darwin", OSError(errno.EADDRNOTAVAIL, "Can't"), "does not have that address"),
        ("linux", OSError(errno.EMFILE, "Too many open files"), "too many open files"),
        ("linux", socket.gaierror(socket.EAI_NONAME, "Unknown"), "it is not a known address"),
        ("win32", socket.gaierror(11001, "getaddrinfo failed"), "it is not a known address"),
    ],
)
def test_each_systems_errors_are_explained(system, error, reason, faults):
    faults["0.0.0.0"] = [error]
    with pytest.MonkeyPatch.context() as patch, pytest.raises(BugPartyError, match=reason):
        patch.setattr(sys, "platform", system)
        listening.bind("0.0.0.0", 2222)


@pytest.mark.parametrize("host", ["a..b", "x" * 70, "\udcff"], ids=["dots", "long", "bytes"])
def test_a_host_that_cannot_be_a_name_is_refused(host):
    with pytest.raises(BugPartyError, match="it is not a known address"):
        listening.bind(host, 0)


VISIT_BOTH_FAMILIES = """
import socket, subprocess, sys
command = [sys.executable, "-m", "bugparty_tui", "serve", "--host", "::"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
    try:
        server.stdout.readline()
        for address in ("::1", "127.0.0.1", "127.0.0.2"):
            with socket.create_connection((address, 2222)) as client:
                print(address, client.recv(7).decode())
    finally:
        server.terminate()
    print(server.stdout.read())
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="Network namespaces are Linux's")
def test_the_real_command_serves_both_families_in_a_network_of_its_own(ipv6):
    isolated = [need("unshare"), "--net", "--map-root-user", "sh", "-c"]
    isolated += ['PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"', "sh"]
    if subprocess.run([*isolated, "true"], capture_output=True).returncode:
        pytest.skip("A network namespace cannot be set up here")
    command = [*isolated, sys.executable, "-c", VISIT_BOTH_FAMILIES]
    said = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, text=True, check=True).stdout
    assert said.startswith("::1 SSH-2.0\n127.0.0.1 SSH-2.0\n127.0.0.2 SSH-2.0\n")
    assert f"guest@{socket.gethostname()}\n" in said
    assert "Only this computer" not in said


async def test_a_server_whose_port_is_in_use_says_so_and_frees_its_folder(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        server = serving(tmp_path / "hosted", *taken.getsockname(), None, True, Limits())
        with pytest.raises(BugPartyError, match="address already in use"):
            await server.__aenter__()
    async with server_with(tmp_path, password=True) as (server, port):
        assert await outcome(port, password=server.password) == IN
