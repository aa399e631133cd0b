import asyncio
import json
import os
import sys

import pytest

from bugparty_tui import IllegalAction, Player, SaveError, open_game
from bugparty_tui.hosting import links, shared_table
from bugparty_tui.hosting.links import DeadLink
from bugparty_tui.hosting.record import Listening
from bugparty_tui.session import plan_game
from bugparty_tui.session.listing import find_latest
from bugparty_tui.storage.folder import invitation_beside
from bugparty_tui.table import commands
from bugparty_tui.table.actions import GiveUpSeat, Play, PlayAgain, StandIn, TakeSeat, Undo
from bugparty_tui.table.seats import seat_status
from tests.support.games import finish
from tests.support.lobbies import GameAtHome, notices_of
from tests.support.tables import answer, until

WHERE = Listening("127.0.0.1", 8123, "https://example.test/party")
PLAYERS = ["Mia", "Jonas", Player("Robo", computer="random")]


@pytest.fixture
async def home(saves):
    home = GameAtHome(saves)
    await home.open(plan_game("ladybug", PLAYERS).start_in(home.folder, 1))
    await home.shared.invite(listening=WHERE)
    yield home
    await home.shared.close()


def statuses(viewer):
    return " ".join(seat_status(viewer.table.state, viewer.guest, n).name for n in range(3))


async def test_a_tap_takes_a_seat_from_the_terminal_and_the_save_is_untouched(home):
    before = home.save.read_bytes()
    tablet, phone = await home.come("tablet"), await home.come("phone")
    assert statuses(tablet) == "FREE FREE ASK"
    notes, told = [], notices_of(tablet)
    home.terminal.listen(lambda update: notes.extend(update.after.notes))
    await tablet.act(TakeSeat(0))
    assert (statuses(phone), notes, told, home.save.read_bytes()) == (
        "ASK FREE ASK",
        [],
        [],
        before,
    )
    with pytest.raises(IllegalAction, match="Mia's turn"):
        await home.terminal.act(Play(None, 0))
    await tablet.act(Play(None, 0))
    assert home.terminal.view.revision == 1


async def test_two_taps_at_once_seat_only_one(home):
    guests = [await home.come("tablet"), await home.come("phone")]
    ends = await asyncio.gather(*(one.act(TakeSeat(0)) for one in guests), return_exceptions=True)
    assert [guest.seats for guest in guests] == [(0,), ()]
    assert str(ends[1]) == "Somebody has just taken that seat."


async def test_a_terminal_with_no_seat_asks_and_refuses_but_is_not_waited_for(home):
    mia, jonas = await home.come("tablet", 0), await home.come("phone", 1)
    await mia.act(Play(None, 0))
    await home.terminal.act(Undo())
    assert str(mia.view.question.words) == "The host asks to take back a move."
    await answer(mia, False)
    await mia.act(Undo())
    await answer(home.terminal, False)
    assert (home.terminal.view.take_backs, jonas.view.question) == (0, None)
    await mia.act(Undo())
    await answer(jonas, True)
    assert home.terminal.view.take_backs == 1


async def test_a_seat_that_the_host_has_taken_back_must_be_asked_for(home):
    tablet = await home.come("tablet", 0)
    told = notices_of(tablet)
    await home.terminal.act(TakeSeat(0))
    await home.resume()
    tablet = await home.come("tablet", 0)
    assert (statuses(tablet), home.terminal.seats) == ("ASKED FREE ASK", (0, 1))
    assert told == ["Mia is playing at the host's screen again."]
    told = notices_of(tablet)
    await answer(home.terminal, False)
    assert told == ["The host said no, so nothing changes."]


async def test_a_seat_that_a_guest_gives_up_goes_back_to_the_host_or_its_computer(home):
    tablet = await home.come("tablet", 0, 2)
    await answer(home.terminal, True)
    for seat in tablet.seats:
        await tablet.act(GiveUpSeat(seat))
    assert (tablet.code, statuses(tablet), home.terminal.seats) == (None, "FREE FREE ASK", (0, 1))


async def test_a_new_browser_asks_once_for_all_its_seats_and_the_host_alone_decides(home):
    robo = await home.come("phone", 2)
    await answer(home.terminal, True)
    home.shared.leave((await home.come("tablet", 0, 1)).guest)
    new_browser = await home.come("new", 1)
    assert str(home.terminal.view.question.words) == "Somebody asks to play as Mia and Jonas."
    assert commands.YES not in robo.view.offers
    await answer(home.terminal, True)
    assert new_browser.seats == (0, 1)


@pytest.mark.parametrize("is_on_a_tablet", [False, True])
async def test_the_host_hands_a_wanderers_seat_to_the_computer(home, is_on_a_tablet):
    mia = await home.come("tablet", 0) if is_on_a_tablet else home.terminal
    home.terminal.table.pace = 0
    home.terminal.listen(lambda update: None)
    await home.terminal.act(StandIn(0))
    await until(lambda: home.terminal.view.position.seat == 1)
    await mia.act(TakeSeat(0))
    assert (mia.view.notes, 0 in mia.seats) == ({}, True)


