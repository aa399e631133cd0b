"""The ladybug game's sounds, and the hearts on a player's card."""

from bugparty_tui.art.extras import Extras, Holding, Sound
from bugparty_tui.art.ladybug.pen import art
from bugparty_tui.art.ladybug.stage import Meadow
from bugparty_tui.core.words import say_counted
from bugparty_tui.games.ladybug import model


def _holding(stage: Meadow, seat: int) -> Holding:
    swaps = stage.swaps[seat]
    words = say_counted("{count} swap", "{count} swaps", swaps)
    return Holding(art("sign").showing("heart"), words, swaps)


EXTRAS = Extras(
    _holding,
    sounds={
        model.Spun: Sound("whirr", 0),
        model.AntStepped: Sound("patter"),
        model.TookOff: Sound("flutter"),
        model.Traded: Sound("chime"),
        model.Refused: Sound("sigh"),
        model.JoinedParty: Sound("cheer"),
        model.GameEnded: Sound("fanfare"),
    },
)
