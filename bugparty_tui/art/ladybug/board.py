"""The ladybug board in play: who is where, what can be picked, and each moment."""

import math

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import BOLD, Canvas, Pick, Point, along, between
from bugparty_tui.art.ladybug.feast import draw_feast
from bugparty_tui.art.ladybug.figures import SMALL_ANT, draw_dot, draw_ladybug, draw_number
from bugparty_tui.art.ladybug.meadow import meadow_for
from bugparty_tui.art.lettering import width_of
from bugparty_tui.art.scene import Scene, badge
from bugparty_tui.core.words import say
from bugparty_tui.games.ladybug import model
from bugparty_tui.games.ladybug.model import BUGS, Flower

# A visit is a flight out, an answer and a flight back. These shares of its time part the three.
ARRIVED, ANSWERED = 0.3, 0.75

# Beating wings swing about a middle height, through so many radians in one animation.
_WINGS_MIDDLE, _WINGS_SWING, _WING_BEATS = 0.6, 0.4, 25

_SPIN_BRAKING = 2.5
"""The higher this is, the faster the pointer starts and the more gently it stops."""
_GAP_STRIDE = 3
"""How many gaps lie between the one where the pointer stops for an ant's step, and the next."""
# The pointer is a row of shrinking discs, which ends a little way outside the spinner.
_POINTER_DISCS = 12
_HUBS_IN_A_RADIUS = 3.6
_THINNEST_DISC = 0.65
_TIP_PAST_THE_SIDE, _TIP_PAST_THE_TOP = 1.5, 0.5
_POINTER_LETTERS = "|/-\\"
"""In outline, the letter for each direction in half a turn."""

# Radii, in pixels.
_FLYING_DOT, _FLYING_DOT_RIM = 1.9, 2.6
_OPEN_LEAF = 3.2, 3.4

# The vine of a small board is one row of these.
_TINY_ANT, _TINY_LEAF, _TINY_STUMP = 'Oo"', "<=>", "[_]"
_EMPTY_PETAL_COLUMNS = 7

_NO = say("No!")


def draw_board(canvas: Canvas, scene: Scene[Flower]) -> None:
    if scene.position.over or isinstance(scene.event, model.GameEnded):
        draw_feast(canvas, scene)
    else:
        _Board(canvas, scene).draw()


