"""What the table lets through. Each front end's own tests show that it obeys."""

import pytest

from bugparty_tui import IllegalAction, Player, new_game
from bugparty_tui.table import child_lock, commands
from bugparty_tui.table.actions import (
    GiveUpSeat,
    Jump,
    PlayAgain,
    Redo,
    StandIn,
    SwitchLock,
    TakeSeat,
    Undo,
)
from bugparty_tui.table.child_lock import NeedsAdult
from bugparty_tui.table.make_view import Aids
from tests.support.games import finish
from tests.support.tables import Person, answer, move, table_for, until

FAMILY = Player("Mia", age=4), Player("Dad", age=38)
NOTHING_SEEN = commands.OnScreen(0)


async def mia_alone(moves=6):
    table = table_for(new_game("caterpillar", FAMILY, seed=7))
    mia, dad = Person(table, "Mia"), Person(table, "Dad")
    for _ in range(moves):
        await move(mia, dad)
    dad.leave()
    return mia


async def gate_of(step):
    with pytest.raises(NeedsAdult) as raised:
        await step
    return raised.value


async def as_an_adult(viewer, action):
    gate = await gate_of(viewer.act(action))
    assert gate.try_code(gate.code)
    await viewer.act(action)


async def test_only_a_screen_that_plays_for_a_little_player_is_locked():
    table = table_for(new_game("ladybug", FAMILY, seed=1))
    people = [Person(table, name) for name in ("Mia", "Dad", None)]
    assert [person.view.is_locked for person in people] == [True, False, False]
    people[0].use(Aids(child_lock=False))
    assert not people[0].view.is_locked and commands.LOCK not in people[0].view.offers


async def test_what_does_harm_needs_an_adult_and_changes_nothing_without_one():
    mia = await mia_alone()
    before = mia.table.state
    for name in ("quit", "back", "settings", "seats", "language", "timeline", "unlock"):
        await gate_of(mia.give(commands.BY_NAME[name], NOTHING_SEEN))
    for action in (TakeSeat(1), GiveUpSeat(0), StandIn(0), StandIn(), Jump(0, 6)):
        await gate_of(mia.act(action))
    assert mia.table.state == before
    await Person(mia.table).act(TakeSeat(0))
    await gate_of(answer(mia, True))
    await answer(mia, False)
    assert mia.seats == (0,)


async def test_a_held_key_undoes_one_move_and_going_further_needs_an_adult(clock):
    mia = await mia_alone()
    await mia.act(Undo())
    for gap in [0.66] + [0.03] * 58:
        clock.now += gap
        with pytest.raises(IllegalAction, match="Hands off"):
            await mia.act(Undo())
    assert mia.view.take_backs == 1
    clock.now += 1
    await as_an_adult(mia, Undo())
    await mia.act(Undo())
    assert mia.view.take_backs == 3
    clock.now += child_lock.OPEN_SECONDS
    await gate_of(mia.act(Undo()))
    await mia.act(Redo())
    clock.now += 1
    await mia.act(Undo())


async def test_a_passed_gate_opens_one_thing_until_a_stray_press():
    mia = await mia_alone()
    gate = await gate_of(mia.give(commands.SEATS, NOTHING_SEEN))
    assert gate.try_code(gate.code) and await mia.give(commands.SEATS, NOTHING_SEEN)
    await gate_of(mia.give(commands.QUIT, NOTHING_SEEN))
    mia.lock.note_stray()
    await gate_of(mia.give(commands.SEATS, NOTHING_SEEN))


@pytest.mark.parametrize("command", [commands.HELP, commands.UNDO, commands.PLAY_AGAIN])
async def test_what_a_child_wants_needs_no_adult_but_a_calm_moment(command, clock):
    mia = await mia_alone()
    await finish(mia.table)
    for _ in range(3):
        mia.lock.note_stray()
    with pytest.raises(IllegalAction, match="Hands off"):
        await mia.give(command, NOTHING_SEEN)
    clock.now += 4
    assert await mia.give(command, NOTHING_SEEN)
    assert mia.view.position.over == (command is commands.HELP)


async def test_nobody_cuts_an_ending_short():
    mia = await mia_alone()
    dad = Person(mia.table, "Dad")
    mia.table.ending_seconds = 0.05
    await finish(mia.table)
    assert commands.PLAY_AGAIN not in dad.view.offers
    for viewer, action in (mia, Undo()), (mia, PlayAgain()), (dad, PlayAgain()):
        with pytest.raises(IllegalAction, match="Enjoy the ending"):
            await viewer.act(action)
    await until(lambda: commands.PLAY_AGAIN in dad.view.offers)
    await mia.act(PlayAgain())
    assert not dad.view.position.over


async def test_an_adult_switches_the_lock_off_for_one_game():
    mia = await mia_alone()
    await as_an_adult(mia, SwitchLock(is_on=False))
    assert await mia.give(commands.QUIT, NOTHING_SEEN)
    await mia.act(SwitchLock(is_on=True))
    await as_an_adult(mia, SwitchLock(is_on=False))
    await finish(mia.table)
    await mia.act(PlayAgain())
    assert mia.view.is_locked


async def test_codes_are_fresh_can_be_tried_once_and_grow_while_somebody_mashes(clock):
    mia = await mia_alone(0)
    child_lock.CODES.seed(1)
    gates = [await gate_of(mia.act(StandIn(0))) for _ in range(20)]
    assert len({tuple(gate.code) for gate in gates}) == 20
    lengths = []
    for _ in range(4):
        gate = await gate_of(mia.act(StandIn(0)))
        lengths.append(len(gate.code))
        assert not gate.try_code(gate.code[:-1])
    assert lengths == [4, 4, 4, 6] and not gate.try_code(gate.code)
    clock.now += 60
    assert len((await gate_of(mia.act(StandIn(0)))).code) == 4
