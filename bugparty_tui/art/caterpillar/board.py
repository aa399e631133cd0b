"""The caterpillar board in play: who is where, what can be picked, and each moment."""

import math

from bugparty_tui.art import palette as p
from bugparty_tui.art.canvas import BOLD, Canvas, Point, Target, along, between
from bugparty_tui.art.caterpillar.cards import draw_card
from bugparty_tui.art.caterpillar.creatures import (
    butterfly_that_fits,
    draw_butterfly,
    draw_caterpillar,
    draw_slim_caterpillar,
)
from bugparty_tui.art.caterpillar.flight import draw_flight
from bugparty_tui.art.caterpillar.fruit import FRUIT_FIGURES, INITIALS
from bugparty_tui.art.caterpillar.garden import plan_for
from bugparty_tui.art.caterpillar.perches import FRIEND, NUMBER, Patch, perch
from bugparty_tui.art.scene import BEGIN, Scene, badge
from bugparty_tui.games.caterpillar import model
from bugparty_tui.games.caterpillar.model import BUTTERFLY, Garden
from bugparty_tui.games.caterpillar.rules import Caterpillar
from bugparty_tui.games.caterpillar.track import LANDMARKS

TURNED_OVER = 0.4


def draw_board(canvas: Canvas, scene: Scene[Garden]) -> None:
    if scene.position.over or isinstance(scene.event, model.GameEnded):
        draw_flight(canvas, scene)
    else:
        _Board(canvas, scene).draw()


