"""The registry of games."""

from bugparty_tui.engine.errors import BadInput
from bugparty_tui.engine.game import Box
from bugparty_tui.engine.text import listed, quoted
from bugparty_tui.engine.words import say
from bugparty_tui.games import caterpillar, ladybug

BOXES: dict[str, Box] = {box.name: box for box in (ladybug.BOX, caterpillar.BOX)}
CREDITS = say(
    "Bug Party is an unofficial adaptation. The Ladybug's Costume Party is by Peter-Paul Joopen "
    "(Pegasus Spiele, 2015). Let's Feed the Very Hungry Caterpillar is after Eric Carle's book."
)


def find_box(name: str) -> Box:
    if not isinstance(name, str) or name not in BOXES:
        raise BadInput(f"There is no game called {quoted(name)}. Choose {listed(BOXES, 'or')}.")
    return BOXES[name]