class _Board:
    """One frame. It is drawn from the back to the front, so later parts cover earlier ones."""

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
        beat = math.cos(self.share * _WING_BEATS)
        for bug, place in aloft.items():
            wings = 1 if self.event is None else _WINGS_MIDDLE + _WINGS_SWING * beat
            right = not self.visit or self.meadow.petals[self.visit.host][0] > place[0]
            sprite, dots = self.meadow.bug, self._dots(bug)
            draw_ladybug(self.canvas, sprite, place, dots, facing_right=right, wings=wings)
        self._answer(aloft)
        for bug in BUGS:
            self._label(bug)

    def _preview(self) -> None:
        """Light up the highlighted petal, and dot the flyer's way to it."""
        canvas, meadow, host = self.canvas, self.meadow, self.scene.highlight
        if not isinstance(host, int):
            return
        if canvas.look.pixels:
            meadow.draw_petal(canvas, host, palette.WHITE)
            meadow.draw_spinner(canvas)
        if self.position.flyer:
            for point in list(along(meadow.centre, meadow.petals[host]))[::2]:
                canvas.line(
                    point, point, palette.BLACK if canvas.look.pixels else palette.WHITE, "+"
                )

    def _pointing_at(self) -> float:
        """The pointer's place, in petals. A spin takes it once round, and on to its result."""
        position = self.position
        steps = position.ant_steps + 1 if position.phase == "ant" else position.ant_steps
        start = _resting_place(position.petal, steps)
        if not isinstance(self.event, model.Spun):
            return start
        ahead = (_resting_place(self.event.petal, position.ant_steps + 1) - start) % len(BUGS)
        return start + (ahead + len(BUGS)) * (1 - math.pow(1 - self.share, _SPIN_BRAKING))

    def _pointer(self) -> None:
        canvas, meadow = self.canvas, self.meadow
        x, y = meadow.centre
        turn, radius = meadow.angle(self._pointing_at()), meadow.radius
        tip_x = x + (radius + _TIP_PAST_THE_SIDE) * math.sin(turn)
        tip_y = y - (radius + _TIP_PAST_THE_TOP) * math.cos(turn)
        if canvas.look.pixels:
            hub = radius / _HUBS_IN_A_RADIUS
            for disc in range(_POINTER_DISCS):
                size = max(_THINNEST_DISC, hub * (1 - disc / (_POINTER_DISCS + 1)))
                place = between(meadow.centre, (tip_x, tip_y), disc / (_POINTER_DISCS - 1))
                canvas.ellipse(place, size, size, palette.SHELL)
        else:
            directions = len(_POINTER_LETTERS)
            letter = _POINTER_LETTERS[round(turn / math.pi * directions) % directions]
            canvas.line(meadow.centre, (tip_x, tip_y), palette.WHITE, letter)
            canvas.text(int(x), int(y) // 2, "O", palette.WHITE, style=BOLD)
            canvas.text(int(tip_x), int(tip_y) // 2, "@", palette.WHITE, style=BOLD)
        side = round(2 * radius + 2)
        canvas.target(round(x - side / 2), int(y - radius) // 2, side, side // 2, Pick(None))

    def _party(self) -> None:
        """The ladybugs that have reached their dandelions."""
        canvas, meadow, party = self.canvas, self.meadow, self.position.party
        for n, (x, y) in enumerate(meadow.dandelions):
            row = int(y) // 2
            if n >= len(party):
                if meadow.small:
                    canvas.text(int(x), row, "*", palette.WHITE)
                continue
            if not meadow.small:
                left, top = meadow.dandelion.corner((x, y))
                meadow.guest.draw(canvas, left, top)
                row = (top + meadow.dandelion.height) // 2 - 1
            draw_number(canvas, int(x), row, party[n])

    def _ants(self) -> None:
        """An ant's place is 0 on the stump, 1 to 7 on the leaves, and -1 out of sight."""
        canvas, meadow = self.canvas, self.meadow
        leaves, odd_step = divmod(self.position.ant_steps, 2)
        on_stump = odd_step == 1
        # Each ant walks to the furthest free leaf, so that none has to climb over another.
        free_leaf = model.LEAVES - leaves
        places: list[float] = [*range(model.LEAVES, free_leaf, -1)]
        if isinstance(self.event, model.AntStepped):
            places.append(free_leaf * self.share if on_stump else self.share - 1)
        elif on_stump:
            places.append(0)
        if meadow.small:
            self._ants_in_a_row({round(place) for place in places})
            return
        pitch = meadow.perches[1] - meadow.perches[0]
        for place in places:
            x = meadow.perches[0] + pitch * place - meadow.ant.width / 2
            if meadow.ant is SMALL_ANT and place > 0.5:  # Its leaf opens out to hold it.
                middle = round(x) + SMALL_ANT.width / 2, meadow.ground + SMALL_ANT.height / 2
                canvas.ellipse(middle, *_OPEN_LEAF, palette.LIME)
            meadow.ant.draw(canvas, round(x), meadow.ground)

    def _ants_in_a_row(self, places: set[int]) -> None:
        canvas, row = self.canvas, self.canvas.height - 1
        perches = [(_TINY_STUMP, palette.WOOD), *[(_TINY_LEAF, palette.LEAF)] * model.LEAVES]
        x = canvas.width - len(_TINY_LEAF) * len(perches)
        for place, (perch, colour) in enumerate(perches):
            if place in places:
                x = canvas.text(x, row, _TINY_ANT, palette.BLACK, colour, BOLD)
            else:
                x = canvas.text(x, row, perch, colour)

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
        """What a ladybug wears in this frame. A swap shows once its dots have crossed."""
        position = self.position
        if isinstance(self.event, model.Traded) and self.share > ANSWERED:
            position = self.scene.game.apply(position, self.event)
        return position.wears(bug)

    def _petal(self, bug: int, *, at_home: bool) -> None:
        canvas, sprite, place = self.canvas, self.meadow.bug, self.meadow.petals[bug]
        x, y = sprite.corner(place)
        canvas.target(x, y // 2, sprite.width, sprite.height // 2, Pick(bug))
        if at_home:
            right = place[0] < self.meadow.centre[0]  # It faces the middle, unless it refuses.
            refusing = isinstance(self.event, model.Refused) and self.event.host == bug
            if refusing and self.share > ARRIVED:
                right = not right
            draw_ladybug(canvas, sprite, place, self._dots(bug), facing_right=right)
        elif not canvas.look.pixels:
            where = say("party") if bug in self.position.party else say("flying")
            label = f"({canvas.say(where):^{_EMPTY_PETAL_COLUMNS}})"
            left = int(place[0]) - width_of(label) // 2
            canvas.text(left, int(place[1]) // 2, label, palette.RAINBOW[bug - 1])

    def _answer(self, aloft: dict[int, Point]) -> None:
        """Two dots crossing in the air, or a host saying no."""
        if not self.visit or not ARRIVED < self.share <= ANSWERED:
            return
        flyer, host = aloft[self.visit.flyer], self.meadow.petals[self.visit.host]
        if isinstance(self.visit, model.Refused):
            x, y = between(flyer, host, 0.5)
            cry = f" {self.canvas.say(_NO)} "
            left = int(x) - width_of(cry) // 2
            self.canvas.text(left, int(y) // 2 - 1, cry, palette.BLACK, palette.WHITE, BOLD)
            return
        share = (self.share - ARRIVED) / (ANSWERED - ARRIVED)
        arc = math.sin(share * math.pi) * self.meadow.bug.height / 2
        for dot, way, lift in ((self.visit.flyer, share, -arc), (self.visit.host, 1 - share, arc)):
            x, y = between(flyer, host, way)
            if self.canvas.look.pixels:
                self.canvas.ellipse((x, y + lift), _FLYING_DOT_RIM, _FLYING_DOT_RIM, palette.WHITE)
                self.canvas.ellipse(
                    (x, y + lift), _FLYING_DOT, _FLYING_DOT, palette.RAINBOW[dot - 1]
                )
            if self.canvas.look.digits:
                draw_dot(self.canvas, int(x), int(y + lift) // 2, dot)

    def _label(self, bug: int) -> None:
        """A petal's number, which is a badge while the petal can be picked."""
        canvas, meadow, scene = self.canvas, self.meadow, self.scene
        x, y = meadow.petals[bug]
        top, rows = meadow.bug.corner((x, y))[1] // 2, meadow.bug.height // 2
        row = top - 1 if y < meadow.centre[1] else top + rows
        if meadow.small:  # There is no spare row, so the number goes over its feet.
            row = top + rows - 1
        if bug in scene.numbered:
            badge(canvas, scene, bug, int(x), row)
            flyer = self.position.flyer
            if scene.memory and flyer and bug in self.position.refused_by(flyer):
                canvas.text(
                    int(x) + 2, row, canvas.say(say("no")), palette.WHITE, palette.BLACK, BOLD
                )
        elif canvas.look.pixels:
            canvas.text(int(x), row, str(bug), palette.BLACK, palette.PASTELS[bug - 1])
        else:
            canvas.text(int(x) - 1, row, f"#{bug}", palette.RAINBOW[bug - 1])


def _resting_place(petal: int | None, ant_steps: int) -> float:
    """Where the pointer stops. The rules do not say which gap, so each ant step has its own."""
    if petal is not None:
        return petal
    return 0.5 + _GAP_STRIDE * ant_steps % len(BUGS)
