"""The ladybug game's figures, places and movements, for every look."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bugparty_tui.draw.scene import Scene
from bugparty_tui.draw.stage import (
    Glow,
    Leg,
    Mood,
    Person,
    Place,
    Spot,
    glows_in,
    people_in,
    share_of,
    travel,
)
from bugparty_tui.engine.game import Choice
from bugparty_tui.engine.words import Words
from bugparty_tui.games.ladybug import model
from bugparty_tui.games.ladybug.model import BUGS, LadybugPosition, Winner
from bugparty_tui.games.ladybug.rules import Ladybug

# The places.
SPINNER, STUMP = Place("spinner"), Place("stump")
ANTHILL = Place("anthill")
"""Where the next ant waits, before the stump."""


def petal(bug: Choice) -> Place:
    assert isinstance(bug, int)
    return Place("petal", bug)


def beside(host: int) -> Place:
    """Where a flyer stops to ask a host."""
    return Place("beside", host)


def dandelion(number: int) -> Place:
    """From 1 to 8. Each dressed ladybug's hat marks the next."""
    return Place("dandelion", number)


def leaf(number: int) -> Place:
    """From 1, by the stump, to 7, by the table."""
    return Place("leaf", number)


# The movements, as shares of an event's time.
FLYING_OUT, ASKING, FLYING_BACK = (0.0, 0.3), (0.3, 0.72), (0.72, 1.0)
TURNS_AWAY_AT = 0.45
"""The host hesitates first."""
WING_BEATS = 3
DOT_ARC, ANT_HOP, TAKE_OFF_HOP, HAT_ARC = 0.45, 0.6, 0.1, 0.3
SPIN_SLOWING = 2.5
GAPS_SKIPPED = 3
"""The rules do not say which gap the pointer stops in, so each ant step has its own."""

Pose = Literal["sitting", "flying", "turned_away", "in_costume", "asleep"]
"""A ladybug sleeps while the flyer has its colour, and so cannot visit it."""


class Bug(Struct, frozen=True):
    number: int
    """Also its home colour and its key."""
    dots: tuple[int, ...]
    """Five ladybug numbers, whose colours it wears. A dot that is in the air is 0."""
    spot: Spot
    pose: Pose = "sitting"
    mood: Mood = "calm"
    wings_up: bool = True
    is_marked: bool = False
    """Whether the memory helper shows that it has refused the flyer."""
    was_refused: bool = False
    """Whether it is the flyer that has just been sent home."""
    new_dot: int | None = None
    """The index in `dots` of one that it has only just been given."""


class Thrown(Struct, frozen=True):
    """A dot or a hat in the air."""

    colour: int
    spot: Spot
    """Its `lift` counts heights of a ladybug."""


class Ant(Struct, frozen=True):
    spot: Spot
    has_just_stepped: bool = False


class Feast(Struct, frozen=True):
    """The ending. The winners sit at the laid table, and the magnets are shown."""

    winner: Winner
    north: tuple[int, ...]
    south: tuple[int, ...]
    share: float
    """How much of the celebration has been shown. At 1 it is still."""


class LadybugStage(Struct, frozen=True):
    bugs: tuple[Bug, ...]
    """Ladybugs 1 to 8."""
    dots: tuple[Thrown, ...]
    hat: Thrown | None
    ants: tuple[Ant, ...]
    pointer: float
    """Clockwise, in petals: 3 points at petal 3, and 3.5 at the gap after it. It may pass 8."""
    ant_chance: float
    glows: tuple[Glow, ...]
    flyer: int | None
    people: tuple[Person, ...]
    party: tuple[int, ...]
    """The dressed ladybugs, in order of arrival."""
    meter: Words | None
    """The chance to win."""
    feast: Feast | None


def stage_of(scene: Scene[LadybugPosition]) -> LadybugStage:
    assert isinstance(scene.game, Ladybug)
    position = scene.position
    bugs = {bug: _at_rest(scene, bug) for bug in BUGS}
    if scene.event is None or isinstance(scene.event, model.JoinedParty):
        _leave_traces(scene, bugs)
    flying_dots = _move(scene, bugs)
    return LadybugStage(
        bugs=tuple(bugs.values()),
        dots=flying_dots,
        hat=_thrown_hat(scene),
        ants=_ants(scene),
        pointer=_pointer(scene),
        ant_chance=float(scene.game.ant_chance),
        glows=glows_in(scene, petal, SPINNER),
        flyer=position.flyer,
        people=people_in(scene),
        party=position.party,
        meter=scene.meter[0] if scene.meter else None,
        feast=_feast(scene),
    )


def _at_rest(scene: Scene[LadybugPosition], bug: int) -> Bug:
    position, dots = scene.position, scene.position.wears(bug)
    if bug in position.party:
        return Bug(bug, dots, Spot(petal(bug)), "in_costume", "proud")
    if bug == position.flyer:
        return Bug(bug, dots, Spot(petal(bug)), "flying")
    if position.flyer and bug in position.wears(position.flyer):
        return Bug(bug, dots, Spot(petal(bug)), "asleep")
    return Bug(bug, dots, Spot(petal(bug)), is_marked=bug in scene.refused)


