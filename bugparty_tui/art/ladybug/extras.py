"""The ladybug game's sounds. Its players are one team, so none holds anything."""

from bugparty_tui.art.drawing import sketch
from bugparty_tui.art.extras import Extras, Holding, Sound
from bugparty_tui.core.words import verbatim
from bugparty_tui.games.ladybug import model

_NOTHING = Holding(sketch("nothing", 1, 1, ""), verbatim(""))

EXTRAS = Extras(
    lambda _stage, _seat: _NOTHING,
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
