"""The timeline and a replay."""

import pytest

from bugparty_tui import read_game
from tests.support.games import finished, midway
from tests.support.wired import wired


async def test_enter_starts_and_stops_a_replay_which_has_no_figures_while_the_meter_is_off(path):
    finished("ladybug", path).close()
    async with wired(path.parent, read_game(path)) as terminal:
        await terminal.press("enter")
        assert terminal.shows("Space Stop")
        await terminal.press("enter")
        assert terminal.shows("Space Play")
        await terminal.press("end")
        assert terminal.shows("Story")
        assert not any(map(terminal.shows, ("%", "Chance to win", "Luckiest", "Best")))


async def test_carrying_on_from_the_timeline_keeps_the_later_line(path):
    session = finished("caterpillar", path)
    ending = session.position
    async with wired(path.parent, session) as terminal:
        await terminal.press("t", "home", "right", "right", "right", "left", "enter")
        assert session.history.cursor == 2
        while len(session.lines()) == 1:
            await terminal.press("left", "space")
        await terminal.press("t", "down")
        assert terminal.shows("line 1 of 2")
        await terminal.press("enter")
    assert read_game(path).position == ending


@pytest.mark.slow
@pytest.mark.usefixtures("quick_computers")
async def test_a_replay_plays_through_with_its_graph_and_never_writes(path):
    with finished("ladybug", path) as played:
        saved, actions = path.read_bytes(), played.history.cursor
        async with wired(path.parent, read_game(path), meter=True) as terminal:
            await terminal.sees("─ Chance to win ─")
            await terminal.press("f")
            assert terminal.shows("The luckiest moment!")
            await terminal.press("b")
            assert terminal.shows("The best choice made!")
            x, y = terminal.find("─+●|─+[FB]")
            await terminal.click((x, y))
            assert terminal.shows("move 0 of")
            await terminal.press("u", "space")
            await terminal.sees(f"move {actions} of {actions}")
    assert path.read_bytes() == saved


async def test_the_tally_of_take_backs_is_in_the_timeline_and_not_at_the_table(path):
    async with wired(path.parent, midway("ladybug", path)) as terminal:
        await terminal.press("u", "u")
        assert terminal.lines[0].endswith("  saved  ")
        await terminal.press("t")
        assert "2 take-backs" in terminal.lines[0]
