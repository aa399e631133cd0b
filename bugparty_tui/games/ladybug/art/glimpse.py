"""A game in too little room for its board: a ladybug, an ant, and a hat for each one dressed."""

from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.drawing import Placed
from bugparty_tui.draw.palette import MEADOW, WHITE
from bugparty_tui.games.ladybug.art.figures import MIDDLE, Ladybug, hat, ladybug
from bugparty_tui.games.ladybug.art.pen import SMALL, UNIT, art, evened, pen_at, scale_to_fit
from bugparty_tui.games.ladybug.art.scenery import grass
from bugparty_tui.games.ladybug.art.stage import Meadow
from bugparty_tui.games.ladybug.model import BUGS

_HATS, _ANT, _LADYBUG = 1, 2, 3
# In the units of the drawings.
_FRAME = 300, 100
_LADYBUG_X, _ANT_PLACE = -60, (105, 50)
_HAT_SHAPE = 3 / 4


def draw_glimpse(canvas: Canvas, stage: Meadow) -> None:
    (width, height), grain = canvas.picture_size, canvas.look.grain
    step = max(1, width // len(BUGS) // grain) * grain
    hat_height = max(1, round(_HAT_SHAPE * step / grain)) * grain
    horizon = height - hat_height
    scale = max(SMALL * grain / UNIT, evened(scale_to_fit(_FRAME, (width, horizon)), grain))
    pen = pen_at((width / 2, horizon / 2), scale, grain)
    bug = stage.bugs[(stage.flyer or (stage.party or BUGS)[-1]) - 1]
    figure = Ladybug(bug.number, bug.dots, has_hat=bug.number in stage.party)
    drawings = [
        grass((width, height), horizon, scale, WHITE),
        *ladybug(figure, pen.at(_LADYBUG_X, -MIDDLE), _LADYBUG, canvas.look.digits),
        pen.at(*_ANT_PLACE).put(art("ant").showing("walking", "calm").mirrored(), _ANT),
    ]
    left, waiting = (width - len(BUGS) * step) // 2, art("dandelion").showing("waiting")
    for place in range(len(BUGS)):
        mark = hat(stage.party[place]) if place < len(stage.party) else waiting
        drawings.append(Placed(mark, left + place * step, horizon, step, hat_height, _HATS))
    canvas.picture(MEADOW, drawings)
