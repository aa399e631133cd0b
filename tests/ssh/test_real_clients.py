"""OpenSSH, Dropbear and PuTTY log in to the real `bugparty serve`."""

import asyncio
import re
import shlex
import subprocess
import sys

import pytest

from bugparty_tui.ssh import credentials
from tests.ssh.logins import server_with
from tests.support.guests import ServerProcess
from tests.support.openssh import dropbear_command, new_key, putty_command, ssh_command, sshd
from tests.support.processes import IN_OUTLINES, Terminal, environment

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminals"),
]

FINGERPRINT = r"SHA256:[\w+/]{43}|MD5:[0-9a-f:]{47}"


def openssh_command(port, folder, key=None):
    program, *options = ssh_command(port, folder, key)
    return [program, "-oStrictHostKeyChecking=ask", *options]


# Each client's command, the end of its question about a new host key, and the answer.
CLIENTS = {
    "openssh": (openssh_command, "[fingerprint])?", "yes"),
    "dropbear": (dropbear_command, "(y/n)", "y"),
    "putty": (putty_command, "more info)", "y"),
}


def at_home(folder):
    return {
        "HOME": folder,
        "PUTTYDIR": folder / ".putty",
        "SSH_AUTH_SOCK": None,
        "TERM": IN_OUTLINES,
    }


@pytest.fixture(scope="module")
def keys(tmp_path_factory):
    """A folder with a key for each line of the server's authorized keys."""
    folder = tmp_path_factory.mktemp("keys")
    options = {
        "plain": 'restrict,pty,from="localhost"',
        "ecdsa": "",
        "rsa": "",
        "restricted": "restrict",
        "expired": 'expiry-time="20200101"',
        "forced": 'command="true"',
    }
    lines = []
    for name, before in options.items():
        key = new_key(folder / name, name if name in ("ecdsa", "rsa") else "ed25519")
        lines.append(f"{before} {key.with_suffix('.pub').read_text()}")
    (folder / "authorized_keys").write_text("".join(lines))
    return folder


@pytest.fixture(scope="module")
def server(keys):
    flags = "--authorized-keys", keys / "authorized_keys", "--with-password"
    with ServerProcess(keys / "saves", *flags) as process:
        yield process


def arrive(client, server, folder, key=None, options=()):
    """A terminal in which the host key has been compared and accepted."""
    make_command, question, answer = CLIENTS[client]
    command = make_command(server.port, folder, key)
    terminal = Terminal(*options, "127.0.0.1", command=command, env=at_home(folder))
    terminal.until(lambda: question.encode() in terminal.received)
    terminal.fingerprint = re.search(FINGERPRINT, terminal.received.decode())[0]
    terminal.send(f"{answer}\r".encode())
    return terminal


def give_passwords(terminal, *passwords):
    for number, password in enumerate(passwords, 1):
        terminal.until(lambda number=number: terminal.received.count(b"password:") == number)
        terminal.read(0.1)  # Some clients throw away what is typed as the question appears.
        terminal.send(f"{password}\r".encode())


def leave(terminal):
    terminal.sees("I have a seat code")
    terminal.press("q")
    terminal.sees("Goodbye!")
    assert terminal.ends() == 0


@pytest.mark.parametrize("client", CLIENTS)
def test_a_client_logs_in_with_the_password_after_an_empty_one(client, server, tmp_path):
    with arrive(client, server, tmp_path) as guest:
        assert guest.fingerprint == server.fingerprint
        give_passwords(guest, "", server.password)
        guest.sees("I have a seat code")


@pytest.mark.parametrize(
    ("client", "key"), [("openssh", "ecdsa"), ("dropbear", "plain"), ("putty", "rsa")]
)
def test_a_client_logs_in_with_a_key_and_leaves(client, key, server, keys, tmp_path):
    with arrive(client, server, tmp_path, keys / key) as guest:
        leave(guest)


def test_a_restricted_key_is_refused_a_terminal(server, keys, tmp_path):
    with arrive("openssh", server, tmp_path, keys / "restricted") as guest:
        guest.until(lambda: b"PTY allocation request failed" in guest.received)


@pytest.mark.parametrize(("client", "key"), [("openssh", "forced"), ("putty", "expired")])
def test_a_skipped_key_is_asked_for_the_password(client, key, server, keys, tmp_path):
    with arrive(client, server, tmp_path, keys / key) as guest:
        guest.sees("password:")


@pytest.mark.parametrize(
    ("kind", "digest"),
    [
        ("ecdsa-sha2-nistp256", "sha256"),
        ("ssh-rsa", "md5"),
    ],
)
def test_an_older_client_logs_in_and_shows_a_fingerprint_that_the_host_was_given(
    kind, digest, server, keys, tmp_path
):
    options = f"-oHostKeyAlgorithms={kind}", f"-oFingerprintHash={digest}"
    with arrive("openssh", server, tmp_path, keys / "plain", options) as guest:
        assert guest.fingerprint != server.fingerprint
        assert guest.fingerprint in re.findall(FINGERPRINT, server.said)
        leave(guest)


def test_a_command_is_refused(server, keys, tmp_path):
    command = [*ssh_command(server.port, tmp_path, keys / "plain"), "127.0.0.1", "id"]
    done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert (done.returncode, done.stdout) == (1, "")
    assert "only plays Bug Party" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "term"),
    [("-T 127.0.0.1", "xterm"), ("127.0.0.1", "dumb"), ("-t 127.0.0.1 plain", "xterm")],
)
def test_each_way_to_ask_for_lines_plays_and_gets_no_escapes(arguments, term, server, tmp_path):
    ssh = ssh_command(server.port, tmp_path)
    with Terminal(*arguments.split(), command=ssh, env={"TERM": term}) as bo:
        give_passwords(bo, server.password)
        bo.sees("Start a new table")
        bo.send(b"1\rBox\x7f\r\r1\r\r")
        bo.sees("Bo spun")
        bo.send(b"q\r")
        assert (bo.ends(), b"\x1b" in bo.received) == (0, False)
        bo.sees("Your seat code is")


def test_behind_an_existing_sshd_with_force_command(server, tmp_path):
    hop = [*ssh_command(server.port, tmp_path), "-tt", "-e", "none", "guest@127.0.0.1"]
    forced = f"ForceCommand {shlex.join(hop)}", "DisableForwarding yes"
    with (
        sshd(tmp_path, *forced) as ssh,
        Terminal("-t", "127.0.0.1", "id", command=ssh, env=at_home(tmp_path)) as guest,
    ):
        give_passwords(guest, server.password)
        leave(guest)
        assert b"uid=" not in guest.received


def test_the_host_is_given_two_fingerprints_for_each_of_the_three_keys(server):
    assert len(set(re.findall(FINGERPRINT, server.said))) == 6


async def test_dropbear_logs_in_when_its_guess_at_the_host_key_is_wrong(
    keys, tmp_path, monkeypatch
):
    """A Dropbear without Ed25519 guesses ECDSA. Reversing the server's keys has that effect."""
    real = credentials.host_keys
    monkeypatch.setattr(credentials, "host_keys", lambda folder: real(folder)[::-1])
    async with server_with(tmp_path, [(keys / "plain.pub").read_text()]) as (_, port):
        command = [*dropbear_command(port, tmp_path, keys / "plain"), "-y", "127.0.0.1", "true"]
        done = await asyncio.to_thread(
            subprocess.run,
            command,
            env=environment(**at_home(tmp_path)),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
        )
    assert "only plays Bug Party" in done.stderr
