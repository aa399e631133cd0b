"""The caterpillar game's figures, places and movements, for every look."""

import math
from itertools import pairwise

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
from bugparty_tui.engine.game import Choice, Events
from bugparty_tui.engine.words import Words
from bugparty_tui.games.caterpillar import model
from bugparty_tui.games.caterpillar.model import JUNK, LEAF, CaterpillarPosition, Pieces
from bugparty_tui.games.caterpillar.rules import Caterpillar
from bugparty_tui.games.caterpillar.track import Track

# The places.
DECK = Place("deck")


def space(name: Choice) -> Place:
    assert isinstance(name, str)
    return Place("space", name)


# The movements, as shares of an event's time.
RISING, TURNING, SETTLING = (0.0, 0.2), (0.15, 0.45), (0.8, 1.0)
CRAWLING = 0.75
"""Of each step's time. The caterpillar rests for the remainder, so that steps can be counted."""
CRAWL_HOP, LEAF_FLIGHT = 0.25, 1.2
SHUFFLES = 2
HATCHES = 0.3
"""When a chrysalis opens, as a share of a `Hatching`."""
WING_SPREADS = 1.0, 0.8, 0.55, 0.8
"""One beat of the wings. There are few, since each must be turned into pixels."""


def wing_spread(share: float, beats: int = 1) -> float:
    """How far the wings are open. They start and end wide open."""
    return WING_SPREADS[math.floor(share * beats * len(WING_SPREADS)) % len(WING_SPREADS)]


class Crawler(Struct, frozen=True):
    seat: int
    colour: str
    spot: Spot
    mood: Mood = "calm"
    """Queasy after junk food, and pleased after a fruit."""
    in_turn: bool = False
    rides_leaf: bool = False
    has_wings: bool = False
    """It has finished, and waits on the sun as a butterfly while the others play on."""


class DrawnCard(Struct, frozen=True):
    """The card that was drawn last, or is being drawn."""

    face: str | None = None
    """A number as text, "junk" or "leaf". None is its back."""
    width: float = 1.0
    """Less than 1 while it is being turned over."""
    held_up: float = 0.0
    """From 0, lying on the board, to 1, large in front of everything."""
    sway: float = 0.0
    """From -1 to 1, while the deck is shuffled."""


class Footstep(Struct, frozen=True):
    """A space on the way to the highlighted choice, or one that has just been crawled over."""

    space: str
    count: int
    """1 for the first step. It is shown as pips, so that it cannot be taken for a key."""


class Trail(Struct, frozen=True):
    colour: str
    start: str
    steps: tuple[Footstep, ...]
    is_leaf_flight: bool
    is_ahead: bool
    """Whether it is still to be walked. If not, it is being walked or has just been."""
    is_over: bool


class Prize(Struct, frozen=True):
    """A butterfly's new piece, shown large as it clicks in."""

    seat: int
    fruit: str
    pieces: Pieces
    """The butterfly, with the new piece."""
    share: float


class Owner(Struct, frozen=True):
    """Whose butterfly it is."""

    colour: str
    portrait: str
    is_marked: bool = False
    """Whether the colour needs its shape too."""


class Hatching(Struct, frozen=True):
    """When everyone finishes, each new butterfly is shown large over the board."""

    seat: int
    share: float


class Flight(Struct, frozen=True):
    """The ending: the winner's butterfly flies away, or everyone's do."""

    seat: int
    """The winner."""
    share: float
    """How much of it has been shown. At 1 it is still."""
    everyone: tuple[int, ...] = ()
    """If everyone has finished, the seats in the order they did."""


class CaterpillarStage(Struct, frozen=True):
    track: Track
    """Its `places` and `neighbours` lay the board out."""
    crawlers: tuple[Crawler, ...]
    """By seat, as are `people`, `pieces` and `meter`."""
    card: DrawnCard
    cards_left: int
    glows: tuple[Glow, ...]
    trail: Trail | None
    people: tuple[Person, ...]
    pieces: tuple[Pieces, ...]
    just_eaten: tuple[int, str] | None
    """The seat and the fruit, until the next action."""
    meter: tuple[Words, ...]
    """The turns to go, or nothing."""
    prize: Prize | None
    hatching: Hatching | None
    flight: Flight | None

    def owner(self, seat: int, is_marked: bool) -> Owner:
        return Owner(self.crawlers[seat].colour, self.people[seat].portrait, is_marked)


