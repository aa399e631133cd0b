"""The real `bugparty serve`, visited by the real OpenSSH client."""

import re
import shlex
import signal
import subprocess
from contextlib import ExitStack

import pytest

from bugparty_tui import computer_choice, open_game, read_game
from tests.support.emulator import click_bytes
from tests.support.games import good_key
from tests.support.guests import ServerProcess
from tests.support.openssh import new_key, ssh_command, sshd
from tests.support.processes import Terminal, revision

pytestmark = pytest.mark.slow


def choose(terminal, text):
    terminal.sees(text)
    terminal.read(0.35)
    terminal.send(click_bytes(*terminal.find(text)))


def give_password(terminal, password):
    terminal.sees("password:")
    terminal.send(f"{password}\r".encode())


def test_a_whole_game_through_a_drop_a_server_kill_and_two_undos(saves, tmp_path):
    key, path = new_key(tmp_path / "key"), saves / "hosted" / "table-1.jsonl"
    flags = "--authorized-keys", f"{key}.pub", "--with-password"
    with ExitStack() as stack:

        def visit(key=None):
            command = ssh_command(server.port, tmp_path, key)
            terminal = stack.enter_context(Terminal("127.0.0.1", command=command))
            if not key:
                give_password(terminal, server.password)
            terminal.sees("I have a seat code")
            return terminal

        def move():
            session = read_game(path)
            for terminal in (ann, bo):
                terminal.read(0.01)
            (ann, bo)[session.position.seat].act(path, good_key(session))

        def bo_comes_back():
            terminal = visit()
            choose(terminal, "I have a seat code")
            terminal.sees("Type your seat code")
            terminal.press(code, "enter")
            terminal.sees("saved")
            return terminal

        server = stack.enter_context(ServerProcess(saves, *flags))
        ann, bo = visit(key), visit()
        ann.press("1")
        ann.sees("Type your name")
        ann.press("Ann", "enter")
        choose(bo, "Join table 1")
        bo.sees("Type your name")
        bo.press("Bo", "enter")
        ann.sees("Bo")
        ann.press("enter")
        bo.sees("Waiting for Ann.")
        code = re.search(r"\d{4}-\d{4}", bo.text)[0]
        move()
        ann.press("u")
        bo.sees("Ann asks")
        bo.press("n")
        ann.sees("Bo said no")

        bo.child.kill(signal.SIGKILL)
        ann.sees(" away")
        bo = bo_comes_back()
        move()

        server.kill()
        server.wait()
        assert (ann.ends(), revision(path)) == (255, 2)
        with open_game(path) as session:  # So that only the last few moves are left.
            while not session.over:
                session.play(computer_choice(session, "best"))
            session.undo()
        before, server = server, stack.enter_context(ServerProcess(saves, *flags))
        assert (server.password, server.fingerprint) == (before.password, before.fingerprint)
        ann, bo = visit(key), bo_comes_back()
        ann.press("enter")
        ann.sees("saved")
        ann.press("u")
        bo.sees("Ann asks")
        bo.press("y")
        ann.until(lambda: read_game(path).take_backs == 2)
        while not read_game(path).over:
            move()
        for terminal in (ann, bo):
            terminal.sees("Press a to play again.")
        ann.press("q")
        assert (ann.ends(), ann.restored) == (0, True)
        server.terminate()
        bo.sees("The server is stopping.")
        assert (server.wait(), bo.restored) == (0, True)


def test_the_printed_fingerprint_is_the_one_that_ssh_sees_and_commands_are_refused(saves, tmp_path):
    key = new_key(tmp_path / "key")
    with ServerProcess(saves, "--authorized-keys", f"{key}.pub") as server:
        assert server.password is None
        command = [*ssh_command(server.port, tmp_path, key), "-v", "127.0.0.1", "id"]
        done = subprocess.run(command, capture_output=True, text=True, stdin=subprocess.DEVNULL)
    assert (done.returncode, done.stdout) == (1, "")
    assert server.fingerprint in done.stderr
    assert "only plays Bug Party" in done.stderr


def test_each_way_to_ask_for_lines_plays_and_gets_no_escapes(saves, tmp_path):
    key = new_key(tmp_path / "key")
    ways = [("-T 127.0.0.1", "xterm"), ("127.0.0.1", "dumb"), ("-t 127.0.0.1 plain", "xterm")]
    with ServerProcess(saves, "--authorized-keys", f"{key}.pub") as server:
        ssh = ssh_command(server.port, tmp_path, key)
        for arguments, term in ways:
            with Terminal(*arguments.split(), command=ssh, env={"TERM": term}) as bo:
                bo.sees("Start a new table")
                bo.send(b"1\rBox\x7f\r\r1\r\r")
                bo.sees("Bo spun")
                bo.send(b"q\r")
                assert (bo.ends(), b"\x1b" in bo.received) == (0, False)
                bo.sees("Your seat code is")


def test_behind_an_existing_sshd_with_force_command(saves, tmp_path):
    with ServerProcess(saves) as server:
        hop = [*ssh_command(server.port, tmp_path), "-tt", "-e", "none", "guest@127.0.0.1"]
        forced = f"ForceCommand {shlex.join(hop)}", "DisableForwarding yes"
        with (
            sshd(tmp_path, *forced) as ssh,
            Terminal("-t", "127.0.0.1", "id", command=ssh) as guest,
        ):
            give_password(guest, server.password)
            guest.sees("Bug Party lobby")
            guest.press("q")
            assert guest.ends() == 0
            assert b"uid=" not in guest.received
