"""When a voice tells each part of the ladybug game."""

from bugparty_tui.engine.game import Event
from bugparty_tui.engine.words import Words, say
from bugparty_tui.games.ladybug import model
from bugparty_tui.games.ladybug.art.stage import ASKING, TURNS_AWAY_AT
from bugparty_tui.table.narration import SEEN, Narration, Telling, told_at

SPIN_WORDS, VISIT_WORDS = 2, 4
"""How long a spin and a visit last, in words."""


def _telling(_before: model.Flower, event: Event, sentence: Words) -> Telling:
    match event:
        case model.Spun():
            return told_at(SEEN, sentence, SPIN_WORDS)
        case model.Refused():
            return told_at(TURNS_AWAY_AT, sentence, VISIT_WORDS)
        case model.Traded():
            return told_at(ASKING[0], sentence, VISIT_WORDS)
        case _:
            return told_at(0, sentence)


NARRATION = Narration(_telling, lambda name: say("Your turn, {name}. Spin!", name=name))
