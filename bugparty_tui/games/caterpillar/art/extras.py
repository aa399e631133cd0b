"""The caterpillar game's sounds, and the butterfly on a player's card."""

from bugparty_tui.draw.extras import ColourMark, Extras, Holding, Sound
from bugparty_tui.engine.seating import COLOUR_NAMES
from bugparty_tui.engine.words import say_counted
from bugparty_tui.games.caterpillar import model
from bugparty_tui.games.caterpillar.art.butterfly import butterfly
from bugparty_tui.games.caterpillar.art.figures import mark
from bugparty_tui.games.caterpillar.art.stage import Orchard


def _holding(stage: Orchard, seat: int) -> Holding:
    pieces = stage.pieces[seat]
    count = sum(1 for piece in pieces if piece)
    words = say_counted("{count} piece of a butterfly", "{count} pieces of a butterfly", count)
    return Holding(butterfly(pieces, stage.crawlers[seat].colour), words)


EXTRAS = Extras(
    _holding,
    marks=tuple(ColourMark(mark(colour), name, colour) for colour, name in COLOUR_NAMES.items()),
    sounds={
        model.DeckReshuffled: Sound("whirr"),
        model.CardDrawn: Sound("flip"),
        model.Moved: Sound("hop"),
        model.PieceCollected: Sound("chime"),
        model.ButterflyFinished: Sound("cheer", 0),
        model.GameEnded: Sound("fanfare"),
        model.PlayedOn: Sound("flutter"),
    },
)
