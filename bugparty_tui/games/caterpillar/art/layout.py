"""Where each space of a board lies in a picture, how large it is, and where the cards lie."""

import math
from functools import lru_cache
from itertools import combinations, product

from bugparty_tui.draw.canvas import Point, between
from bugparty_tui.games.caterpillar.art.geometry import DOWN, UP, CellGrid, Rect, distance_to_line
from bugparty_tui.games.caterpillar.model import BUTTERFLY, FRUITS
from bugparty_tui.games.caterpillar.track import LANDMARKS, Track

LAYOUTS_REMEMBERED = 8

_STONE_OF_SPACING = 0.41
"""An ordinary space's radius, as a share of the distance between the closest two spaces."""
_LARGEST_STONE = 0.066
"""As a share of the picture's shorter side."""
_FITTING_ROUNDS = 4
# In radii of an ordinary space.
CATERPILLAR_WIDTH = 2.9
_GLOW_WIDTH = 2.6
_FRUIT_WIDTHS = 4.3, 3.9, 3.5, 3.1, 2.7
_SUN_WIDTHS = 5.2, 4.7, *_FRUIT_WIDTHS
_FURTHEST_SLIDE = 2
_LEAST_FOR_A_MARGIN = 50
"""In grains. So wide a board leaves a column free between itself and the hands."""

_CARD_HEIGHTS = 0.26, 0.235, 0.21
"""As shares of the picture's shorter side. The first that finds two clearings is taken."""
_LEAST_CARD_HEIGHT = 6
"""In grains, for three rows of pips."""
_BACK_SIZE = 0.74
"""In pictures the deck is smaller than a face, to leave room for its glow."""
_DECK_GLOW = 0.11
"""How far it reaches past a card's place, as a share of a card's width."""

_TRIES_ACROSS_A_CARD = 9
_POINTS_OF_A_PATH = 0.2, 0.35, 0.5, 0.65, 0.8
_MOST_PATHS = 40
"""With more, a board has no clearings worth looking for."""
_AIR = 0.06
"""The least gap between a card and a space, as a share of the card's width."""


class TrackLayout:
    """The cards lie in clearings among the spaces. If there are none, the spaces move over."""

    def __init__(self, track: Track, size: tuple[int, int], grain: int) -> None:
        self.track, self.size, self.grid = track, size, CellGrid(grain)
        self.links = sorted(
            (here, there)
            for here, near in track.neighbours.items()
            for there in near
            if here < there
        )
        has_margin = self.grid.is_coarse and size[0] >= _LEAST_FOR_A_MARGIN * grain
        self.margin = grain * has_margin
        """What caterpillars leave free at each side."""
        self._place_spaces(size[0] - self.margin)
        deck, self.card = self._cards_in_clearings() or self._cards_at_the_side()
        """The place of the card that was drawn last."""
        self.deck, self.deck_glow = self._pile_at(deck)

    def _place_spaces(self, width: float) -> None:
        self.stone, centres = self._fit(width)
        """The radius of an ordinary space, before it is rounded."""
        self.spaces = {
            name: self.grid.oval(centre, 2 * self.stone, DOWN) for name, centre in centres.items()
        }
        self._grow(FRUITS, _FRUIT_WIDTHS, width)
        self._grow((BUTTERFLY,), _SUN_WIDTHS, width)

    def _fit(self, width: float) -> tuple[float, dict[str, Point]]:
        """Larger spaces need a wider margin, which leaves less room for them. This settles both."""
        stone = largest = _LARGEST_STONE * min(self.size)
        across, down = zip(*self.track.places.values(), strict=True)
        for _ in range(_FITTING_ROUNDS):
            xs = _spread(across, width, self.grid.columns(CATERPILLAR_WIDTH * stone, UP) / 2)
            ys = _spread(down, self.size[1], self.grid.odd_rows(_GLOW_WIDTH * stone) / 2)
            centres = list(zip(xs, ys, strict=True))
            spacing = min(math.dist(a, b) for a, b in combinations(centres, 2))
            stone = min(largest, _STONE_OF_SPACING * spacing)
        return stone, dict(zip(self.track.places, centres, strict=True))

    def _grow(self, names: tuple[str, ...], widths: tuple[float, ...], room: float) -> None:
        """Enlarge some spaces alike, as far as their neighbours allow. They leave the edges."""
        for width in widths:
            spaces = dict(self.spaces)
            for name in names:
                grown = self.grid.oval(spaces[name].centre, width * self.stone)
                middle = self.grid.middle(grown.inside((room, self.size[1])).centre)
                spaces[name] = self._on_the_board(grown._replace(x=middle[0], y=middle[1]))
            slid = self._slid_halfway(spaces)
            spaces |= slid
            if all(
                spaces[name].is_clear_of(box)
                for name in (*names, *slid)
                for other, box in spaces.items()
                if other != name
            ):
                self.spaces = spaces
                return

    def _on_the_board(self, space: Rect) -> Rect:
        """Rounding may have left half a row of it outside. It then comes in by a whole one."""
        return space.moved(0, 2 * (space.inside(self.size).y - space.y))

    def _slid_halfway(self, spaces: dict[str, Rect]) -> dict[str, Rect]:
        """A space that only joins two large ones keeps between them, if it was nearly there."""
        slid = {}
        for name, near in self.track.neighbours.items():
            if name not in LANDMARKS and len(near) == 2 and set(near) <= set(LANDMARKS):
                one, other = (spaces[end].centre for end in near)
                x, y = self.grid.middle(between(one, other, 1 / 2))
                if math.dist((x, y), spaces[name].centre) < _FURTHEST_SLIDE * self.stone:
                    slid[name] = spaces[name]._replace(x=x, y=y)
        return slid

    def _card_of(self, share: float) -> Rect:
        return self.grid.card(max(share * min(self.size), _LEAST_CARD_HEIGHT * self.grid.grain))

    def _with_glow(self, card: Rect) -> Rect:
        grain = self.grid.grain
        return card.grown(grain * max(1, round(_DECK_GLOW * card.width / grain)))

    def _pile_at(self, place: Rect) -> tuple[Rect, Rect]:
        """The deck and its glow."""
        glow, grain = self._with_glow(place).inside(self.size), self.grid.grain
        if not self.grid.is_coarse:
            return Rect(*place.centre, _BACK_SIZE * place.width, _BACK_SIZE * place.height), glow
        if place.height > _LEAST_CARD_HEIGHT * grain:  # It leaves its top row to the caterpillars.
            width = self.grid.columns(place.width, DOWN)
            place = self.grid.on_cells(
                Rect(place.x, place.y + grain, width, place.height - 2 * grain)
            )
        return place, self._with_glow(place).inside(self.size)

    def _cards_in_clearings(self) -> tuple[Rect, Rect] | None:
        ways = [(self.spaces[a].centre, self.spaces[b].centre) for a, b in self.links]
        for card in dict.fromkeys(map(self._card_of, _CARD_HEIGHTS)):
            if found := _two_clearings(card, [*self.spaces.values()], ways, self.size, self.grid):
                return found
        return None

    def _cards_at_the_side(self) -> tuple[Rect, Rect]:
        card, (width, height) = self._card_of(_CARD_HEIGHTS[-1]), self.size
        room = self._with_glow(card)
        self._place_spaces(width - room.width)
        deck, drawn = (
            self.grid.on_cells(card.moved(width - room.width / 2, (height + way * room.height) / 2))
            for way in (-1, 1)
        )
        return deck, drawn

    def glow_round(self, name: str) -> Rect:
        """A large space has room for its glow within it."""
        space = self.spaces[name]
        least = self.grid.oval(space.centre, _GLOW_WIDTH * self.stone)
        return space if name in LANDMARKS and space.width >= least.width else least

    def room_at(self, point: Point, but: tuple[str, ...] = ()) -> float:
        """How far a point is from the nearest space, card or edge."""
        (x, y), (width, height) = point, self.size
        spaces = (
            math.dist(point, space.centre) - space.width / 2
            for name, space in self.spaces.items()
            if name not in but
        )
        cards = (card.gap(Rect(x, y)) for card in (self.deck_glow, self.card))
        return min(x, y, width - x, height - y, *spaces, *cards)

    def path_distance(self, point: Point) -> float:
        return min(
            distance_to_line(point, self.spaces[a].centre, self.spaces[b].centre)
            for a, b in self.links
        )


