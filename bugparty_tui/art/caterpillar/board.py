"""The caterpillar board in play: who is where, what can be picked, and each moment."""

import math

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas, Pick, Point, along, between
from bugparty_tui.art.caterpillar.cards import draw_card
from bugparty_tui.art.caterpillar.creatures import (
    butterfly_that_fits,
    draw_butterfly,
    draw_caterpillar,
    draw_slim_caterpillar,
)
from bugparty_tui.art.caterpillar.flight import draw_flight
from bugparty_tui.art.caterpillar.fruit import FRUIT_FIGURES, INITIALS
from bugparty_tui.art.caterpillar.garden import SMALLEST_DRAWN_SUN, plan_for
from bugparty_tui.art.caterpillar.perches import FRIEND, NUMBER, Patch, perch
from bugparty_tui.art.lettering import width_of
from bugparty_tui.art.scene import Scene, badge
from bugparty_tui.core.words import say
from bugparty_tui.games.caterpillar import model
from bugparty_tui.games.caterpillar.model import BUTTERFLY, Garden
from bugparty_tui.games.caterpillar.rules import Caterpillar
from bugparty_tui.games.caterpillar.track import LANDMARKS

# Timings, as shares of an event's animation.
TURNED_OVER = 0.4
_PIECE_IN_PLACE = 0.5
_ALL_BUT_OVER = 0.999

_CRAWL_SPEED = 1.4
"""More than 1, so that a caterpillar reaches each space early and rests there."""
_SHIVERING = 40
"""In radians, over the whole animation of a tummy ache."""

# In pixels.
_SHUFFLE_SWING = 6
_LEAF_TRAIL_PITCH = 3
_ROOM_FOR_A_CRY = 6
_SLIM_CATERPILLAR_WIDTH = 4
_FLYING_FRUIT = 5
_HELD_MARGIN = 2

_BADGE_COLUMNS = 3
# A landmark's badge is moved off its middle by a row for each so many pixels of its size:
# down in a picture, and up in an outline, which has its name in the middle.
_PIXELS_FOR_A_ROW_DOWN, _PIXELS_FOR_A_ROW_UP = 8, 6
_TINY_BUTTERFLY = "}{"

# The card that is held up as it is drawn.
_SMALL_CARD_ROWS, _USUAL_CARD_ROWS, _LARGE_CARD_ROWS = 3, 5, 7
_SMALL_CARD_COLUMNS = 9
_ROWS_FOR_A_LARGE_CARD = 28
_HELD_BUTTERFLIES_ACROSS = 3.3

_OUCH = say("Ouch!")
_CLICK = say("Click!")


def draw_board(canvas: Canvas, scene: Scene[Garden]) -> None:
    if scene.position.over or isinstance(scene.event, model.GameEnded):
        draw_flight(canvas, scene)
    else:
        _Board(canvas, scene).draw()


