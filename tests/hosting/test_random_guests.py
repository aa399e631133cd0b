"""Devices join, drop, ask and answer late at random, while the host restarts.

The test keeps its own account of who is here and who has said yes to what. No seat may change
hands and no move may be undone unless that account allows it, and no move may be lost.
"""

import random
from collections import Counter, defaultdict

import pytest

from bugparty_tui import BugPartyError, computer_choice
from bugparty_tui.hosting.table_setup import TableSetup
from bugparty_tui.session import plan_game
from bugparty_tui.table import actions
from bugparty_tui.table.commands import YES
from bugparty_tui.table.guest import HOST, LINK_KEY_PREFIX
from tests.support.lobbies import FakeGuest, GameAtHome, by_link, open_lobby

DEVICES = "a", "b", "c", "d", "e"
FACES = "fox", "owl", "pig"
STEPS = 700
WEIGHTS = {"come_or_go": 8, "move": 14, "take": 5, "give_up": 1, "rewind": 5, "answer": 18}


class AtHome:
    hosts = (HOST,)

    async def open(self, saves):
        self._home = GameAtHome(saves)
        plan = plan_game("caterpillar", FACES, board="little")
        await self._home.open(plan.start_in(self._home.folder, 1))
        await self._home.shared.invite()
        return self._home.shared

    async def restart(self):
        await self._home.resume()
        return self._home.shared


class OnAServer:
    hosts = ()

    async def open(self, saves):
        self._lobby = open_lobby(saves, lambda line: None)
        shared = self._lobby.open_table(opener := FakeGuest(), "caterpillar")
        await TableSetup(shared, opener).choose("board", "little")
        await shared.invite()
        for device, face in zip(DEVICES, FACES, strict=False):
            await TableSetup(shared, by_link(shared, device)).sit_as(face)
        await shared.start()
        for guest in list(shared.viewers):
            shared.leave(guest)
        self._token = shared.record.token
        return shared

    async def restart(self):
        await self._lobby.close()
        self._lobby = open_lobby(self._lobby.folder, lambda line: None)
        return self._lobby.table_behind(self._token)


