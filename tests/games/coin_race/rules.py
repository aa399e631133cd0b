"""Toss a coin. On heads, step or leap towards the goal."""

from msgspec import Struct
from msgspec.structs import replace

from bugparty_tui.engine.errors import IllegalAction, require
from bugparty_tui.engine.game import Audit, Event, Game, Position, swapped
from bugparty_tui.engine.words import say

GOAL = 10


class Course(Struct, frozen=True):
    goal: int = GOAL


class Race(Position, frozen=True, kw_only=True):
    places: tuple[int, ...]
    heads: bool = False


class Tossed(Event, frozen=True, tag="tossed"):
    heads: bool


class Hopped(Event, frozen=True, tag="hopped"):
    length: int


class CoinRace(Game):
    def start(self):
        return Race(seat=self.first, places=(0,) * len(self.players))

    def choices(self, position):
        return () if position.over else ("step", "leap") if position.heads else (None,)

    def resolve(self, position, choice, chance, secret):
        if choice not in self.choices(position):
            raise IllegalAction(say("Toss first, then step or leap."))
        if choice is None:
            return (Tossed(bool(chance.below(2, "coin", position.turn))),)
        return (Hopped(2 if choice == "step" else chance.below(5, "leap", position.turn)),)

    def apply(self, position, event):
        if event == Tossed(True):
            return replace(position, heads=True)
        place = position.places[position.seat] + getattr(event, "length", 0)
        position = replace(position, places=swapped(position.places, position.seat, place))
        if place >= self.setup.goal:
            return replace(position, over=True)
        return replace(position, heads=False, seat=self.next_seat(position), turn=position.turn + 1)

    def progress(self, position):
        return max(position.places)

    def winner(self, position):
        return position.seat


class CoinAudit(Audit):
    def __init__(self, game, secret):
        require(not secret, "this game has no secret")

    def event(self, before, choice, event):
        require(isinstance(event, Hopped) == before.heads, "a hop does not follow heads")

    def settled(self, position):
        require(min(position.places) >= 0, "a frog went backwards")