def stage_of(scene: Scene[CaterpillarPosition]) -> CaterpillarStage:
    if isinstance(scene.event, model.PlayedOn):  # The ending gives way to the board at once.
        scene = replace(scene, position=scene.game.apply(scene.position, scene.event))
    game, position = scene.game, scene.position
    assert isinstance(game, Caterpillar)
    eaten = [e for e in _traces(scene) if isinstance(e, model.PieceCollected)]
    return CaterpillarStage(
        track=game.track,
        crawlers=_crawlers(scene),
        card=_card(scene),
        cards_left=sum(position.deck),
        glows=glows_in(scene, space, DECK),
        trail=_trail(scene, game),
        people=people_in(scene),
        pieces=position.pieces,
        just_eaten=(eaten[0].seat, eaten[0].fruit) if eaten else None,
        meter=scene.meter,
        prize=_prize(scene, game),
        hatching=_hatching(scene),
        flight=_flight(scene),
    )


def _traces(scene: Scene[CaterpillarPosition]) -> Events:
    """The last action stays on show until the next."""
    return scene.happened if scene.event is None else ()


def _crawlers(scene: Scene[CaterpillarPosition]) -> tuple[Crawler, ...]:
    position, event = scene.position, scene.event
    crawlers = [
        Crawler(
            seat,
            str(player.colour),
            Spot(space(position.spaces[seat])),
            in_turn=seat == position.seat and not position.over,
            has_wings=seat in position.butterflies,
        )
        for seat, player in enumerate(scene.game.players)
    ]
    is_face_up = scene.share >= TURNING[1]
    for shown in (*_traces(scene), event):
        if isinstance(shown, model.CardDrawn) and shown.card == JUNK and is_face_up:
            crawlers[shown.seat] = replace(crawlers[shown.seat], mood="queasy")
        elif isinstance(shown, model.PieceCollected):
            crawlers[shown.seat] = replace(crawlers[shown.seat], mood="pleased")
    if isinstance(event, model.Moved):
        rides_leaf = position.card == LEAF
        spot = travel(_legs(position.spaces[event.seat], event.path, rides_leaf), scene.share)
        crawlers[event.seat] = replace(crawlers[event.seat], spot=spot, rides_leaf=rides_leaf)
    return tuple(crawlers)


def _legs(start: str, path: tuple[str, ...], rides_leaf: bool) -> list[Leg]:
    each, arc = 1 / len(path), LEAF_FLIGHT if rides_leaf else CRAWL_HOP
    return [
        Leg(space(here), space(there), (n * each, (n + CRAWLING) * each), arc)
        for n, (here, there) in enumerate(pairwise((start, *path)))
    ]


def _card(scene: Scene[CaterpillarPosition]) -> DrawnCard:
    """It lies face up until the next is drawn."""
    share = scene.share
    match scene.event:
        case model.DeckReshuffled():
            return DrawnCard(sway=math.sin(share * SHUFFLES * math.tau))
        case model.CardDrawn(card=face):
            turned = share_of(share, TURNING)
            held_up = share_of(share, RISING) - share_of(share, SETTLING)
            return DrawnCard(
                face if turned >= 0.5 else None, abs(math.cos(turned * math.pi)), held_up
            )
    return DrawnCard(scene.position.card)


def _trail(scene: Scene[CaterpillarPosition], game: Caterpillar) -> Trail | None:
    """The way to the highlighted choice, or else the steps of the latest move."""
    position, seat = scene.position, scene.position.seat
    start, is_ahead = position.spaces[seat], False
    moves = [event for event in _traces(scene) if isinstance(event, model.Moved)]
    if isinstance(scene.event, model.Moved):
        walked = math.floor(scene.share * len(scene.event.path) + 1 - CRAWLING)
        path = scene.event.path[:walked]
    elif moves and scene.earlier:
        seat, path = moves[0].seat, moves[0].path
        start = scene.earlier.spaces[seat]
    else:
        path, is_ahead = game.paths(position).get(str(scene.highlight), ()), True
    if not path:
        return None
    return Trail(
        colour=str(game.players[seat].colour),
        start=start,
        steps=tuple(Footstep(name, count) for count, name in enumerate(path, 1)),
        is_leaf_flight=position.card == LEAF,
        is_ahead=is_ahead,
        is_over=bool(moves),
    )


def _hatching(scene: Scene[CaterpillarPosition]) -> Hatching | None:
    if not isinstance(scene.event, model.ButterflyFinished):
        return None
    return Hatching(scene.event.seat, scene.share)


def _flight(scene: Scene[CaterpillarPosition]) -> Flight | None:
    position = scene.position
    if not position.over:
        return None
    winner = scene.game.winner(position)
    assert isinstance(winner, int)
    return Flight(winner, scene.share, position.butterflies)


def _prize(scene: Scene[CaterpillarPosition], game: Caterpillar) -> Prize | None:
    if not isinstance(scene.event, model.PieceCollected):
        return None
    seat, after = scene.event.seat, game.apply(scene.position, scene.event)
    return Prize(seat, scene.event.fruit, after.pieces[seat], scene.share)