async def test_the_same_link_finds_the_same_seats_after_a_restart_and_a_rename(home):
    await home.come("tablet", 0)
    before = home.shared.record
    if sys.platform != "win32":
        assert os.stat(invitation_beside(home.save)).st_mode & 0o077 == 0
    await home.shared.close()
    await home.open(open_game(home.folder.rename(home.save, "Sunday")))
    after = home.shared.record
    assert (after.token, after.listening, after.seats) == (before.token, WHERE, before.seats)
    assert home.terminal.view.answers == [commands.STAND_IN]
    await home.terminal.act(StandIn())
    tablet = await home.come("tablet")
    await until(lambda: tablet.view.is_my_turn)
    assert (await home.come("stranger")).seats == ()


async def test_withdrawing_dismisses_everybody_and_leaves_nothing(home):
    tablet, token = await home.come("tablet", 0), home.shared.record.token
    assert await home.shared.withdraw(home.terminal.guest) is None
    assert "withdrawn" in tablet.guest.dismissals[0]
    assert (home.terminal.seats, os.listdir(home.folder.path)) == ((0, 1), [home.save.name])
    with pytest.raises(IllegalAction, match="You have left"):
        await tablet.act(TakeSeat(1))
    await home.shared.invite()
    await home.resume()
    with pytest.raises(DeadLink, match="withdrawn"):
        home.links(token)


async def test_any_other_token_may_be_another_games(home):
    token = home.shared.record.token
    assert len(token) >= 22 and home.links(token) is home.shared
    for other in ("", token[:-1], token + "a", "é\ud800"):
        with pytest.raises(DeadLink, match="game is not open now") as raised:
            home.links(other)
        assert raised.value.may_come_back


@pytest.mark.parametrize("pressed_by", ["guest", "terminal", "both"])
async def test_everybody_and_the_link_go_on_to_one_next_game(home, pressed_by):
    player, watcher = await home.come("tablet", 0), await home.come("phone")
    first, token = home.save, home.shared.record.token
    await finish(home.terminal.table)
    presses = {"guest": [player], "terminal": [home.terminal], "both": [player, home.terminal]}
    await asyncio.gather(*(one.act(PlayAgain()) for one in presses[pressed_by]))
    assert [one.view.revision for one in (player, watcher, home.terminal)] == [0, 0, 0]
    assert (len(home.folder.files()), invitation_beside(first).exists()) == (2, False)
    open_game(first).close()
    await home.resume()
    assert (home.shared.record.token, (await home.come("tablet")).seats) == (token, (0,))


async def test_a_link_that_is_not_being_served_goes_on_to_the_next_game_too(home):
    token = home.shared.record.token
    await home.shared.close()
    await home.open(open_game(home.save), with_its_link=False)
    await home.terminal.act(StandIn(0))
    await finish(home.terminal.table)
    await home.terminal.act(PlayAgain())
    await home.resume()
    assert home.shared.record.token == token


async def test_resume_offers_a_table_that_was_left_at_its_ending_while_its_link_stands(home):
    await finish(home.terminal.table)
    assert find_latest(home.folder).entry.path == home.save
    await home.shared.withdraw(home.terminal.guest)
    assert find_latest(home.folder).entry is None


@pytest.mark.parametrize("seats", [(), (0,)], ids=["watcher", "player"])
async def test_only_a_players_visit_renews_the_link(home, seats, monkeypatch):
    monkeypatch.setattr(shared_table, "USE_STORED_EVERY", 100)
    home.shared.leave((await home.come("tablet", *seats)).guest)
    long_ago = home.shared.used = home.shared.used - 1000
    await home.shared.change(lambda record: record)
    home.shared.leave((await home.come("tablet")).guest)
    await asyncio.sleep(0)
    await home.resume()
    assert (home.shared.used > long_ago) == bool(seats)
    monkeypatch.setattr(links, "LINK_SECONDS", 500)
    if not seats:
        with pytest.raises(DeadLink):
            await home.come("tablet")


@pytest.mark.parametrize(
    "change",
    [
        *({"token": "short"}, {"token": ""}, {"seats": []}, {"more": 1}, {"used": 5}),
        *(b"\xff{", b"", b"[]", b'{"invitation": 1}', pytest.param(b" " * 2**21, id="large")),
    ],
)
async def test_a_damaged_or_lapsed_record_is_named_and_deleted(home, change):
    why = "no guest has come for a long" if change == {"used": 5} else "file is damaged"
    path = invitation_beside(home.save)
    if isinstance(change, dict):
        change = json.dumps(json.loads(path.read_text()) | change).encode()
    path.write_bytes(change)
    with pytest.raises(SaveError, match=f"The old link no longer works: .*{why}"):
        await home.resume()
    assert not path.exists()


async def test_a_link_dies_with_its_save_however_that_is_deleted(home):
    await home.shared.close()
    left_behind = invitation_beside(home.save).read_bytes()
    home.folder.bin.move_in(home.save)
    assert not list(home.folder.path.rglob("*.invitation"))
    session = plan_game("ladybug", PLAYERS).start(2, home.save)
    invitation_beside(home.save).write_bytes(left_behind)
    await home.open(session)
    assert home.shared.record.token == ""


async def test_a_link_that_cannot_be_stored_still_works_and_says_so(home):
    invitation_beside(home.save).unlink()
    invitation_beside(home.save).mkdir()
    notices = notices_of(home.terminal)
    assert (await home.come("tablet", 0)).seats == (0,)
    await until(lambda: "may not work after a restart" in notices[-1])
    assert "may work again" in str(await home.shared.withdraw(home.terminal.guest))
    with pytest.raises(SaveError, match="not an ordinary file"):
        await home.resume()
