import asyncio
import json
import os
import sys

import pytest

from bugparty_tui import IllegalAction, Player, open_game
from bugparty_tui.hosting.home_invitation import Holder, HomeInvitation
from bugparty_tui.hosting.visit import Claim
from bugparty_tui.session import plan_game
from bugparty_tui.storage import invitations
from bugparty_tui.storage.folder import Folder, invitation_beside
from bugparty_tui.storage.invitations import Listening
from bugparty_tui.table.actions import Answer, Play, StandIn, Undo
from bugparty_tui.table.home import sit_at_home
from bugparty_tui.table.view import Offer
from tests.hosting.club import Caller
from tests.support.games import finish
from tests.table.company import until

WHERE = Listening("127.0.0.1", 8123, "https://example.test/party")
PLAYERS = ["Mia", "Jonas", Player("Robo", computer="random")]


class Home:
    """A terminal with a game and an invitation, which can be stopped and resumed."""

    def __init__(self, saves):
        self.folder, self.tables = Folder(saves), []

    def sit(self, session):
        viewer = sit_at_home(session, self.folder)
        self.tables.append(viewer.table)
        return viewer

    async def invite(self):
        session = plan_game("ladybug", PLAYERS).start_in(self.folder, 1)
        self.invitation = HomeInvitation(self.sit(session))
        await self.invitation.keep(WHERE)

    @property
    def terminal(self):
        return self.invitation.viewer

    @property
    def save(self):
        return self.terminal.table.session.path

    async def come(self, key, *seats):
        visit = await self.invitation.visit(self.invitation.token, Caller(key))
        for seat in seats:
            await visit.take_seat(seat)
        return visit

    async def stop(self):
        await self.invitation.close()
        await self.terminal.table.close()

    async def resume(self, path=None):
        kept = await HomeInvitation.kept(self.sit(open_game(path or self.save)))
        self.invitation = kept or self.invitation
        return kept


@pytest.fixture
async def home(saves):
    home = Home(saves)
    await home.invite()
    yield home
    await home.stop()
    for table in home.tables:
        await table.close()


def claims(visit):
    return [seat.claim for seat in visit.seating.seats]


async def test_a_tap_takes_a_seat_from_the_terminal_and_the_save_is_untouched(home):
    before = home.save.read_bytes()
    visit, other = await home.come("tablet"), await home.come("phone")
    assert (claims(visit), home.invitation.watchers) == ([Claim.FREE, Claim.FREE, Claim.ASK], 2)
    watching, changes, notes = visit.viewer, [], []
    visit.on_change = changes.append
    home.terminal.listen(lambda moment: notes.extend(moment.after.notes))
    await visit.take_seat(0)
    assert (visit.viewer is not watching, changes, notes) == (True, [None], [])
    assert claims(other) == [Claim.ASK, Claim.FREE, Claim.ASK]
    assert home.invitation.holders == (Holder.GUEST, Holder.TERMINAL, Holder.COMPUTER)
    assert home.save.read_bytes() == before
    with pytest.raises(IllegalAction, match="Mia's turn"):
        await home.terminal.act(Play(None, 0))
    await visit.viewer.act(Play(None, 0))
    assert home.terminal.view.revision == 1


async def test_two_taps_at_once_seat_only_one(home):
    visits = [await home.come("tablet"), await home.come("phone")]
    ends = await asyncio.gather(*(visit.take_seat(0) for visit in visits), return_exceptions=True)
    assert [visit.viewer.seats for visit in visits] == [(0,), ()]
    assert str(ends[1]) == "Somebody has just taken that seat."


async def test_a_terminal_with_no_seat_asks_and_refuses_but_is_not_waited_for(home):
    mia, jonas = await home.come("tablet", 0), await home.come("phone", 1)
    await mia.viewer.act(Play(None, 0))
    await home.terminal.act(Undo())
    assert str(mia.viewer.view.question.words) == "The host asks to take back a move."
    await mia.viewer.act(Answer(agrees=False))
    await mia.viewer.act(Undo())
    await home.terminal.act(Answer(agrees=False))
    assert (home.terminal.view.take_backs, jonas.viewer.view.question) == (0, None)
    await mia.viewer.act(Undo())
    await jonas.viewer.act(Answer(agrees=True))
    assert home.terminal.view.take_backs == 1


async def test_the_terminal_takes_a_seat_back_and_a_guest_gives_one_up(home):
    visit = await home.come("tablet", 0, 1)
    assert visit.viewer.seats == (0, 1)
    await home.invitation.take_back(0)
    assert (visit.viewer.seats, home.terminal.seats) == ((1,), (0,))
    await visit.give_up_seat(1)
    assert (visit.viewer.code, home.terminal.seats) == (None, (0, 1))


