"""The ladybug table and what can happen at it."""

from typing import Literal

from bugparty_tui.engine.game import Event, Position

BUGS = (1, 2, 3, 4, 5, 6, 7, 8)
DOTS = 5
LEAVES = 7
ANT_STEPS = 2 * LEAVES

Winner = Literal["ladybugs", "ants"]


class LadybugPosition(Position, frozen=True, gc=False, kw_only=True):
    phase: Literal["spin", "ant", "pick", "fly"] = "spin"
    """What comes next. "ant" lasts only from a spin to the step that follows it."""
    petal: int | None = None
    """Where the pointer rests; None is between petals."""
    flyer: int | None = None
    dots: tuple[tuple[int, ...], ...] = tuple((bug,) * DOTS for bug in BUGS)
    """What ladybugs 1 to 8 wear: home dots first, then the dots they were given."""
    party: tuple[int, ...] = ()
    """The ladybugs on dandelions, in order of arrival."""
    ant_steps: int = 0
    refusals: tuple[tuple[int, int, int], ...] = ()
    """(flyer, host, turn) of the latest refusal between each pair."""

    def wears(self, bug: int) -> tuple[int, ...]:
        return self.dots[bug - 1]

    @property
    def has_traded(self) -> bool:
        return any(dot != bug for bug in BUGS for dot in self.wears(bug))

    def is_ready(self, bug: int) -> bool:
        """Wearing five colours means having one home dot left."""
        return self.dots[bug - 1][1] != bug

    def refused_by(self, bug: int, since: int = 0) -> set[int]:
        """The ladybugs who have been in a refusal with this one, from a turn on."""
        pairs = ((a, b) for a, b, turn in self.refusals if bug in (a, b) and turn >= since)
        return {b if a == bug else a for a, b in pairs}


class MagnetsDealt(Event, frozen=True, tag="magnets_dealt"):
    north: tuple[int, ...]


class Spun(Event, frozen=True, tag="spun"):
    seat: int
    petal: int | None


class AntStepped(Event, frozen=True, tag="ant_stepped"):
    steps: int


class TookOff(Event, frozen=True, tag="took_off"):
    bug: int


class Traded(Event, frozen=True, tag="traded"):
    flyer: int
    host: int


class Refused(Event, frozen=True, tag="refused"):
    flyer: int
    host: int


class JoinedParty(Event, frozen=True, tag="joined_party"):
    bug: int


class GameEnded(Event, frozen=True, tag="game_ended"):
    winner: Winner


EVENT_TYPES = (MagnetsDealt, Spun, AntStepped, TookOff, Traded, Refused, JoinedParty, GameEnded)


def north_of(secret: tuple[Event, ...]) -> tuple[int, ...]:
    """The four ladybugs whose magnets point north."""
    dealt = secret[0]
    assert isinstance(dealt, MagnetsDealt)
    return dealt.north
