"""What the forms remember, where the cursor rests, and the smallest windows."""

import re

import pytest
from textual.widgets import OptionList

from bugparty_tui import Player
from bugparty_tui.draw.look import Look
from tests.support.games import GAMES, MOST_PLAYERS, midway, played_at
from tests.support.wired import FULL, wired

COLOURS = ("blue", "green", "yellow", "red", None, None)
SIX = tuple(Player(name, 30, colour) for name, colour in zip("ABCDEF", COLOURS, strict=True))


@pytest.mark.slow
async def test_a_change_in_one_control_leaves_those_beside_it_on_show(saves):
    async with wired(saves, family=SIX) as terminal:
        await terminal.press("2", "down", "e")
        for key in ["x", "tab", "9", "tab", "tab"]:
            await terminal.press(key)
            assert re.search(r"blue +▼", terminal.text), terminal.text


def under_cursor(terminal):
    cursor = terminal.screen.cursor
    return "".join(cell.data for cell in terminal.cells()[cursor.y][cursor.x :])


@pytest.mark.slow
async def test_the_cursor_rests_on_the_focused_control(saves):
    for age, name in enumerate(["first", "second"]):
        midway("ladybug", saves / f"{name}.jsonl").close()
        played_at(saves / f"{name}.jsonl", 1e9 - age)
    steps = [
        (["x"], "►first"),
        (["s", "down"], "[ ] Colour-blind"),
        (["m", "2"], "►Start"),
        (["down"], "►1 Player 1"),
        (["right"], "►2 Player 2"),
        (["down", "down"], "standard"),
        (["enter", "down"], "little"),
        (["enter", "m", "right"], "►second"),
        (["e", "end", "left", "left"], "nd"),
    ]
    async with wired(saves) as terminal:
        for keys, words in steps:
            await terminal.press(*keys)
            assert under_cursor(terminal).lstrip().startswith(words), terminal.text
            assert terminal.screen.cursor.hidden == (words != "nd")


@pytest.mark.parametrize("game", GAMES)
async def test_the_cursor_rests_on_the_highlighted_choice(game, path):
    session = midway(game, path)
    async with wired(path.parent, session) as terminal:
        for number in session.game.numbered(session.position):
            assert under_cursor(terminal).startswith(str(number))
            await terminal.press("right")
        await terminal.press("u")
        assert "press Space" in under_cursor(terminal)


@pytest.mark.slow
@pytest.mark.parametrize("key", ["m", "escape", "backspace"])
async def test_going_back_from_an_open_list_closes_only_the_list(key, saves):
    async with wired(saves) as terminal:
        await terminal.press("2", "up", "up", "enter", "down")
        assert terminal.shows("orchard")
        await terminal.press(key)
        assert (terminal.shows("orchard"), terminal.shows("standard")) == (False, True)


@pytest.mark.sampled
@pytest.mark.slow
@pytest.mark.parametrize("look", [FULL, Look(0, unicode=False)], ids=["pixels", "ascii"])
@pytest.mark.parametrize("size", [(40, 16), (46, 18), (40, 20), (80, 24)], ids=str)
@pytest.mark.parametrize("keys", ["1", "2", "2 down e", "s", "e"])
async def test_every_control_of_every_form_can_be_seen(keys, size, look, path):
    midway("ladybug", path, MOST_PLAYERS["ladybug"]).close()
    async with wired(path.parent, size=size, look=look, family=SIX) as terminal:
        await terminal.press(*keys.split())
        page = terminal.app.screen

        def is_in_sight(control):
            corners = control.region.offset, control.region.bottom_right_inclusive
            found = [page.get_widget_at(*corner)[0] for corner in corners]
            return all(control in widget.ancestors_with_self for widget in found)

        assert len(page.focus_chain) >= 3
        for _ in page.focus_chain:
            await terminal.press("tab")
            assert is_in_sight(page.focused), terminal.text
            if page.focused.query(OptionList):
                await terminal.press("enter")
                assert is_in_sight(page.focused), terminal.text
                await terminal.press("enter")
