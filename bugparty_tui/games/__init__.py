"""The registry of games."""

from bugparty_tui.engine.errors import BadInput
from bugparty_tui.engine.game import GameType
from bugparty_tui.engine.text import listed, quoted
from bugparty_tui.engine.words import say
from bugparty_tui.games import caterpillar, ladybug

_REGISTRY = (
    ladybug.GAME_TYPE,
    caterpillar.GAME_TYPE,
)
GAME_TYPES: dict[str, GameType] = {game_type.name: game_type for game_type in _REGISTRY}
CREDITS = say(
    "Bug Party is an unofficial adaptation. The Ladybug's Costume Party is by Peter-Paul Joopen "
    "(Pegasus Spiele, 2015). Let's Feed the Very Hungry Caterpillar is after Eric Carle's book."
)


def find_game_type(name: str) -> GameType:
    if not isinstance(name, str) or name not in GAME_TYPES:
        raise BadInput(
            f"There is no game called {quoted(name)}. Choose {listed(GAME_TYPES, 'or')}."
        )
    return GAME_TYPES[name]
