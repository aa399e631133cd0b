"""The real `bugparty serve`, visited by the real OpenSSH client."""

import re
import signal
from contextlib import ExitStack

import pytest

from bugparty_tui import computer_choice, open_game, read_game
from tests.support.emulator import click_bytes
from tests.support.games import good_key
from tests.support.guests import ServerProcess
from tests.support.openssh import new_key, ssh_command
from tests.support.processes import IN_OUTLINES, Terminal, revision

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
            terminal = stack.enter_context(
                Terminal("127.0.0.1", command=command, env={"TERM": IN_OUTLINES})
            )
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
