"""What happens at a table while a line is on its way to the disk."""

import asyncio

import pytest

from bugparty_tui import Player, SaveError, StaleAction, new_game, open_game, read_game
from bugparty_tui.storage import disk
from bugparty_tui.table.actions import Pause, Play, Undo
from bugparty_tui.table.guest import Guest
from tests.support.games import state
from tests.support.tables import Person, answer, settle, table_for, until


@pytest.fixture
async def table(path):
    table = table_for(new_game("ladybug", ["Ann", "Bo"], seed=7, path=path, ant_chance=0.01))
    yield table
    await table.close()


async def test_nothing_is_shown_before_it_is_synced(table, slow_disk):
    ann = Person(table, "Ann")
    moving = await slow_disk.hold(ann.move())
    latecomer = Person(table)
    for view in (ann.view, latecomer.view, latecomer.timeline().view):
        assert (view.position, len([*view.story.newest_first()])) == (table.session.game.start(), 1)
    assert not any(update.events for update in ann.updates)
    slow_disk.release()
    await moving
    assert (ann.view.revision, latecomer.view.revision) == (1, 1)


async def test_a_move_that_cannot_be_saved_is_never_shown(table, path, monkeypatch):
    def fail(fd):
        raise OSError(5, "Input/output error")

    ann = Person(table, "Ann")
    with monkeypatch.context() as patch, pytest.raises(SaveError, match="not played"):
        patch.setattr(disk, "sync", fail)
        await ann.move()
    assert (ann.view.revision, read_game(path).revision) == (0, 0)
    await ann.move()
    assert (ann.view.revision, read_game(path).revision) == (1, 1)


async def test_a_second_press_during_the_write_plays_nothing(table, path, slow_disk):
    ann = Person(table, "Ann")
    await slow_disk.hold(ann.move())
    again = asyncio.create_task(ann.act(Play(None, 0)))
    await settle()
    slow_disk.release()
    with pytest.raises(StaleAction):
        await again
    assert read_game(path).revision == 1


async def test_an_undo_during_the_write_follows_it(table, path, slow_disk):
    ann = Person(table, "Ann")
    await ann.move()
    await slow_disk.hold(ann.move())
    undoing = asyncio.create_task(ann.act(Undo()))
    await settle()
    slow_disk.release()
    await undoing
    assert (ann.view.revision, table.session.history.cursor) == (3, 1)
    assert state(read_game(path)) == state(table.session)


async def test_an_undo_agreed_during_the_write_does_not_take_back_the_new_move(table, slow_disk):
    ann, bo = Person(table, "Ann"), Person(table, "Bo")
    await ann.move()
    await bo.act(Undo())
    await slow_disk.hold(ann.move())
    agreeing = asyncio.create_task(answer(ann, True))
    await settle()
    slow_disk.release()
    await agreeing
    assert (table.session.history.cursor, "just moved on" in bo.notices[-1]) == (2, True)


@pytest.mark.parametrize("how", ["leaves", "is cancelled"])
async def test_a_move_is_saved_and_shown_though_its_player_goes(how, table, path, slow_disk):
    ann, bo = Person(table, "Ann"), Person(table, "Bo")
    moving = await slow_disk.hold(ann.move())
    if how == "leaves":
        ann.leave()
    else:
        moving.cancel()
    await settle()
    slow_disk.release()
    await until(lambda: bo.view.revision)
    assert bo.view.position == read_game(path).position
    assert (0 in bo.view.notes) == (how == "leaves")


@pytest.mark.parametrize("is_cancelled", [False, True])
async def test_closing_waits_for_the_write_and_frees_the_save(is_cancelled, table, path, slow_disk):
    moving = await slow_disk.hold(Person(table, "Ann").move())
    closing = asyncio.create_task(table.close())
    await settle()
    assert not closing.done()
    if is_cancelled:
        closing.cancel()
    slow_disk.release()
    await moving
    await settle()
    with open_game(path) as reopened:
        assert reopened.revision == 1


async def test_a_computer_whose_move_is_queued_behind_a_write_obeys_a_pause():
    written = asyncio.Event()
    session = new_game("caterpillar", [Player("Computer", computer="random"), "Ann", "Bo"], seed=7)
    table = table_for(session)
    table.owner.keep_seats = lambda seats: written.wait()
    standing_in = asyncio.create_task(table.hand_to_computer(Guest(code="Ann"), (2,)))
    await settle()
    ann = Person(table, "Ann")
    await settle()
    await ann.act(Pause(paused=True))
    written.set()
    await standing_in
    await table.close()
    assert session.revision == 0
