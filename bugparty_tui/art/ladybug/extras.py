"""The ladybug game's sounds."""

from bugparty_tui.art.extras import Extras, Sound
from bugparty_tui.games.ladybug import model

EXTRAS = Extras(
    holding=None,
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