class _Board:
    def __init__(self, canvas: Canvas, scene: Scene[Garden]) -> None:
        assert isinstance(scene.game, Caterpillar)
        self.canvas, self.scene, self.position, self.game = (
            canvas,
            scene,
            scene.position,
            scene.game,
        )
        self.plan = plan_for(self.game.track, canvas.width, canvas.height, canvas.look)

    def draw(self) -> None:
        canvas, plan, scene = self.canvas, self.plan, self.scene
        canvas.paste(plan.picture)
        self._targets()
        for stone in set(self.position.spaces) - LANDMARKS:  # A START would camouflage its own.
            plan.draw_stone(canvas, stone, p.CREAM)
        for stone in set(map(str, scene.numbered.values())) - LANDMARKS:
            plan.draw_stone(canvas, stone, p.PINK)
        self._preview()
        self._caterpillars()
        for number, space in scene.numbered.items():
            badge(canvas, scene, number, *self._badge_for(str(space)))
        match scene.event:
            case model.DeckReshuffled():
                for side in (-1, 1):
                    self._card(None, 1, round(side * 6 * math.sin(scene.share * math.tau)))
            case model.CardDrawn(card=card):
                turned = min(1, scene.share / TURNED_OVER)
                self._card(card if turned > 0.5 else None, abs(math.cos(turned * math.pi)))
            case model.PieceCollected() as piece:
                self._piece(piece)

    def _badge_for(self, space: str) -> tuple[int, int, str]:
        """The cell for a space's number, and the name of the fruit if the number hides it."""
        canvas, (x, row), size = self.canvas, self.plan.cells[space], self.plan.sizes[space]
        if space in LANDMARKS and size < 7:
            return min(max(1, x), canvas.width - 3), row, INITIALS.get(space, "}{")
        if space in LANDMARKS:
            row += int(size / 8) if canvas.look.pixels else -int(size / 6)
        return x, max(0, min(row, canvas.height - 1)), ""

    def _targets(self) -> None:
        plan = self.plan
        for space in sorted(plan.cells, key=lambda space: space not in LANDMARKS):
            (x, row), size = plan.cells[space], plan.sizes[space]
            half, rows = max(1, int(size / 2)), int(size / 4)
            deck = space == BUTTERFLY and not self.position.moving
            target = BEGIN if deck else Target("pick", space)
            self.canvas.target(x - half, row - rows, 2 * half + 1, 2 * rows + 1, target)

    def _preview(self) -> None:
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
                plan.draw_path(self.canvas, *ends, p.GOLD)
                continue
            for point in list(along(*ends))[::3]:  # A leaf flies: its trail hides no space.
                self.canvas.line(point, point, p.WHITE, "+")
        for space in set(path) - LANDMARKS:
            plan.draw_stone(self.canvas, space, p.GOLD)

    def _caterpillars(self) -> None:
        position, event = self.position, self.scene.event
        crawler = event.seat if isinstance(event, model.Moved) else None
        standing = [seat for seat in range(len(position.spaces)) if seat != crawler]
        badges = (self._badge_for(str(space)) for space in self.scene.numbered.values())
        taken = [
            Patch((x + 0.5 + len(name) / 4, 2 * row + 1), 3 + len(name) / 2, 2, NUMBER)
            for x, row, name in badges
        ]
        for seat in standing:
            sharing = [position.spaces[other] for other in standing].count(position.spaces[seat])
            taken.append(self._standing(seat, sharing, taken))
        if isinstance(event, model.Moved):
            walk = [self.plan.point(space) for space in (position.spaces[event.seat], *event.path)]
            step, share = divmod(min(self.scene.share, 0.999) * len(event.path), 1)
            start, end = walk[int(step) : int(step) + 2]
            x, y = between(start, end, min(1, share * 1.4))
            self._caterpillar(event.seat, (x, y - 1 - math.sin(share * math.pi)), end[0] < start[0])

    def _standing(self, seat: int, sharing: int, taken: list[Patch]) -> Patch:
        """In a crowd, whole caterpillars would hide their space, so each is one row high."""
        plan, space = self.plan, self.position.spaces[seat]
        width, height = plan.caterpillar.width, plan.caterpillar.height
        if crowded := sharing > 2 - plan.small:
            width, height = 1 if plan.small else 4, 2
        x, y = at = perch(plan, space, width, height, taken)
        if crowded:
            colour = str(self.game.players[seat].colour)
            draw_slim_caterpillar(self.canvas, int(x - width / 2), int(y) // 2, colour, width - 1)
        else:
            towards = plan.point(space if space in LANDMARKS else BUTTERFLY)
            self._caterpillar(seat, at, towards[0] < x, edged=space in LANDMARKS)
        return Patch(at, width, height, FRIEND)

    def _caterpillar(
        self, seat: int, centre: Point, facing_left: bool, *, edged: bool = False
    ) -> None:
        canvas, scene, sprite = self.canvas, self.scene, self.plan.caterpillar
        x, y = centre
        aching = scene.event == model.CardDrawn(seat, model.JUNK) and scene.share > TURNED_OVER
        if aching:
            x += round(math.sin(scene.share * 40))
        colour = str(self.game.players[seat].colour)
        draw_caterpillar(canvas, sprite, (x, y), colour, facing_left=facing_left, edged=edged)
        if aching:
            row = int(y + (sprite.height / 2 + 1) * (1 if y < 6 else -1)) // 2
            left = max(0, min(int(x) - 3, canvas.width - 7))
            canvas.text(left, row, " Ouch! ", p.BLACK, p.WHITE, BOLD)

    def _card(self, card: str | None, width_share: float, shift: int = 0) -> None:
        """A card held up over the deck, which lies on the sun."""
        canvas = self.canvas
        rows = 3 if self.plan.small else 5 if canvas.height < 28 else 7
        width = max(2, round((2 * rows + 1 + 2 * self.plan.small) * width_share))
        x, row = self.plan.cells[BUTTERFLY]
        left = max(0, min(x - width // 2 + shift, canvas.width - width))
        top = max(0, min(row - rows // 2, canvas.height - rows))
        draw_card(canvas, left, top, width, rows, card)

    def _piece(self, piece: model.PieceCollected) -> None:
        """The player's butterfly, held up while its new part slides into place."""
        canvas, share = self.canvas, self.scene.share
        shape = butterfly_that_fits(canvas, canvas.width / 3.3, canvas.height)
        held = canvas.blank(shape.width + 4, shape.height // 2 + 2)
        after = self.game.apply(self.position, piece)
        draw_butterfly(
            held, shape, 2, 2, (after if share > 0.5 else self.position).pieces[piece.seat]
        )
        left, top = (canvas.width - held.width) // 2, (canvas.height - held.height) // 2
        canvas.paste(held, left, top)
        if share > 0.5:
            canvas.centre(top + held.height, " Click! ", p.BLACK, p.GOLD, BOLD)
            return
        at = between(self.plan.point(piece.fruit), (canvas.width / 2, canvas.height), 2 * share)
        FRUIT_FIGURES[piece.fruit].fit(canvas, 5, 5).centre(canvas, at)
