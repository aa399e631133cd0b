"""The ladybug game's sounds, and the key to its digits."""

from bugparty_tui.draw.extras import ColourMark, Extras, Sound
from bugparty_tui.games.ladybug import model
from bugparty_tui.games.ladybug.art.figures import dot_drawing
from bugparty_tui.games.ladybug.names import COLOUR_NAMES

EXTRAS = Extras(
    holding=None,
    marks=tuple(
        ColourMark(dot_drawing(number, has_digit=True), name)
        for number, name in COLOUR_NAMES.items()
    ),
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
