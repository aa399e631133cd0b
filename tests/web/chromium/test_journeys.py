"""A terminal, a browser and a guest in lines play a game and a rematch, and the host is killed."""

import asyncio
import re
from contextlib import AsyncExitStack, ExitStack

import pytest

from bugparty_tui import computer_choice, new_game, open_game, read_game
from bugparty_tui.storage.settings import Settings, SettingsFile, default_settings_path
from tests.support.guests import SSH_SAYS, Party, ServerProcess, sit
from tests.support.processes import Terminal
from tests.support.wired import until
from tests.web.chromium.devices import TABLET
from tests.web.clients import LOOPBACK, free_port

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="session")]


ROUND = 6
"""Three players each draw and move."""


def invite(terminal):
    terminal.sees("Invite")
    terminal.press("i")
    terminal.sees("Only browsers on this computer")
    terminal.press("y")
    terminal.sees("Come and play!")
    terminal.sees("http://127.0.0.1:")
    link = re.search(r"http://\S+/t/[\w-]+/", terminal.text)[0]
    terminal.press("escape")
    return link


def key_for(session, choice):
    numbers = {value: number for number, value in session.game.numbered(session.position).items()}
    return str(numbers.get(choice, "space"))


async def play(save, players, tablet, stop_at=None):
    """`players` make a move for each seat. Returns the game as it was last saved."""
    session = read_game(save)
    while not session.over and session.revision != stop_at:
        await players[session.position.seat](session, computer_choice(session, "best"))
        await tablet.reaches(session.revision + 1)
        session = read_game(save)
    return session


def line_for(session, choice):
    return key_for(session, choice).replace("space", "")


def skip_to_the_last_round(game):
    """The moves are those that `play` would make."""
    trial, choices = read_game(game.path), []
    while not trial.over:
        choices.append(computer_choice(trial, "best"))
        trial.play(choices[-1])
    for choice in choices[:-ROUND]:
        game.play(choice)


async def test_at_home(devices, saves, path):
    with new_game(
        "caterpillar", ["Dad", "Mia", "Gran"], seed=15, path=path, board="little"
    ) as game:
        skip_to_the_last_round(game)
    SettingsFile(default_settings_path()).store(Settings(animation=False))
    with ExitStack() as stack:
        terminal = stack.enter_context(Terminal("resume", "--host", LOOPBACK, "--web-port", 0))
        link = invite(terminal)
        tablet = await devices.open(link, TABLET)
        await tablet.sit("Mia")
        lines = stack.enter_context(Terminal("join", link))
        lines.sees("j seats")
        lines.send(b"j\r")
        lines.sees("2 Play as Gran here")
        lines.send(b"2\r")
        await tablet.expect("#seat-list .tile.ask").to_contain_text("Gran")

        async def at_the_terminal(session, choice):
            terminal.press(key_for(session, choice))

        async def in_lines(session, choice):
            lines.read(0.01)
            lines.send(f"{line_for(session, choice)}\r".encode())

        players = at_the_terminal, tablet.play, in_lines
        ended = await play(path, players, tablet)
        lines.sees(str(ended.wording.result(ended.position)))
        terminal.child.kill(9)
        terminal.ends()
        lines.sees("Finding the game again")
        terminal = stack.enter_context(Terminal("resume"))
        terminal.sees("The link is open again.")
        lines.until(lambda: "Game over" in lines.text.rpartition("Finding the game again")[2])
        await tablet.expect("#offline").to_be_empty()
        await tablet.expect("#cards .note").to_have_count(0)
        await tablet.tap("Play again")
        await tablet.reaches(0)
        terminal.sees("Dad: press Space")
        rematch = await play(saves / "caterpillar-1.jsonl", players, tablet, stop_at=ROUND)
        assert read_game(path).over and rematch.position.turn > len(players) - 1

        terminal.press("m")
        await tablet.expect("#offline").to_contain_text("The game has been put away.")
        lines.sees("The game has been put away.")
        terminal.sees("Album")
        await asyncio.sleep(1)  # The page has tried again, and found nothing listening.
        await tablet.expect("#offline").to_contain_text("The game has been put away.")
        terminal.press("enter")
        await tablet.expect("#offline").to_be_empty()
        terminal.press("i", "w", "y")
        await tablet.expect("#waiting").to_contain_text("The invitation has been withdrawn.")
        assert lines.ends() == 0 and lines.shows("withdrawn")


class Served(Party):
    """The real `bugparty serve`, in place of a server in this process."""

    def __init__(self, stack, saves, ports):
        server = stack.enter_context(ServerProcess(saves, *ports))
        super().__init__(server, server.port, saves / "hosted", stack)


async def test_through_serve(devices, saves):
    ports = "--port", free_port(), "--web-port", free_port()
    async with AsyncExitStack() as stack:
        host = Served(stack, saves, ports)
        lines = await host.talk()
        lines.says("2")
        await sit(lines, "Gran")
        await lines.picks("Board")
        await lines.picks("little: short")
        tablet = await devices.open(re.search(r"http://\S+/t/\S+/", lines.text)[0], TABLET)
        await tablet.tap("pig")
        terminal = await host.visit()
        await terminal.click("Join table")
        await terminal.sit("Dad")
        await tablet.tap("Start the game")
        await terminal.sees("Waiting for Gran.")
        await tablet.is_seated()

        async def at_the_terminal(session, choice):
            await terminal.press(key_for(session, choice))

        async def in_lines(session, choice):
            lines.says(line_for(session, choice))

        players = in_lines, tablet.play, at_the_terminal
        before = await play(host.folder / "table-1.jsonl", players, tablet, stop_at=ROUND + 1)
        host.server.kill()
        await until(lambda: terminal.gone and lines.gone)
        terminal.feed(SSH_SAYS)
        code_in_lines = re.search(r"\d{4}-\d{4}", "\n".join(lines.text.split("\n")[-20:]))[0]
        code_on_screen = terminal.code
        with open_game(host.folder / "table-1.jsonl") as game:
            assert game.position == before.position
            skip_to_the_last_round(game)

        host = Served(stack, saves, ports)
        terminal, lines = await host.visit(), await host.talk()
        await terminal.gives_code(code_on_screen)
        await lines.picks("I have a seat code")
        lines.says(code_in_lines)
        await tablet.expect("#offline").to_be_empty()
        await tablet.expect("#cards .note").to_have_count(0)
        await tablet.reaches(game.revision)
        await play(host.folder / "table-1.jsonl", players, tablet)
        await tablet.tap("Play again")
        await terminal.sees("Table 2")
        await lines.hears("Pig has started the next game.")
        await tablet.reaches(0)
        await tablet.expect("#cards .note").to_have_count(0)
        rematch = await play(host.folder / "table-2.jsonl", players, tablet, stop_at=ROUND)
        assert rematch.position.turn > len(players) - 1
