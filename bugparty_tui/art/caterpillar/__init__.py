"""The art of the caterpillar game."""

from bugparty_tui.art.caterpillar import board, hands, lessons
from bugparty_tui.art.scene import Art
from bugparty_tui.core.words import say
from bugparty_tui.games.caterpillar import model

ART = Art[model.Garden](
    caption=say("Very Hungry Caterpillar"),
    board=board.draw_board,
    hands=hands.draw_hands,
    hands_rows=hands.rows_wanted,
    seconds={
        model.DeckReshuffled: 0.3,
        model.CardDrawn: 0.8,
        model.Moved: 0.7,
        model.PieceCollected: 0.5,
        model.GameEnded: 3.0,
    },
    cover=lessons.draw_cover,
    lesson=lessons.draw_lesson,
)