class Account:
    def __init__(self, venue, shared, pick):
        self.venue, self.pick, self.seen = venue, pick, Counter()
        self.asked, self.yeses = {}, defaultdict(set)
        """By a question's id: its asker, its action and who was here; and who has said yes."""
        self.taken_back = set()
        self.sit_at(shared)

    def sit_at(self, shared):
        self.shared = shared
        self.here = {HOST: shared.viewers[shared.venue.host]} if self.venue.hosts else {}

    @property
    def owners(self):
        """Of each seat: a device, the host, or None if it was given up."""
        seats = self.shared.table.state.seats
        return [
            HOST if seat.code == HOST else seat.key and seat.key.removeprefix(LINK_KEY_PREFIX)
            for seat in seats
        ]

    @property
    def game(self):
        state = self.shared.table.state
        return self.shared.table.session.name, state.game.revision, state.game.position

    async def step(self):
        owners, game = self.owners, self.game
        (kind,) = self.pick.choices([*WEIGHTS, "restart"], [*WEIGHTS.values(), 0.7])
        who, action = None, None
        if kind == "restart":
            self.sit_at(await self.venue.restart())
        elif kind == "come_or_go" or not self.here:
            self.come_or_go(self.pick.choice(DEVICES))
        else:
            who, action = self.think_of(kind)
            action = await self.attempt(who, action)
        if isinstance(action, actions.Answer) and action.agrees:
            self.yeses[action.question].add(who)
            who, action, were_here, yeses = (
                *self.asked[action.question],
                self.yeses[action.question],
            )
        else:
            were_here, yeses = set(self.here), set()
        self.check_seats(owners, who, action, were_here, yeses)
        self.check_game(game, owners, who, action, were_here, yeses)
        assert all(viewer.view.position == self.game[2] for viewer in self.here.values())

    def come_or_go(self, device):
        if device not in self.here:
            self.here[device] = self.shared.viewers[by_link(self.shared, device)]
            assert all(self.owners[seat] == device for seat in self.here[device].seats)
            assert len(self.here[device].seats) == self.owners.count(device)
        elif self.pick.random() < 0.4:
            self.shared.leave(self.here.pop(device).guest)

    def think_of(self, kind):
        pick, session = self.pick, self.shared.table.session
        who, seat = pick.choice(list(self.here)), pick.randrange(len(FACES))
        if kind == "move" and session.over:
            return who, actions.PlayAgain()
        if kind == "move":
            in_turn = self.owners[session.position.seat]
            move = actions.Play(computer_choice(session, "best"), session.revision)
            return in_turn if in_turn in self.here and pick.random() < 0.9 else who, move
        if kind == "answer":
            latest = list(self.asked)[-3:] or ["none"]
            question = latest[-1] if pick.random() < 0.7 else pick.choice(latest)
            asked = [one for one, viewer in self.here.items() if YES in viewer.view.offers]
            who = pick.choice([who, *asked])
            return who, actions.Answer(question, agrees=pick.random() < 0.9)
        history, number = session.history, self.shared.table.state.game_number
        jump = actions.Jump(max(0, history.cursor - 2), history.line[-1].number, number)
        rewind = pick.choice([actions.Undo(), actions.Undo(), actions.Redo(), jump])
        seats = {"take": actions.TakeSeat(seat), "give_up": actions.GiveUpSeat(seat)}
        return who, seats.get(kind, rewind)

    async def attempt(self, who, action):
        """Returns the action, or None if it was refused."""
        before, record = self.shared.table.state, self.shared.record
        try:
            await self.here[who].act(action)
        except BugPartyError as refusal:
            assert str(refusal) and (self.shared.table.state, self.shared.record) == (
                before,
                record,
            )
            self.seen["late answers"] += "question is over" in str(refusal)
            return None
        if (question := self.shared.table.state.question) and question.id not in self.asked:
            self.asked[question.id] = who, action, set(self.here)
        return action

    def check_seats(self, before, who, action, were_here, yeses):
        if isinstance(action, actions.GiveUpSeat):
            self.taken_back.discard(action.seat)
        for seat, (old, new) in enumerate(zip(before, self.owners, strict=True)):
            if old == new:
                continue
            if isinstance(action, actions.GiveUpSeat):
                assert (who, seat) == (old, action.seat)
                continue
            assert isinstance(action, actions.TakeSeat) and new == who
            assert seat == action.seat or (before[action.seat] == old and old not in were_here)
            if who == HOST:
                self.taken_back.add(seat)
            elif old is not None and (old != HOST or seat in self.taken_back):
                others = set(before) - {old, who, None}
                needed = {old} if old in self.here else set(self.venue.hosts) or others or {old}
                assert needed <= yeses
                self.seen["seats granted"] += 1

    def check_game(self, before, owners, who, action, were_here, yeses):
        if self.game == before:
            return
        if isinstance(action, actions.Play):
            assert (who, self.game[1]) == (owners[before[2].seat], before[1] + 1)
        elif isinstance(action, actions.PlayAgain):
            assert before[2].over and self.game[0] != before[0]
        else:
            assert isinstance(action, actions.Rewind)
            assert (set(owners) & (were_here | set(self.here))) - {who} <= yeses
            self.seen["rewinds agreed"] += bool(yeses)


@pytest.mark.slow
@pytest.mark.parametrize(("venue", "seed"), [(AtHome, 0), (OnAServer, 1)])
async def test_nothing_changes_without_the_right_yes_and_nothing_is_lost(
    venue, seed, saves, clock, monkeypatch
):
    monkeypatch.setattr("bugparty_tui.session.starting.fresh_seed", lambda: seed)
    venue = venue()
    account = Account(venue, await venue.open(saves), random.Random(seed))
    for _ in range(STEPS):
        clock.now += 20
        await account.step()
    await account.shared.close()
    assert all(account.seen[kind] for kind in ("late answers", "seats granted", "rewinds agreed"))
