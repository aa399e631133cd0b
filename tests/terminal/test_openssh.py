"""The real program behind a real OpenSSH server."""

import os
import random
import re
import shlex
import signal
import subprocess

import pytest

from bugparty_tui import read_game
from tests.support.games import good_key, midway
from tests.support.openssh import sshd
from tests.support.platforms import posix_only
from tests.support.processes import BUGPARTY, Terminal, is_running, revision, wait_for

pytestmark = [pytest.mark.slow, posix_only("it needs OpenSSH's server and pseudo-terminals")]

PROMISED_SECONDS = 2


@pytest.fixture(scope="module")
def ssh(tmp_path_factory):
    with sshd(tmp_path_factory.mktemp("sshd")) as command:
        yield command


@pytest.fixture
def remote(ssh, tmp_path):
    def connect(*arguments, term="xterm-256color", env=("LANG=C.UTF-8",), before=":", flag="-t"):
        places = [f"{name}={os.environ[name]}" for name in ("BUGPARTY_SAVES", "BUGPARTY_SETTINGS")]
        program = shlex.join(
            ["env", "-u", "LANG", "-u", "LC_ALL", *places, *env, *BUGPARTY, *arguments]
        )
        script = f"{before}; echo $$ > {tmp_path / 'pid'}; exec {program}"
        return Terminal(flag, "127.0.0.1", script, command=ssh, env={"TERM": term})

    return connect


@pytest.mark.parametrize(
    "ending", ["dropped connection", "closed window", "SIGHUP", "SIGTERM", "end of input"]
)
def test_the_process_ends_within_two_seconds_with_the_game_saved(ending, remote, path, tmp_path):
    before = "trap '' HUP" if ending == "end of input" else ":"
    with remote("play", "ladybug", "--name=game", before=before) as terminal:
        terminal.sees("press Space")
        pid = int((tmp_path / "pid").read_text())
        terminal.act(path, "space")  # It ends in the middle of the spin's animation.
        if ending.startswith("SIG"):
            os.kill(pid, getattr(signal, ending))
        elif ending == "closed window":
            terminal.child.ptyproc.fileobj.close()
        else:
            terminal.child.kill(signal.SIGKILL)
        pause = {"pause": terminal.read} if ending.startswith("SIG") else {}
        wait_for(lambda: not is_running(pid), timeout=PROMISED_SECONDS, **pause)
        assert revision(path) == 1
        assert not re.search(rb"\x1b\[\?100[23]h", terminal.received), "mouse motion was on"
        if ending.startswith("SIG"):
            assert (terminal.ends(), terminal.restored) == (0, True)


@pytest.mark.sampled
@pytest.mark.parametrize("utf8", [True, False], ids=["utf8", "C"])
@pytest.mark.parametrize("colorterm", [True, False], ids=["COLORTERM", "plain"])
@pytest.mark.parametrize(
    "term", ["xterm-256color", "xterm", "screen", "tmux-256color", "linux", "vt100"]
)
def test_every_terminal_is_playable_and_legible(term, colorterm, utf8, remote, path):
    session = midway("ladybug" if colorterm else "caterpillar", path)
    session.close()
    env = ["LANG=C.UTF-8" if utf8 else "LANG=C", *(["COLORTERM=truecolor"] if colorterm else [])]
    with remote("resume", term=term, env=env) as terminal:
        terminal.sees("Quit")
        terminal.sees(str(session.wording.ask(session.position)))
        terminal.read(0.2)  # The rest of the first paint.
        board = "\n".join(line[:56] for line in terminal.lines[1:-2])
        assert all(
            re.search(rf"[ \[>►]{n}[ \]<◄]", board) for n in session.game.numbered(session.position)
        )
        cells = [cell for row in terminal.cells() for cell in row if cell.data.isalnum()]
        assert all(cell.fg != cell.bg or cell.fg == "default" for cell in cells)
        terminal.act(path, good_key(read_game(path)))
        terminal.press("q")
        assert terminal.ends() == 0
    sent = bytes(terminal.received)
    rich_colour = utf8 and term not in ("linux", "vt100") and (colorterm or term != "screen")
    assert bool(re.search(rb"48;[25];", sent)) == rich_colour
    assert bool(re.search(rb"[\[;][349]\d[;m]", sent)) == (term != "vt100")
    assert sent.isascii() == (not utf8 or term == "vt100")
    assert not re.search("[\u2581-\u2583\u2585-\u259f]|\x1b[()]0|\x0e|\x1b\\]", sent.decode())


@pytest.mark.parametrize("options", [{"term": "dumb"}, {"flag": "-T"}], ids=["dumb", "no terminal"])
def test_without_a_screen_a_message_points_to_plain(options, remote, saves):
    with remote("play", "ladybug", **options) as terminal:
        assert (terminal.ends(), saves.exists()) == (1, False)
        assert terminal.shows("--plain")


def test_abuse_neither_crashes_it_nor_plays_turns(remote, path):
    midway("ladybug", path).close()
    before, pick = revision(path), random.Random(1)
    with remote("resume") as terminal:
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
        for _ in range(150):
            terminal.child.setwinsize(pick.randint(1, 60), pick.randint(1, 200))
            terminal.read(0.004)
        terminal.reshape(1, 1)
        terminal.until(lambda: terminal.text == "P")
        terminal.press("space")
        terminal.reshape(80, 24)
        terminal.sees("Quit")
        assert revision(path) == before
        for _ in range(60):  # A held key. A busy machine may pause long enough for one more press.
            terminal.send(b" ")
            terminal.read(0.02)
        assert 1 <= revision(path) - before <= 3
        terminal.read(0.2)
        terminal.press("q")
        assert terminal.ends() == 0


def test_plain_works_through_ssh_without_a_terminal(ssh, saves):
    command = shlex.join([*BUGPARTY, "play", "ladybug", "--plain", "--saves", str(saves)])
    done = subprocess.run([*ssh, "-T", "127.0.0.1", command], input=b"\n", capture_output=True)
    assert (done.returncode, b"Player 1 spun" in done.stdout) == (0, True)
