"""The real program behind a real OpenSSH server."""

import os
import random
import re
import shlex
import signal

import pytest

from tests.support.games import midway
from tests.support.openssh import sshd
from tests.support.platforms import posix_only
from tests.support.processes import BUGPARTY, IN_OUTLINES, Terminal, is_running, revision, wait_for

pytestmark = [pytest.mark.slow, posix_only("it needs OpenSSH's server and pseudo-terminals")]

PROMISED_SECONDS = 2


@pytest.fixture(scope="module")
def ssh(tmp_path_factory):
    with sshd(tmp_path_factory.mktemp("sshd")) as command:
        yield command


@pytest.fixture
def remote(ssh, tmp_path):
    def connect(*arguments, term="xterm-256color", before=":", flag="-t"):
        places = [
            f"{name}={os.environ[name]}" for name in os.environ if name.startswith("BUGPARTY_")
        ]
        program = shlex.join(
            ["env", "-u", "LC_ALL", "LANG=C.UTF-8", *places, *BUGPARTY, *arguments]
        )
        script = f"{before}; echo $$ > {tmp_path / 'pid'}; exec {program}"
        return Terminal(flag, "127.0.0.1", script, command=ssh, env={"TERM": term})

    return connect


@pytest.mark.parametrize("ending", ["dropped connection", "SIGTERM", "end of input"])
def test_the_process_ends_within_two_seconds_with_the_game_saved(ending, remote, path, tmp_path):
    before = "trap '' HUP" if ending == "end of input" else ":"
    with remote("play", "ladybug", "--name=game", before=before) as terminal:
        terminal.sees("press Space")
        pid = int((tmp_path / "pid").read_text())
        terminal.act(path, "space")  # It ends in the middle of the spin's animation.
        if ending.startswith("SIG"):
            os.kill(pid, getattr(signal, ending))
        else:
            terminal.child.kill(signal.SIGKILL)
        pause = {"pause": terminal.read} if ending.startswith("SIG") else {}
        wait_for(lambda: not is_running(pid), timeout=PROMISED_SECONDS, **pause)
        assert revision(path) == 1
        assert not re.search(rb"\x1b\[\?100[23]h", terminal.received), "mouse motion was on"
        if ending.startswith("SIG"):
            assert (terminal.ends(), terminal.restored) == (0, True)


@pytest.mark.parametrize("options", [{"term": "dumb"}, {"flag": "-T"}], ids=["dumb", "no terminal"])
def test_without_a_screen_a_message_points_to_plain(options, remote, saves):
    with remote("play", "ladybug", **options) as terminal:
        assert (terminal.ends(), saves.exists()) == (1, False)
        assert terminal.shows("--plain")


def test_abuse_neither_crashes_it_nor_plays_turns(remote, path):
    midway("ladybug", path).close()
    before, pick = revision(path), random.Random(1)
    with remote("resume", term=IN_OUTLINES) as terminal:
        terminal.sees("Quit")
        noise = pick.randbytes(3000).translate(None, b"\x03~")
        for data in (
            b"\xff\xfe\xc3",
            noise,
            b"\x1b[200~ 1\r2 u q\x1b[201~",
            b"1 2 3 4 5 6 7 8 \r" * 40,
        ):
            terminal.send(data)
            terminal.read(0.6)
        for _ in range(30):
            terminal.child.setwinsize(pick.randint(1, 60), pick.randint(1, 200))
            terminal.read(0.004)
        terminal.reshape(1, 1)
        terminal.until(lambda: terminal.text == "P")
        terminal.press("space")
        terminal.reshape(80, 24)
        terminal.sees("Quit")
        assert revision(path) == before
        for _ in range(40):  # A held key. A busy machine may pause long enough for one more press.
            terminal.send(b" ")
            terminal.read(0.02)
        assert 1 <= revision(path) - before <= 3
        terminal.read(0.2)
        terminal.press("q")
        assert terminal.ends() == 0
