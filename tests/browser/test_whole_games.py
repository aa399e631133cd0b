"""A tablet, a phone and the real program in a terminal play each game to its end."""

import re
from contextlib import ExitStack

import pytest

from bugparty_tui import computer_choice, new_game, read_game
from tests.browser.devices import PHONE, TABLET
from tests.support.processes import Terminal

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="module")]

PLAYERS = ["Mia", "Gran", "Dad"]
SHORT_GAMES = {"ladybug": 7, "caterpillar": 15}
"""Their seeds."""
RELOAD_AT, KILL_AT, UNDO_AT = 4, 8, 12


def resume(path):
    return Terminal("resume", path, "--host", "127.0.0.1", size=(120, 30))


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


@pytest.mark.sampled(cases=1)
@pytest.mark.parametrize("game", SHORT_GAMES)
async def test_a_game_through_a_reload_a_killed_host_and_a_refused_undo(devices, path, game):
    new_game(game, PLAYERS, seed=SHORT_GAMES[game], path=path).close()
    expected = new_game(game, PLAYERS, seed=SHORT_GAMES[game])
    with ExitStack() as terminals:
        terminal = terminals.enter_context(resume(path))
        link = invite(terminal)
        tablet, phone = await devices.open(link, TABLET), await devices.open(link, PHONE)
        await tablet.sit("Mia")
        await phone.sit("Gran")
        by_name = {"Mia": tablet, "Gran": phone}

        while not expected.over:
            if expected.revision == RELOAD_AT:
                await tablet.page.reload()
                await phone.turn_into(PHONE.turned)
                await tablet.is_seated()
            elif expected.revision == KILL_AT:
                terminal.child.kill(9)
                terminal.ends()
                await phone.expect("#offline").to_have_text("Finding the game again…")
                terminal = terminals.enter_context(resume(path))
                terminal.sees("The link is open again.")
                for device in tablet, phone:
                    await device.expect("#offline").to_be_empty()
                    await device.expect("#cards .note").to_have_count(0)
            elif expected.revision == UNDO_AT:
                await phone.tap("Undo")
                await tablet.tap("Yes")
                terminal.sees("Gran asks to take back a move.")
                terminal.press("n")
                await phone.expect("#table-notice").to_contain_text("The host said no")
                await phone.expect("#prompt.question").to_have_count(0)

            choice = computer_choice(expected, "casual")
            if device := by_name.get(expected.game.players[expected.position.seat].name):
                await device.play(expected, choice)
            else:
                terminal.read(0.01)
                terminal.act(path, key_for(expected, choice))
            expected.play(choice)
            for device in tablet, phone:
                await device.reaches(expected.revision)
            terminal.read(0.001)

        result = str(expected.box.wording(expected.game).result(expected.position))
        for device in tablet, phone:
            await device.expect("#prompt-text").to_have_text(result)
        terminal.sees("play again")
        saved = read_game(path)
        assert (saved.position, saved.revision) == (expected.position, expected.revision)
