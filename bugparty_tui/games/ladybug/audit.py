"""What must hold in any saved ladybug game."""

from bugparty_tui.engine.errors import Impossible, require
from bugparty_tui.engine.game import Audit, Choice, Event, Events
from bugparty_tui.games.ladybug.model import (
    BUGS,
    AntStepped,
    GameEnded,
    JoinedParty,
    LadybugPosition,
    MagnetsDealt,
    Refused,
    Spun,
    TookOff,
    Traded,
    north_of,
)
from bugparty_tui.games.ladybug.rules import Ladybug, is_decided

_NORTH_MAGNETS = len(BUGS) // 2


class LadybugAudit(Audit[LadybugPosition]):
    def __init__(self, game: Ladybug, secret: Events) -> None:
        require(len(secret) == 1 and isinstance(secret[0], MagnetsDealt), "it has no magnets")
        self.game = game
        self.north = north_of(secret)
        different_bugs = set(self.north) & set(BUGS)
        evenly_split = len(self.north) == len(different_bugs) == _NORTH_MAGNETS
        require(evenly_split, "the magnets are not split four and four")

    def event(self, before: LadybugPosition, choice: Choice, event: Event) -> None:
        if is_decided(before) or isinstance(event, GameEnded):
            ending = is_decided(before) and event == GameEnded(self.game.winner(before))
            require(ending, "the ending does not fit the game")
            return
        match event:
            case Spun():
                in_turn = before.phase == "spin" and event.seat == before.seat and choice is None
                require(in_turn, "a spin is out of turn")
                require(event.petal is None or event.petal in BUGS, "there is no such petal")
            case AntStepped():
                due = before.phase == "ant" and event.steps == before.ant_steps + 1
                require(due, "an ant steps out of turn")
            case TookOff():
                due = before.phase == "pick" and event.bug in self.game.choices(before)
                called = choice if before.petal in before.party else before.petal
                require(due and event.bug == called, "the wrong ladybug takes off")
            case Traded() | Refused():
                self._visit(before, choice, event)
            case JoinedParty():
                waiting = event.bug in BUGS and event.bug not in before.party
                require(waiting and before.is_ready(event.bug), "a ladybug leaves unready")
            case _:
                raise Impossible("the magnets are dealt twice")

    def _visit(self, before: LadybugPosition, choice: Choice, visit: Traded | Refused) -> None:
        flying = visit.flyer == before.flyer and not before.is_ready(visit.flyer)
        require(flying, "a visit has no flyer")
        new_colour = visit.host in BUGS and visit.host not in before.wears(visit.flyer)
        can_host = new_colour and visit.host == choice and not before.is_ready(visit.host)
        require(can_host, "that ladybug cannot be the host")
        magnets_differ = (visit.flyer in self.north) != (visit.host in self.north)
        require(magnets_differ == isinstance(visit, Traded), "a visit goes against the magnets")

    def settled(self, position: LadybugPosition) -> None:
        require(position.over == is_decided(position), "the game should have ended")
        require(position.phase != "ant", "an ant's step is missing")
        require(position.phase != "pick" or position.petal in position.party, "nobody takes off")
        ready = [bug for bug in BUGS if position.is_ready(bug)]
        require(len(ready) == len(position.party), "a ready ladybug is still on the flower")
