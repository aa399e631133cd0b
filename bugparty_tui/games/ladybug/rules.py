"""The rules of The Ladybug's Costume Party."""

from collections.abc import Mapping, Sequence
from itertools import combinations

from msgspec.structs import replace

from bugparty_tui.engine.chance import Chance
from bugparty_tui.engine.errors import IllegalAction, Impossible
from bugparty_tui.engine.game import START_TURN, Choice, Event, Events, Game, swapped
from bugparty_tui.engine.seating import Player
from bugparty_tui.engine.words import say
from bugparty_tui.games.ladybug.model import (
    ANT_STEPS,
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
    Winner,
    north_of,
)
from bugparty_tui.games.ladybug.names import BUG_NAMES
from bugparty_tui.games.ladybug.spinner import Spinner, parse_chance

_DEALS = tuple(combinations(BUGS, len(BUGS) // 2))
_A_DOT = {
    1: say("a red dot"),
    2: say("an orange dot"),
    3: say("a yellow dot"),
    4: say("a green dot"),
    5: say("a light blue dot"),
    6: say("a blue dot"),
    7: say("a purple dot"),
    8: say("a pink dot"),
}


class Ladybug(Game[Spinner, LadybugPosition]):
    def __init__(self, setup: Spinner, players: tuple[Player, ...], first: int) -> None:
        super().__init__(setup, players, first)
        self.ant_chance = parse_chance(setup.ant_chance)

    def start(self) -> LadybugPosition:
        return LadybugPosition(seat=self.first)

    def deal(self, chance: Chance) -> Events:
        return (MagnetsDealt(chance.pick(_DEALS, "magnets", 0)),)

    def choices(self, position: LadybugPosition) -> Sequence[int | None]:
        if position.over:
            return ()
        if position.phase == "spin":
            return (None,)
        barred = position.party
        if position.flyer:
            barred += position.wears(position.flyer)
        return [bug for bug in BUGS if bug not in barred]

    def numbered(self, position: LadybugPosition) -> Mapping[int, Choice]:
        return {bug: bug for bug in self.choices(position) if bug}

    def untried(self, position: LadybugPosition) -> Mapping[int, Choice]:
        refused = position.refused_by(position.flyer) if position.flyer else set()
        return {bug: bug for bug in self.numbered(position) if bug not in refused}

    def by_number(self, position: LadybugPosition, number: int) -> Choice:
        return number

    def resolve(
        self, position: LadybugPosition, choice: Choice, chance: Chance, secret: Events
    ) -> Events:
        if position.phase == "spin":
            if choice not in START_TURN:
                raise IllegalAction(say("Spin first, to see who flies."))
            return self._spin(position, chance)
        if type(choice) is not int or choice not in BUGS:
            raise IllegalAction(say("Choose a ladybug by its number, from 1 to 8."))
        if choice in position.party:
            raise IllegalAction(say("{bug} is already at the party.", bug=BUG_NAMES[choice]))
        if position.flyer is None:
            return (TookOff(choice),)
        return self._visit(position, position.flyer, choice, north_of(secret))

    def _spin(self, position: LadybugPosition, chance: Chance) -> Events:
        between, whole = self.ant_chance.as_integer_ratio()
        slot, petal = divmod(chance.below(whole * len(BUGS), "spinner", position.turn), len(BUGS))
        if slot < between:
            steps = position.ant_steps + 1
            events = (Spun(position.seat, None), AntStepped(steps))
            return (*events, GameEnded("ants")) if steps == ANT_STEPS else events
        bug = BUGS[petal]
        spun = Spun(position.seat, bug)
        return (spun,) if bug in position.party else (spun, TookOff(bug))

    def _visit(
        self, position: LadybugPosition, flyer: int, host: int, north: tuple[int, ...]
    ) -> Events:
        name = BUG_NAMES[flyer]
        if host == flyer:
            raise IllegalAction(say("{bug} is the one flying. Choose a friend to visit.", bug=name))
        if host in position.wears(flyer):
            raise IllegalAction(say("{bug} already has {dot}.", bug=name, dot=_A_DOT[host]))
        if (flyer in north) == (host in north):
            return (Refused(flyer, host),)
        ready = [JoinedParty(bug) for bug in (host, flyer) if position.wears(bug).count(bug) == 2]
        if len(position.party) + len(ready) == len(BUGS):
            return (Traded(flyer, host), *ready, GameEnded("ladybugs"))
        return (Traded(flyer, host), *ready)

    def apply(self, position: LadybugPosition, event: Event) -> LadybugPosition:
        match event:
            case Spun():
                return replace(position, petal=event.petal, phase="pick" if event.petal else "ant")
            case TookOff():
                return replace(position, flyer=event.bug, phase="fly")
            case Traded():
                dots = list(position.dots)
                for bug, gift in ((event.flyer, event.host), (event.host, event.flyer)):
                    worn = dots[bug - 1]
                    dots[bug - 1] = swapped(worn, worn.count(bug) - 1, gift)
                return replace(position, dots=tuple(dots))
            case Refused():
                pair = (event.flyer, event.host)
                others = [r for r in position.refusals if r[0] not in pair or r[1] not in pair]
                return self._end_turn(replace(position, refusals=(*others, (*pair, position.turn))))
            case AntStepped():
                return self._end_turn(replace(position, ant_steps=event.steps))
            case JoinedParty():
                position = replace(position, party=(*position.party, event.bug))
                return self._end_turn(position) if event.bug == position.flyer else position
            case GameEnded():
                return replace(position, over=True)
            case _:
                raise Impossible(f"{type(event).__name__} cannot happen in a ladybug turn.")

    def _end_turn(self, position: LadybugPosition) -> LadybugPosition:
        if is_decided(position):
            return replace(position, phase="spin", flyer=None)
        seat = self.next_seat(position)
        return replace(position, phase="spin", flyer=None, seat=seat, turn=position.turn + 1)

    def progress(self, position: LadybugPosition) -> int:
        return len(position.party)

    def winner(self, position: LadybugPosition) -> Winner:
        return "ants" if position.ant_steps == ANT_STEPS else "ladybugs"

    @property
    def sides(self) -> Sequence[str]:
        return ("ladybugs", "ants")


def is_decided(position: LadybugPosition) -> bool:
    return position.ant_steps == ANT_STEPS or len(position.party) == len(BUGS)
