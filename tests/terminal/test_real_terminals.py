"""The real program in a shell, in tmux, in xterm and on a slow link."""

import os
import shlex
import shutil
import signal
import subprocess
import tempfile
import time

import pytest

from bugparty_tui import new_game
from tests.support.games import finished, midway
from tests.support.platforms import posix_only
from tests.support.processes import BUGPARTY, Terminal, environment, wait_for

pytestmark = [pytest.mark.slow, posix_only("there are no pseudo-terminals")]

PROMPT = "ready>"
RESUME = shlex.join([*BUGPARTY, "resume", "game"])


def needs(*programs):
    missing = [program for program in programs if not shutil.which(program)]
    return pytest.mark.skipif(bool(missing), reason=f"Not installed: {', '.join(missing)}")


@needs("bash")
def test_a_stopped_game_gives_the_terminal_back_and_is_redrawn_by_fg(path):
    midway("ladybug", path).close()
    env = {"PS1": PROMPT, "HISTFILE": "", "LANG": None, "LC_CTYPE": "C.UTF-8"}
    with Terminal(command=["bash", "--norc"], env=env) as terminal:
        terminal.send(f"{RESUME}\r")
        terminal.sees("Quit")
        terminal.read(0.3)
        table = terminal.text
        assert "▄" in table, "UTF-8 is recognised without a full locale"
        os.killpg(os.tcgetpgrp(terminal.child.child_fd), signal.SIGTSTP)
        terminal.sees("Stopped")
        assert b"\x1b[?1000l" in terminal.received
        assert not terminal.screen.cursor.hidden
        terminal.send("bg; sleep 0.3; echo $((6 * 7))\r")
        terminal.sees("42")
        terminal.send("fg\r")
        terminal.until(lambda: terminal.text == table)
        terminal.act(path, "u")
        terminal.press("q")
        terminal.sees("Your game is saved")


class SlowLink(Terminal):
    """The program's output is taken at once, as by a network's buffers, and drawn slowly."""

    BYTES_A_SECOND = 32_000

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self._on_the_way, self._drawn_at = bytearray(), time.monotonic()

    def feed(self, data):
        self._on_the_way += data

    def read(self, seconds):
        super().read(seconds)
        now = time.monotonic()
        count, self._drawn_at = int((now - self._drawn_at) * self.BYTES_A_SECOND), now
        super().feed(bytes(self._on_the_way[:count]))
        del self._on_the_way[:count]


def test_quitting_in_an_animation_on_a_slow_link_leaves_nothing_for_the_shell(path):
    with finished("ladybug", path) as session:
        last = session.undo().choice
    script = f'{RESUME}; echo {shlex.quote(PROMPT)}; read -r line; echo "[$line]"; sleep 9'
    with SlowLink("-c", script, command=["sh"], env={"COLORTERM": "truecolor"}) as terminal:
        terminal.sees("Quit")
        terminal.send(str(last))
        terminal.until(lambda: terminal.received.count(b"\x1b[6n") >= 6)
        terminal.send("q")
        terminal.sees(PROMPT)
        terminal.send("end\r")
        terminal.sees("end]")
        assert terminal.shows("[end]")


@needs("tmux")
def test_names_are_whole_in_tmux(path):
    names = ["सीता", "Mia❤️", "علی\u200cرض\u0627"]
    new_game("ladybug", names, seed=7, path=path, ant_chance="0.999").close()
    with tempfile.TemporaryDirectory() as folder:  # A socket's path must be short.

        def tmux(*words):
            command = ["tmux", "-u", "-f", os.devnull, "-S", f"{folder}/tmux", *words]
            done = subprocess.run(command, env=environment(), capture_output=True, check=True)
            return done.stdout.decode().replace("\u200c", "")

        def sees(text):
            def pane():
                return tmux("capture-pane", "-p")

            wait_for(lambda: text.replace("\u200c", "") in pane(), pane, timeout=15)

        tmux("new-session", "-d", "-x", "80", "-y", "24", RESUME)
        try:
            for name in names:
                sees(f"{name}: press Space")
                sees(f"  {name}")
                tmux("send-keys", "Space")
                sees(f"{name} spun")
        finally:
            tmux("kill-server")


@needs("xvfb-run", "xterm", "script")
def test_an_xterm_with_wide_symbols_gets_outlines(path, tmp_path):
    midway("ladybug", path).close()
    record, pid = tmp_path / "record", tmp_path / "pid"
    program = ["script", "-qfc", f"echo $$ > {pid}; exec {RESUME}", str(record)]
    xterm = ["xvfb-run", "-a", "xterm", "-u8", "-cjk_width", "-geometry", "80x24", "-e", *program]

    def repainted():
        """What was sent after a repaint that is asked for now."""
        before = record.stat().st_size
        os.kill(int(pid.read_text()), signal.SIGWINCH)
        wait_for(lambda: b"saved" in record.read_bytes()[before:])
        return record.read_bytes()[before:].decode(errors="replace")

    with subprocess.Popen(xterm, env=environment(), stderr=subprocess.DEVNULL):
        wait_for(lambda: record.exists() and b"saved" in record.read_bytes())
        try:
            repainted()  # By its end, the terminal's answers have been read.
            wait_for(lambda: repainted().isascii(), timeout=10)
        finally:
            os.kill(int(pid.read_text()), signal.SIGTERM)
