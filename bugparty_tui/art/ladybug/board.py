"""The ladybug board in play: who is where, what can be picked, and each moment."""

import math

from bugparty_tui.art import palette as p
from bugparty_tui.art.canvas import BOLD, Canvas, Point, Target, along, between
from bugparty_tui.art.ladybug.feast import draw_feast
from bugparty_tui.art.ladybug.figures import SMALL_ANT, draw_dot, draw_ladybug, draw_number
from bugparty_tui.art.ladybug.meadow import meadow_for
from bugparty_tui.art.scene import BEGIN, Scene, badge
from bugparty_tui.games.ladybug import model
from bugparty_tui.games.ladybug.model import BUGS, Flower

# The parts of a visit: flying out, the answer, then flying back.
ARRIVED, ANSWERED = 0.3, 0.75


def draw_board(canvas: Canvas, scene: Scene[Flower]) -> None:
    if scene.position.over or isinstance(scene.event, model.GameEnded):
        draw_feast(canvas, scene)
    else:
        _Board(canvas, scene).draw()


class _Board:
    def __init__(self, canvas: Canvas, scene: Scene[Flower]) -> None:
        self.canvas, self.scene, self.position = canvas, scene, scene.position
        self.meadow = meadow_for(canvas.width, canvas.height, canvas.look)
        self.event, self.share = scene.event, scene.share
        self.visit = self.event if isinstance(self.event, model.Traded | model.Refused) else None

    def draw(self) -> None:
        self.canvas.paste(self.meadow.picture)
        self._preview()
        if not self.position.flyer:  # The flyer hovers where the pointer would be.
            self._pointer()
        self._party()
        self._ants()
        aloft = self._aloft()
        for bug in BUGS:
            self._petal(bug, at_home=bug not in aloft and bug not in self.position.party)
        for bug, place in aloft.items():
            wings = 1 if self.event is None else 0.6 + 0.4 * math.cos(self.share * 25)
            right = not self.visit or self.meadow.petals[self.visit.host][0] > place[0]
            sprite, dots = self.meadow.bug, self._dots(bug)
            draw_ladybug(self.canvas, sprite, place, dots, facing_right=right, wings=wings)
        self._answer(aloft)
        for bug in BUGS:
            self._label(bug)

    def _preview(self) -> None:
        canvas, meadow, host = self.canvas, self.meadow, self.scene.highlight
        if not isinstance(host, int):
            return
        if canvas.look.pixels:
            meadow.draw_petal(canvas, host, p.WHITE)
            meadow.draw_spinner(canvas)
        if self.position.flyer:
            for point in list(along(meadow.centre, meadow.petals[host]))[::2]:
                canvas.line(point, point, p.BLACK if canvas.look.pixels else p.WHITE, "+")

    def _pointer(self) -> None:
        canvas, meadow, position = self.canvas, self.meadow, self.position
        at = _rest(position.petal, position.ant_steps + (position.phase == "ant"))
        if isinstance(self.event, model.Spun):
            ahead = (_rest(self.event.petal, position.ant_steps + 1) - at) % len(BUGS)
            at += (ahead + len(BUGS)) * (1 - (1 - self.share) ** 2.5)
        (x, y), turn, reach = meadow.centre, meadow.angle(at), meadow.radius
        tip = x + (reach + 1.5) * math.sin(turn), y - (reach + 0.5) * math.cos(turn)
        if canvas.look.pixels:
            for step in range(12):
                size = max(0.65, reach / 3.6 * (1 - step / 13))
                canvas.ellipse(between(meadow.centre, tip, step / 11), size, size, p.SHELL)
        else:
            canvas.line(meadow.centre, tip, p.WHITE, "|/-\\"[round(turn / math.pi * 4) % 4])
            canvas.text(int(x), int(y) // 2, "O", p.WHITE, style=BOLD)
            canvas.text(int(tip[0]), int(tip[1]) // 2, "@", p.WHITE, style=BOLD)
        side = round(2 * reach + 2)
        canvas.target(round(x - side / 2), int(y - reach) // 2, side, side // 2, BEGIN)

    def _party(self) -> None:
        canvas, meadow, party = self.canvas, self.meadow, self.position.party
        for n, (x, y) in enumerate(meadow.dandelions):
            row = int(y) // 2
            if n >= len(party):
                if meadow.small:
                    canvas.text(int(x), row, "*", p.WHITE)
                continue
            if not meadow.small:
                left, top = meadow.dandelion.corner((x, y))
                meadow.guest.draw(canvas, left, top)
                row = (top + meadow.dandelion.height) // 2 - 1
            draw_number(canvas, int(x), row, party[n])

    def _ants(self) -> None:
        canvas, meadow = self.canvas, self.meadow
        leaves, on_stump = divmod(self.position.ant_steps, 2)
        # Each ant walks to the furthest free leaf, so that none has to climb over another.
        taken = range(model.LEAVES, model.LEAVES - leaves, -1)
        places: list[float] = [*taken, *[0] * on_stump]
        if isinstance(self.event, model.AntStepped):
            walker = (model.LEAVES - leaves) * self.share if on_stump else self.share - 1
            places = [*taken, walker]
        if meadow.small:
            self._ants_in_a_row({round(place) for place in places})
            return
        pitch = meadow.perches[1] - meadow.perches[0]
        for place in places:
            x = meadow.perches[0] + pitch * place - meadow.ant.width / 2
            if meadow.ant is SMALL_ANT and place > 0.5:  # Its leaf opens out to hold it.
                canvas.ellipse((round(x) + 2, meadow.ground + 3), 3.2, 3.4, p.LIME)
            meadow.ant.draw(canvas, round(x), meadow.ground)

    def _ants_in_a_row(self, places: set[int]) -> None:
        canvas = self.canvas
        for n in range(model.LEAVES + 1):
            x, colour = canvas.width - 3 * (model.LEAVES + 1 - n), p.LEAF if n else p.WOOD
            if n in places:
                canvas.text(x, canvas.height - 1, 'Oo"', p.BLACK, colour, BOLD)
            else:
                canvas.text(x, canvas.height - 1, "<=>" if n else "[_]", colour)

    def _aloft(self) -> dict[int, Point]:
        """Each ladybug in the air, and where it is."""
        meadow, share, flyer = self.meadow, self.share, self.position.flyer
        aloft = {flyer: meadow.centre} if flyer else {}
        match self.event:
            case model.TookOff(bug=bug):
                aloft[bug] = between(meadow.petals[bug], meadow.centre, share)
            case model.JoinedParty(bug=bug):
                dandelion = meadow.dandelions[len(self.position.party)]
                aloft[bug] = between(aloft.get(bug, meadow.petals[bug]), dandelion, share)
            case model.Traded() | model.Refused() as visit:
                x, y = meadow.petals[visit.host]
                beside = x + math.copysign(meadow.bug.width + 1, meadow.centre[0] - x), y
                if abs(x - meadow.centre[0]) < meadow.bug.width:  # Beside it is another petal.
                    beside = x, y + math.copysign(meadow.bug.height + 1, meadow.centre[1] - y)
                refused = isinstance(visit, model.Refused)
                home = meadow.petals[visit.flyer] if refused else meadow.centre
                there = between(meadow.centre, beside, min(1, share / ARRIVED))
                aloft[visit.flyer] = between(there, home, max(0, share - ANSWERED) / (1 - ANSWERED))
        return aloft

    def _dots(self, bug: int) -> tuple[int, ...]:
        position = self.position
        if isinstance(self.event, model.Traded) and self.share > ANSWERED:
            position = self.scene.game.apply(position, self.event)
        return position.wears(bug)

    def _petal(self, bug: int, *, at_home: bool) -> None:
        canvas, sprite, place = self.canvas, self.meadow.bug, self.meadow.petals[bug]
        x, y = sprite.corner(place)
        canvas.target(x, y // 2, sprite.width, sprite.height // 2, Target("pick", bug))
        if at_home:
            sulking = self.event == model.Refused(self.position.flyer or 0, bug)
            right = (place[0] < self.meadow.centre[0]) != (sulking and self.share > ARRIVED)
            draw_ladybug(canvas, sprite, place, self._dots(bug), facing_right=right)
        elif not canvas.look.pixels:
            where = "( party )" if bug in self.position.party else "(flying )"
            canvas.text(int(place[0]) - 4, int(place[1]) // 2, where, p.RAINBOW[bug - 1])

    def _answer(self, aloft: dict[int, Point]) -> None:
        """Two dots crossing in the air, or a host saying no."""
        if not self.visit or not ARRIVED < self.share <= ANSWERED:
            return
        flyer, host = aloft[self.visit.flyer], self.meadow.petals[self.visit.host]
        if isinstance(self.visit, model.Refused):
            x, y = between(flyer, host, 0.5)
            self.canvas.text(int(x) - 2, int(y) // 2 - 1, " No! ", p.BLACK, p.WHITE, BOLD)
            return
        share = (self.share - ARRIVED) / (ANSWERED - ARRIVED)
        arc = math.sin(share * math.pi) * self.meadow.bug.height / 2
        for dot, way, lift in ((self.visit.flyer, share, -arc), (self.visit.host, 1 - share, arc)):
            x, y = between(flyer, host, way)
            if self.canvas.look.pixels:
                self.canvas.ellipse((x, y + lift), 2.6, 2.6, p.WHITE)
                self.canvas.ellipse((x, y + lift), 1.9, 1.9, p.RAINBOW[dot - 1])
            if self.canvas.look.digits:
                draw_dot(self.canvas, int(x), int(y + lift) // 2, dot)

    def _label(self, bug: int) -> None:
        canvas, meadow, scene = self.canvas, self.meadow, self.scene
        x, y = meadow.petals[bug]
        top, rows = meadow.bug.corner((x, y))[1] // 2, meadow.bug.height // 2
        row = top - 1 if y < meadow.centre[1] else top + rows
        if meadow.small:  # There is no spare row, so the number goes over its feet.
            row = top + rows - 1
        if bug in scene.numbered:
            badge(canvas, scene, bug, int(x), row)
            if scene.memory and bug in self.position.refused_by(self.position.flyer or 0):
                canvas.text(int(x) + 2, row, "no", p.WHITE, p.BLACK, BOLD)
        elif canvas.look.pixels:
            canvas.text(int(x), row, str(bug), p.BLACK, p.PASTELS[bug - 1])
        else:
            canvas.text(int(x) - 1, row, f"#{bug}", p.RAINBOW[bug - 1])


def _rest(petal: int | None, ant_steps: int) -> float:
    """Where the pointer stops. The rules do not say which gap, so each ant step has its own."""
    return petal or 0.5 + 3 * ant_steps % len(BUGS)
