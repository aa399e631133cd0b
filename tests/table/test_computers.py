"""When computer players and stand-ins act."""

import pytest

from bugparty_tui import Player, SaveError, new_game
from bugparty_tui.table import commands
from bugparty_tui.table import table as table_module
from bugparty_tui.table.actions import Pause, Redo, StandIn, Undo
from tests.support.tables import Person, answer, settle, table_for

COMPUTER = Player("Computer", computer="casual")


def table_with(*players):
    return table_for(new_game("caterpillar", players, seed=7))


async def end_turn(person):
    while person.view.is_my_turn:
        await person.move()


async def test_a_computer_answers_and_one_undo_returns_to_the_person():
    ann = Person(table_with("Ann", COMPUTER), "Ann")
    await end_turn(ann)
    played = ann.table.session.history.cursor
    await ann.settled()
    answered = ann.table.session.history.cursor
    assert (ann.view.is_my_turn, answered > played) == (True, True)
    await ann.act(Undo())
    assert ann.table.session.history.cursor == played - 1
    await ann.act(Redo())
    assert ann.table.session.history.cursor == answered


async def test_a_computer_waits_while_nobody_looks_and_while_it_is_paused():
    ann = Person(table_with(COMPUTER, "Ann"), "Ann")
    ann.look_away(away=True)
    await ann.settled()
    await ann.act(Pause(paused=True))
    ann.look_away(away=False)
    await ann.settled()
    assert (ann.view.revision, ann.view.prompt.answer) == (0, commands.PLAY_ON)
    await ann.act(Pause(paused=False))
    await ann.settled()
    assert ann.view.is_my_turn


async def test_a_computer_does_not_play_on_for_a_watcher_when_the_people_have_gone():
    watcher = Person(table_with(COMPUTER, "Ann"))
    await watcher.settled()
    assert str(watcher.view.prompt.words) == "Computer is waiting for the players."


async def test_a_computer_waits_for_the_answer_to_a_request():
    table = table_with("Ann", COMPUTER, "Bo")
    ann, bo = Person(table, "Ann"), Person(table, "Bo")
    table.pace = 60
    await end_turn(ann)
    await ann.act(Undo())
    table.pace, asked_at = 0, ann.view.revision
    await ann.settled()
    assert ann.view.revision == asked_at
    await answer(bo, False)
    await bo.settled()
    assert bo.view.is_my_turn


async def test_computers_alone_can_be_stepped_by_a_watcher():
    table = table_with(COMPUTER, Player("Other", computer="best"))
    table.step_singly()
    watcher = Person(table)
    for revision in (1, 2, 3):
        await watcher.act(Pause(paused=False))
        await watcher.settled()
        assert watcher.view.revision == revision


async def test_a_stand_in_plays_only_for_somebody_who_is_away():
    table = table_with("Ann", "Bo")
    bo = Person(table, "Bo")
    assert (bo.view.question.answer, str(bo.view.notes[0])) == (commands.STAND_IN, "away")
    await bo.act(StandIn())
    await bo.settled()
    assert (bo.view.is_my_turn, str(bo.view.notes[0])) == (True, "auto")
    assert table.session.history.current.computer
    ann = Person(table, "Ann")
    await end_turn(bo)
    await bo.settled()
    assert (ann.view.is_my_turn, ann.view.prompt.answer, bo.view.notes) == (
        True,
        commands.BEGIN,
        {},
    )


@pytest.mark.parametrize("error", [SaveError("The disk is full."), ZeroDivisionError()])
async def test_a_computer_that_fails_pauses_and_the_failure_is_not_lost(error, monkeypatch):
    def fail(*arguments):
        raise error

    monkeypatch.setattr(table_module, "computer_choice", fail)
    ann = Person(table_with(COMPUTER, "Ann"), "Ann")
    await ann.settled()
    expected = (["The disk is full."], None) if isinstance(error, SaveError) else ([], error)
    assert (ann.notices, ann.table.failure) == expected
    assert ann.view.prompt.answer is commands.PLAY_ON


async def test_a_computer_waits_for_a_voice_but_not_for_ever():
    table = table_with(COMPUTER, "Ann")
    table.patience = 0.2
    ann = Person(table, "Ann")
    ann.narrate(is_narrating=True)
    await settle()
    assert (ann.view.revision, table._writing.locked()) == (0, False)
    await ann.settled()
    assert ann.view.is_my_turn