async def test_the_same_link_finds_the_same_seats_after_a_restart_and_a_rename(home):
    token = home.invitation.token
    await home.come("tablet", 0)
    latecomer = await home.come("phone", 2)
    await home.terminal.act(Answer(agrees=True))
    assert latecomer.viewer.seats == (2,)
    if sys.platform != "win32":
        assert os.stat(invitation_beside(home.save)).st_mode & 0o077 == 0
    await home.stop()
    assert not home.invitation.is_open(token)
    kept = await home.resume(home.folder.rename(home.save, "Sunday"))
    assert (kept.token, kept.listening) == (token, WHERE)
    assert kept.holders == (Holder.GUEST_AWAY, Holder.TERMINAL, Holder.GUEST_AWAY)
    assert home.terminal.view.question.answer is Offer.STAND_IN
    await home.terminal.act(StandIn())
    assert (await home.come("tablet")).viewer.view.is_my_turn
    await until(lambda: not home.terminal.table.state.seats[0].stand_in)
    assert (await home.come("stranger")).viewer.seats == ()


async def test_withdrawing_dismisses_everybody_and_leaves_nothing(home):
    visit, token = await home.come("tablet", 0), home.invitation.token
    await home.invitation.withdraw()
    assert "withdrawn" in visit.guest.dismissals[0]
    assert (home.terminal.seats, os.listdir(home.folder.path)) == ((0, 1), [home.save.name])
    for refused in (home.invitation.visit(token, Caller("tablet")), visit.take_seat(1)):
        with pytest.raises(IllegalAction):
            await refused


async def test_only_the_whole_token_opens_the_table(home):
    token = home.invitation.token
    assert len(token) >= 22 and home.invitation.is_open(token)
    assert not any(map(home.invitation.is_open, ["", token[:-1], token + "a", "é\ud800"]))


@pytest.mark.parametrize("pressed_by", ["guest", "terminal", "both"])
async def test_everybody_follows_to_one_next_game(home, pressed_by):
    player, watcher = await home.come("tablet", 0), await home.come("phone")
    first, shown = home.save, []
    home.invitation.on_next_game = shown.append
    await finish(home.terminal.table)
    presses = {"guest": [player], "terminal": [home.terminal], "both": [player, home.terminal]}
    await asyncio.gather(*(one.play_again() for one in presses[pressed_by]))
    assert shown == ([] if pressed_by == "terminal" else [home.terminal])
    assert player.viewer.table is watcher.viewer.table is home.terminal.table
    assert (len(home.folder.files()), player.viewer.seats) == (2, (0,))
    assert not invitation_beside(first).exists()
    token = home.invitation.token
    await home.stop()
    assert (await home.resume()).token == token
    assert (await home.come("tablet")).viewer.seats == (0,)


async def told_on_resuming(home):
    """The notices for the host of a game whose invitation does not come back."""
    viewer, moments = home.sit(open_game(home.save)), []
    viewer.listen(moments.append)
    assert await HomeInvitation.kept(viewer) is None
    return [str(moment.notice) for moment in moments if moment.notice]


def dead_link(why):
    return f"The old link no longer works: {why}. Invite your guests again."


@pytest.mark.parametrize(
    "change",
    [
        *({"token": "short"}, {"holders": [None]}, {"holders": ["", None, None]}, {"used": 5}),
        *(b"\xff{", b"", pytest.param(b" " * 20_000, id="large")),
    ],
)
async def test_the_host_is_told_of_a_damaged_or_expired_invitation(home, change):
    has_expired = change == {"used": 5}
    why = "no guest has come for a long time" if has_expired else "the invitation's file is damaged"
    await home.stop()
    path = invitation_beside(home.save)
    if isinstance(change, dict):
        kept = json.loads(path.read_text())
        change = json.dumps({**kept, "invitation": kept["invitation"] | change}).encode()
    path.write_bytes(change)
    assert await told_on_resuming(home) == [dead_link(why)]
    assert not path.exists()


async def test_the_host_is_told_why_an_invitation_cannot_be_read(home):
    await home.stop()
    invitation_beside(home.save).unlink()
    invitation_beside(home.save).mkdir()
    with home.save.open("ab") as save:
        save.write(b'{"torn')
    (notice,) = await told_on_resuming(home)
    assert "was cut short" in notice
    assert notice.endswith(dead_link("it is not an ordinary file"))


async def test_an_unused_invitation_expires_while_it_is_open(home, monkeypatch):
    visit = await home.come("tablet")
    monkeypatch.setattr(invitations, "KEPT_SECONDS", -1)
    assert home.invitation.is_open(home.invitation.token)
    visit.leave()
    assert not home.invitation.is_open(home.invitation.token)


async def test_a_link_dies_with_its_save_however_that_is_deleted(home):
    await home.stop()
    left_behind = invitation_beside(home.save).read_bytes()
    home.folder.bin.move_in(home.save)
    assert not list(home.folder.path.rglob("*.invitation"))
    plan_game("ladybug", PLAYERS).start(2, home.save).close()
    invitation_beside(home.save).write_bytes(left_behind)
    assert await told_on_resuming(home) == []


async def test_an_invitation_that_cannot_be_kept_still_works_and_says_so(home):
    invitation_beside(home.save).unlink()
    invitation_beside(home.save).mkdir()
    notices = []
    home.terminal.listen(lambda moment: notices.append(str(moment.notice)))
    assert (await home.come("tablet", 0)).viewer.seats == (0,)
    await until(lambda: any("may not work after a restart" in notice for notice in notices))
