"""Letting everyone finish, at a table."""

import asyncio

import pytest

from bugparty_tui import IllegalAction, Player, StaleAction, new_game
from bugparty_tui.table.actions import Finish, PlayAgain
from bugparty_tui.table.commands import FINISH, PLAY_AGAIN
from bugparty_tui.table.narration import spoken_prompt
from bugparty_tui.table.scenes import picture_prompt_of
from tests.support.games import finished
from tests.support.tables import Person, move, table_for


async def test_anybody_seated_lets_the_others_finish_and_it_is_offered_once():
    table = table_for(finished("caterpillar"))
    winner, watcher = table.session.winner, Person(table)
    mia, dad = Person(table, "Mia"), Person(table, "Dad")
    assert (mia.view.answers, watcher.view.answers) == ([PLAY_AGAIN, FINISH], [])
    assert "let everyone finish" in str(spoken_prompt(mia.view, None))
    with pytest.raises(IllegalAction, match="watching"):
        await watcher.act(Finish())
    at_once = await asyncio.gather(mia.act(Finish()), dad.act(Finish()), return_exceptions=True)
    assert [type(outcome) for outcome in at_once] == [type(None), StaleAction]
    assert "The others play on" in str(watcher.updates[-1].told()[0])
    with pytest.raises(StaleAction):
        await dad.act(PlayAgain())
    table.ending_seconds = 0
    while not table.session.over:
        await move(mia, dad)
    assert (table.session.winner, mia.view.answers) == (winner, [PLAY_AGAIN])


async def test_a_child_needs_no_adult_for_it_but_cannot_cut_the_ending_short():
    players = Player("Mia", 4), Player("Robot", computer="random", portrait="robot-tall")
    table = table_for(new_game("caterpillar", players, seed=1, board="little"))
    table.ending_seconds = 60
    mia = Person(table, "Mia")
    while not table.session.over:
        await mia.move()
        await mia.settled()
    assert FINISH not in mia.view.offers
    with pytest.raises(IllegalAction, match="Enjoy the ending"):
        await mia.act(Finish())
    mia = Person(table_for(table.session), "Mia")
    assert (mia.is_locked, table.session.winner) == (True, 0)
    portrait, sign = picture_prompt_of(mia.view)
    assert (portrait, sign.parts) == ("robot-tall", ("butterfly",))
    await mia.act(Finish())
    await mia.settled()
    assert table.session.position.butterflies == (0, 1)


async def test_a_party_has_nobody_to_finish():
    mia = Person(table_for(finished("ladybug")), "Mia")
    assert mia.view.answers == [PLAY_AGAIN]
    with pytest.raises(StaleAction):
        await mia.act(Finish())