class _Board:
    """One frame. It is drawn from the back to the front, so later parts cover earlier ones."""

    def __init__(self, canvas: Canvas, scene: Scene[Garden]) -> None:
        assert isinstance(scene.game, Caterpillar)
        self.canvas, self.scene, self.position = canvas, scene, scene.position
        self.game = scene.game
        self.plan = plan_for(self.game.track, canvas.width, canvas.height, canvas.look)

    def draw(self) -> None:
        canvas, plan, scene = self.canvas, self.plan, self.scene
        canvas.paste(plan.picture)
        self._targets()
        # An occupied stone is plain, or a caterpillar would vanish on a start of its own colour.
        for stone in set(self.position.spaces) - LANDMARKS:
            plan.draw_stone(canvas, stone, palette.CREAM)
        for stone in set(map(str, scene.numbered.values())) - LANDMARKS:
            plan.draw_stone(canvas, stone, palette.PINK)
        self._preview()
        self._caterpillars()
        for number, space in scene.numbered.items():
            badge(canvas, scene, number, *self._badge_for(str(space)))
        match scene.event:
            case model.DeckReshuffled():
                for side in (-1, 1):
                    self._card(
                        None, 1, round(side * _SHUFFLE_SWING * math.sin(scene.share * math.tau))
                    )
            case model.CardDrawn(card=card):
                turned = min(1, scene.share / TURNED_OVER)
                self._card(card if turned > 0.5 else None, abs(math.cos(turned * math.pi)))
            case model.PieceCollected() as piece:
                self._piece(piece)

    def _badge_for(self, space: str) -> tuple[int, int, str]:
        """The cell for a space's number, and the name of the fruit if the number hides it."""
        canvas, (x, row), size = self.canvas, self.plan.cells[space], self.plan.sizes[space]
        if space in LANDMARKS:
            if size < SMALLEST_DRAWN_SUN:
                name = _TINY_BUTTERFLY if space == BUTTERFLY else canvas.say(INITIALS[space])
                return min(max(1, x), canvas.width - _BADGE_COLUMNS), row, name
            if canvas.look.pixels:
                row += int(size / _PIXELS_FOR_A_ROW_DOWN)
            else:
                row -= int(size / _PIXELS_FOR_A_ROW_UP)
        return x, max(0, min(row, canvas.height - 1)), ""

    def _targets(self) -> None:
        """Make every space clickable, with stones over landmarks. The deck lies on the sun."""
        plan = self.plan
        landmarks = [space for space in plan.cells if space in LANDMARKS]
        stones = [space for space in plan.cells if space not in LANDMARKS]
        for space in landmarks + stones:
            (x, row), radius = plan.cells[space], plan.sizes[space] / 2
            columns, rows = max(1, int(radius)), int(radius / 2)
            is_deck = space == BUTTERFLY and not self.position.moving
            target = Pick(None if is_deck else space)
            self.canvas.target(x - columns, row - rows, 2 * columns + 1, 2 * rows + 1, target)

    def _preview(self) -> None:
        """Light up the way to the highlighted space."""
        plan, position = self.plan, self.position
        path = self.game.paths(position).get(str(self.scene.highlight))
        if path is None:
            return
        for a, b in zip((position.spaces[position.seat], *path), path, strict=False):
            start, end = plan.point(a), plan.point(b)
            length = max(1, math.dist(start, end))
            leave, arrive = (min(0.5, plan.sizes[s] / 2 / length) for s in (a, b))
            ends = between(start, end, leave), between(start, end, 1 - arrive)
            if position.card != model.LEAF:
                plan.draw_path(self.canvas, *ends, palette.GOLD)
                continue
            # A leaf flies over other spaces, so its trail is dotted, to leave them in sight.
            for point in list(along(*ends))[::_LEAF_TRAIL_PITCH]:
                self.canvas.line(point, point, palette.WHITE, "+")
        for space in set(path) - LANDMARKS:
            plan.draw_stone(self.canvas, space, palette.GOLD)

    def _caterpillars(self) -> None:
        position, event = self.position, self.scene.event
        crawler = event.seat if isinstance(event, model.Moved) else None
        standing = [seat for seat in range(len(position.spaces)) if seat != crawler]
        taken = []
        for space in self.scene.numbered.values():
            x, row, name = self._badge_for(str(space))
            extra = width_of(name) / 2
            middle = x + 0.5 + extra / 2, 2 * row + 1
            taken.append(Patch(middle, _BADGE_COLUMNS + extra, 2, NUMBER))
        for seat in standing:
            sharing = [position.spaces[other] for other in standing].count(position.spaces[seat])
            taken.append(self._standing(seat, sharing, taken))
        if isinstance(event, model.Moved):
            self._crawling(event)

    def _crawling(self, move: model.Moved) -> None:
        """A caterpillar on its way, with a little hop from each space to the next."""
        walk = [self.plan.point(space) for space in (self.position.spaces[move.seat], *move.path)]
        step, share = divmod(min(self.scene.share, _ALL_BUT_OVER) * len(move.path), 1)
        start, end = walk[int(step)], walk[int(step) + 1]
        x, y = between(start, end, min(1, share * _CRAWL_SPEED))
        hop = math.sin(share * math.pi)
        self._caterpillar(move.seat, (x, y - 1 - hop), facing_left=end[0] < start[0])

    def _standing(self, seat: int, sharing: int, taken: list[Patch]) -> Patch:
        """Draw one of the `sharing` caterpillars at a space, and return the patch that it takes.

        In a crowd, whole caterpillars would hide their space, so each is one row high.
        """
        plan, space = self.plan, self.position.spaces[seat]
        width, height = plan.caterpillar.width, plan.caterpillar.height
        crowded = sharing > (1 if plan.small else 2)
        if crowded:
            width, height = 1 if plan.small else _SLIM_CATERPILLAR_WIDTH, 2
        x, y = at = perch(plan, space, width, height, taken)
        if crowded:
            colour = str(self.game.players[seat].colour)
            draw_slim_caterpillar(self.canvas, int(x - width / 2), int(y) // 2, colour, width - 1)
        else:
            towards = plan.point(space if space in LANDMARKS else BUTTERFLY)
            self._caterpillar(seat, at, facing_left=towards[0] < x, edged=space in LANDMARKS)
        return Patch(at, width, height, FRIEND)

    def _caterpillar(
        self, seat: int, centre: Point, *, facing_left: bool, edged: bool = False
    ) -> None:
        canvas, scene, sprite = self.canvas, self.scene, self.plan.caterpillar
        x, y = centre
        aching = scene.event == model.CardDrawn(seat, model.JUNK) and scene.share > TURNED_OVER
        if aching:
            x += round(math.sin(scene.share * _SHIVERING))
        colour = str(self.game.players[seat].colour)
        draw_caterpillar(canvas, sprite, (x, y), colour, facing_left=facing_left, edged=edged)
        if aching:
            clear = sprite.height / 2 + 1
            row = int(y + clear if y < _ROOM_FOR_A_CRY else y - clear) // 2
            cry = f" {canvas.say(_OUCH)} "
            left = max(0, min(int(x) - width_of(cry) // 2, canvas.width - width_of(cry)))
            canvas.text(left, row, cry, palette.BLACK, palette.WHITE, BOLD)

    def _card(self, card: str | None, width_share: float, shift: int = 0) -> None:
        """A card held up over the deck. While it turns over, only a share of its width shows."""
        canvas = self.canvas
        if self.plan.small:
            rows, full_width = _SMALL_CARD_ROWS, _SMALL_CARD_COLUMNS
        else:
            rows = _USUAL_CARD_ROWS if canvas.height < _ROWS_FOR_A_LARGE_CARD else _LARGE_CARD_ROWS
            full_width = 2 * rows + 1
        width = max(2, round(full_width * width_share))
        x, row = self.plan.cells[BUTTERFLY]
        left = max(0, min(x - width // 2 + shift, canvas.width - width))
        top = max(0, min(row - rows // 2, canvas.height - rows))
        draw_card(canvas, left, top, width, rows, card)

    def _piece(self, piece: model.PieceCollected) -> None:
        """The player's butterfly, held up while its new part slides into place."""
        canvas, share = self.canvas, self.scene.share
        shape = butterfly_that_fits(canvas, canvas.width / _HELD_BUTTERFLIES_ACROSS, canvas.height)
        held = canvas.blank(shape.width + 2 * _HELD_MARGIN, shape.height // 2 + _HELD_MARGIN)
        in_place = share > _PIECE_IN_PLACE
        position = self.game.apply(self.position, piece) if in_place else self.position
        draw_butterfly(held, shape, _HELD_MARGIN, _HELD_MARGIN, position.pieces[piece.seat])
        left, top = (canvas.width - held.width) // 2, (canvas.height - held.height) // 2
        canvas.paste(held, left, top)
        if in_place:
            canvas.centre(
                top + held.height, f" {canvas.say(_CLICK)} ", palette.BLACK, palette.GOLD, BOLD
            )
            return
        middle = canvas.width / 2, canvas.height
        at = between(self.plan.point(piece.fruit), middle, share / _PIECE_IN_PLACE)
        FRUIT_FIGURES[piece.fruit].fit(canvas, _FLYING_FRUIT, _FLYING_FRUIT).centre(canvas, at)
