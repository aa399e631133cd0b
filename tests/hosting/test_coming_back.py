import asyncio

import pytest

from bugparty_tui import IllegalAction, Player, read_game
from bugparty_tui.hosting.gathering import Gathering
from bugparty_tui.hosting.lobby import Destination
from bugparty_tui.session import new_game
from bugparty_tui.table import knocking
from bugparty_tui.table.actions import Answer, AskForSeats, Play, Undo
from bugparty_tui.table.view import Offer
from tests.hosting.club import Caller, gather, open_lobby, playing
from tests.support.games import finish
from tests.table.company import until

BO = AskForSeats((1,))


async def watching(lobby, table, key=None):
    guest = Caller(key)
    await lobby.enter(guest, Destination(table))
    return table.viewers[guest]


def notices_of(viewer):
    notices = []
    viewer.listen(lambda moment: moment.notice and notices.append(str(moment.notice)))
    return notices


async def test_a_yes_gives_a_lost_seat_back_under_a_new_code(lobby):
    table, ann, bo = await playing(lobby)
    old_code = table.guests[bo]
    lobby.leave(bo)
    asker, seated = await watching(lobby, table), table.viewers[ann]
    assert [str(label) for label, _ in asker.seats_to_ask_for] == ["Bo (away)", "Ann (here)"]
    await asker.act(BO)
    assert str(seated.view.question.words) == "Somebody asks to play as Bo."
    assert asker.view.question.answer is Offer.WITHDRAW
    await asker.act(Answer(agrees=True))
    with pytest.raises(IllegalAction, match="watching"):
        await (await watching(lobby, table)).act(Answer(agrees=True))
    await seated.act(Play(None, 0))
    assert (asker.seats, seated.view.question.answer) == ((), Offer.ANSWER)
    await seated.act(Answer(agrees=True))
    assert (asker.seats, seated.view.notes) == ((1,), {})
    assert asker.code in str(asker.view.place)
    assert lobby.find_seats(Caller(), asker.code).table is table
    with pytest.raises(IllegalAction, match="No seat has that code"):
        lobby.find_seats(Caller(), old_code)


async def test_a_holder_who_is_still_connected_is_left_watching(lobby):
    table, ann, bo = await playing(lobby)
    await (await watching(lobby, table)).act(BO)
    assert "still here" in str(table.viewers[ann].view.question.words)
    assert "in your place" in str(table.viewers[bo].view.question.words)
    await table.viewers[ann].act(Answer(agrees=True))
    assert (table.guests[bo], table.viewers[bo].code, table.codes_of(bo)) == (None, None, [])


async def test_a_lone_player_may_take_a_computers_seat_but_not_a_persons(lobby):
    table, ann, bo = await gather(lobby)
    await Gathering(table, ann).add_computer("random")
    await Gathering(table, ann).start()
    lobby.leave(bo)
    viewer = table.viewers[ann]
    for action in (AskForSeats((2,)), BO, Answer(agrees=True)):
        await viewer.act(action)
    assert viewer.seats == (0, 2)


async def test_nobody_can_pester_a_table(lobby):
    table, ann, _ = await playing(lobby)
    pest = await watching(lobby, table, "pest")
    await pest.act(BO)
    with pytest.raises(IllegalAction, match="has a question"):
        await (await watching(lobby, table, "other")).act(BO)
    await table.viewers[ann].act(Answer(agrees=False))
    with pytest.raises(IllegalAction, match="just said no"):
        await (await watching(lobby, table, "pest")).act(BO)
    for disguise in range(knocking.KNOCKS_AT_ONCE - 1):
        pest = await watching(lobby, table, str(disguise))
        await pest.act(BO)
        pest.leave()
        assert table.viewers[ann].view.question is None
    with pytest.raises(IllegalAction, match="asked a lot"):
        await (await watching(lobby, table, "new")).act(BO)


async def test_an_empty_table_gives_no_seat_away_and_a_request_lapses(saves):
    lobby = open_lobby(saves, consent_seconds=0.02)
    table, ann, bo = await playing(lobby)
    back = Destination(table, table.guests[ann])
    lobby.leave(ann)
    lobby.leave(bo)
    asker = await watching(lobby, table)
    notices = notices_of(asker)
    await asker.act(BO)
    assert str(asker.view.question.words).startswith("Waiting for a player to come back")
    await until(lambda: notices)
    assert (notices[0][:17], asker.seats, asker.view.question) == ("No player is here", (), None)
    await lobby.enter(ann, back)
    await asker.act(BO)
    await until(lambda: len(notices) == 2)
    assert notices[1].startswith("Nobody answered")
    await lobby.close()


@pytest.mark.parametrize("seats", [(), (0,), (2,), (-1,)])
async def test_only_another_seat_can_be_asked_for(lobby, seats):
    table, ann, _ = await playing(lobby)
    with pytest.raises(IllegalAction, match="not a seat that you can ask for"):
        await table.viewers[ann].act(AskForSeats(seats))


async def test_a_latecomer_in_a_computers_seat_is_a_person_to_undo_and_after_a_restart(
    lobby, saves
):
    table, ann, _ = await gather(lobby, "caterpillar")
    await Gathering(table, ann).add_computer("random")
    await Gathering(table, ann).start()
    late = await watching(lobby, table, "late")
    await late.act(AskForSeats((2,)))
    await table.viewers[ann].act(Answer(agrees=True))
    session = table.table.session
    while session.position.seat != 2:
        await table.table.play(session.choices()[0], session.revision)
    late.listen(lambda moment: None)
    await asyncio.wait_for(late.settled(), 1)
    before = session.position
    assert (before.seat, late.view.prompt.answer) == (2, Offer.BEGIN)
    await late.act(Play(None, session.revision))
    await lobby.close()
    again = open_lobby(saves)
    guest = Caller("late")
    await again.enter(guest, again.destinations(guest)[0])
    viewer = again.tables[0].viewers[guest]
    await viewer.act(Undo())
    assert (viewer.seats, viewer.view.position) == ((2,), before)
    await finish(viewer.table)
    assert (await viewer.play_again()).seats == (2,)
    await again.close()
    assert read_game(session.path).over


def test_undo_goes_back_to_a_person_who_joined_a_game_of_computers(tmp_path):
    robots = [Player(name, computer="random") for name in "AB"]
    with new_game("caterpillar", robots, seed=1, path=tmp_path / "game.jsonl") as session:
        for is_person in (False, True, False, False):
            session.play(session.choices()[0], person=is_person)
    game = read_game(tmp_path / "game.jsonl")
    game.undo()
    assert game.history.cursor == 1