def _leave_traces(scene: Scene[LadybugPosition], bugs: dict[int, Bug]) -> None:
    """The last visit stays on show until the next action."""
    for event in scene.happened:
        if isinstance(event, model.Refused):
            bugs[event.host] = replace(bugs[event.host], pose="turned_away", mood="shy")
            bugs[event.flyer] = replace(bugs[event.flyer], was_refused=True)
        elif isinstance(event, model.Traded):
            for bug, gift in ((event.flyer, event.host), (event.host, event.flyer)):
                if bug not in scene.position.party:
                    new_dot = bugs[bug].dots.index(gift)
                    bugs[bug] = replace(bugs[bug], mood="pleased", new_dot=new_dot)


def _move(scene: Scene[LadybugPosition], bugs: dict[int, Bug]) -> tuple[Thrown, ...]:
    """Put the ladybugs of the event under way in the air. Returns any dots that are."""
    share = scene.share

    def fly(bug: int, *legs: Leg) -> None:
        wings_up = int(share * 2 * WING_BEATS) % 2 == 0
        bugs[bug] = replace(bugs[bug], spot=travel(legs, share), pose="flying", wings_up=wings_up)

    match scene.event:
        case model.TookOff(bug=bug):
            fly(bug, Leg(petal(bug), petal(bug), arc=TAKE_OFF_HOP))
        case model.JoinedParty(bug=bug):
            bugs[bug] = Bug(bug, bugs[bug].dots, Spot(petal(bug)), "in_costume", "proud")
        case model.Refused(flyer=flyer, host=host):
            out = Leg(petal(flyer), beside(host), FLYING_OUT)
            fly(flyer, out, Leg(beside(host), petal(flyer), FLYING_BACK))
            if share >= TURNS_AWAY_AT:
                bugs[host] = replace(bugs[host], pose="turned_away", mood="shy", is_marked=False)
                bugs[flyer] = replace(bugs[flyer], was_refused=True)
        case model.Traded(flyer=flyer, host=host):
            out = Leg(petal(flyer), beside(host), FLYING_OUT)
            fly(flyer, out, Leg(beside(host), petal(flyer), FLYING_BACK))
            return _swap_dots(bugs, flyer, host, share)
    return ()


def _swap_dots(bugs: dict[int, Bug], flyer: int, host: int, share: float) -> tuple[Thrown, ...]:
    done = share_of(share, ASKING)
    if done == 0:
        return ()
    for bug, gift in ((flyer, host), (host, flyer)):
        dots = list(bugs[bug].dots)
        given_away = dots.count(bug) - 1
        dots[given_away] = gift if done == 1 else 0
        new_dot = given_away if done == 1 else None
        bugs[bug] = replace(bugs[bug], dots=tuple(dots), mood="pleased", new_dot=new_dot)
    if done == 1:
        return ()
    return (
        Thrown(flyer, travel([Leg(beside(host), petal(host), ASKING, DOT_ARC)], share)),
        Thrown(host, travel([Leg(petal(host), beside(host), ASKING, -DOT_ARC)], share)),
    )


def _thrown_hat(scene: Scene[LadybugPosition]) -> Thrown | None:
    if not isinstance(scene.event, model.JoinedParty):
        return None
    way = Leg(petal(scene.event.bug), dandelion(len(scene.position.party) + 1), arc=HAT_ARC)
    return Thrown(scene.event.bug, travel([way], scene.share))


def _ants(scene: Scene[LadybugPosition]) -> tuple[Ant, ...]:
    """They fill the leaves from the stump towards the table, each hopping over those before it."""
    leaves, on_stump = divmod(scene.position.ant_steps, 2)
    ants = [Ant(Spot(leaf(number))) for number in range(1, leaves + 1)]
    if isinstance(scene.event, model.AntStepped):
        leg = Leg(STUMP, leaf(leaves + 1), arc=ANT_HOP) if on_stump else Leg(ANTHILL, STUMP)
        return (*ants, Ant(travel([leg], scene.share), has_just_stepped=True))
    if on_stump:
        ants.append(Ant(Spot(STUMP)))
    if scene.event is None and any(isinstance(e, model.AntStepped) for e in scene.happened):
        ants[-1] = replace(ants[-1], has_just_stepped=True)
    return tuple(ants) if on_stump else (*ants, Ant(Spot(ANTHILL)))


def _pointer(scene: Scene[LadybugPosition]) -> float:
    position = scene.position
    steps = position.ant_steps + 1 if position.phase == "ant" else position.ant_steps
    pointer = _resting(position.petal, steps)
    if isinstance(scene.event, model.Spun):
        ahead = (_resting(scene.event.petal, position.ant_steps + 1) - pointer) % len(BUGS)
        pointer += (ahead + len(BUGS)) * (1 - (1 - scene.share) ** SPIN_SLOWING)
    return pointer


def _resting(at_petal: int | None, ant_steps: int) -> float:
    """Before the first spin it is not in a gap, which would mean an ant."""
    return at_petal or (0.5 + GAPS_SKIPPED * ant_steps % len(BUGS) if ant_steps else 1)


def _feast(scene: Scene[LadybugPosition]) -> Feast | None:
    if not scene.position.over:
        return None
    north = model.north_of(scene.secret)
    south = tuple(bug for bug in BUGS if bug not in north)
    winner: Winner = "ants" if scene.position.ant_steps == model.ANT_STEPS else "ladybugs"
    return Feast(winner, north, south, scene.share)
