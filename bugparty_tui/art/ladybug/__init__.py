"""The art of the ladybug game."""

from bugparty_tui.art.ladybug import board, hands, lessons
from bugparty_tui.art.scene import Art
from bugparty_tui.core.words import say
from bugparty_tui.games.ladybug import model

ART = Art[model.Flower](
    caption=say("Ladybug's Costume Party"),
    board=board.draw_board,
    hands=hands.draw_hands,
    hands_rows=hands.rows_wanted,
    seconds={
        model.Spun: 0.6,
        model.AntStepped: 0.35,
        model.TookOff: 0.3,
        model.Traded: 0.8,
        model.Refused: 0.9,
        model.JoinedParty: 0.35,
        model.GameEnded: 3.0,
    },
    cover=lessons.draw_cover,
    lesson=lessons.draw_lesson,
)