@lru_cache(maxsize=LAYOUTS_REMEMBERED)
def layout_of(track: Track, size: tuple[int, int], grain: int) -> TrackLayout:
    return TrackLayout(track, size, grain)


def _spread(numbers: tuple[int, ...], length: float, margin: float) -> list[float]:
    low, reach = min(numbers), max(numbers) - min(numbers)
    shares = [(number - low) / reach if reach else 0.5 for number in numbers]
    return [margin + share * (length - 2 * margin) for share in shares]


def _two_clearings(
    card: Rect,
    spaces: list[Rect],
    ways: list[tuple[Point, Point]],
    size: tuple[int, int],
    grid: CellGrid,
) -> tuple[Rect, Rect] | None:
    """The two roomiest places for a card, from left to right."""
    if len(ways) > _MOST_PATHS:
        return None
    things = [*spaces, *(Rect(*between(*way, at)) for way, at in product(ways, _POINTS_OF_A_PATH))]
    air, rooms = _AIR * card.width, {}
    step = max(grid.grain, round(card.width / _TRIES_ACROSS_A_CARD))
    left, top = round(card.width / 2 + step), round(card.height / 2 + step)
    for y in {grid.middle((0, y))[1] for y in range(top, size[1] - top, step)}:
        level = [
            thing for thing in things if abs(thing.y - y) < (thing.height + card.height) / 2 + air
        ]
        reaches = [(thing.x, (thing.width + card.width) / 2 + air) for thing in level]
        for x in range(left, size[0] - left, step):
            if all(abs(x - at) >= reach for at, reach in reaches):
                place = grid.on_cells(card.moved(x, y))
                edge = min(x, size[0] - x) - card.width / 2, min(y, size[1] - y) - card.height / 2
                # The gap at the sides settles a tie.
                sides = min((abs(x - at) - reach for at, reach in reaches), default=0)
                rooms[place] = min(*edge, *(_distance(place, space) for space in spaces)), sides, -y
    ranked = sorted(rooms, key=rooms.__getitem__, reverse=True)
    other = next((place for place in ranked if place.gap(ranked[0]) >= 2 * step), None)
    return None if other is None else (min(ranked[0], other), max(ranked[0], other))


def _distance(card: Rect, space: Rect) -> float:
    across, down = abs(card.x - space.x) - card.width / 2, abs(card.y - space.y) - card.height / 2
    return math.hypot(max(0, across), max(0, down)) - space.width / 2
