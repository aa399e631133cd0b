"""No device's voice can hold up a table."""

import asyncio

import pytest

from bugparty_tui import Player, new_game
from bugparty_tui.table import computers
from bugparty_tui.table.actions import GiveUpSeat
from bugparty_tui.table.computers import Voices
from tests.support.tables import Person, settle, table_for, until

FOR_EVER = 3600


@pytest.fixture
def table():
    table = table_for(
        new_game("caterpillar", [Player("Robot", computer="casual"), "Ann", "Bo"], seed=7)
    )
    table.patience = FOR_EVER
    return table


def speaking(table, name=None):
    person = Person(table, name)
    person.narrate(is_narrating=True)
    return person


async def test_a_watchers_voice_is_not_waited_for(table):
    speaking(table)
    bo = Person(table, "Bo")
    await until(lambda: bo.view.revision)


@pytest.mark.parametrize("how", ["hides the page", "gives up the seat"])
async def test_the_wait_ends_when_a_speaker(table, how):
    ann, bo = speaking(table, "Ann"), Person(table, "Bo")
    await settle()
    assert (bo.view.revision, table._writing.locked()) == (0, False)
    if how == "hides the page":
        ann.look_away(away=True)
    else:
        await ann.act(GiveUpSeat(1))
    await until(lambda: bo.view.revision)


async def test_a_voice_that_never_ends_is_given_up_on_for_a_while(table, clock):
    waits = Voices()

    async def is_waited_for(person):
        waiting = asyncio.create_task(waits.let_finish([person], FOR_EVER))
        await settle()
        return waiting.cancel()

    ann = speaking(table, "Ann")
    for _ in range(computers.OVERRUNS_AT_ONCE):
        assert await is_waited_for(ann)
        await waits.let_finish([ann], 0)
    ann.leave()
    ann_again = speaking(table, "Ann")
    assert not await is_waited_for(ann_again)
    assert await is_waited_for(speaking(table, "Bo"))
    clock.now += computers.OVERRUN_EVERY + 1
    assert await is_waited_for(ann_again)
    await table.close()
