"""When a voice tells each part of the caterpillar game."""

from bugparty_tui.engine.game import Event
from bugparty_tui.engine.numbers import NUMBER_WORDS
from bugparty_tui.engine.words import Words, say
from bugparty_tui.games.caterpillar import model
from bugparty_tui.games.caterpillar.art.stage import CRAWLING, TURNING
from bugparty_tui.table.narration import SEEN, Cue, Narration, Telling, told_at

CARD_WORDS, LEAF_WORDS = 2, 3
"""How long a card is held up and a leaf is ridden, in words."""


def _telling(before: model.Garden, event: Event, sentence: Words) -> Telling:
    match event:
        case model.CardDrawn():
            return told_at(TURNING[1], sentence, CARD_WORDS)
        case model.Moved() if before.card == model.LEAF:
            return told_at(0, sentence, LEAF_WORDS)
        case model.Moved():
            steps = len(event.path)
            # Each number starts in mid-hop, so that it is heard as the caterpillar lands.
            cues = (Cue((n + CRAWLING / 2) / steps, NUMBER_WORDS[n + 1]) for n in range(steps))
            return Telling(sentence, tuple(cues), steps)
        case model.DeckReshuffled() | model.PieceCollected() | model.GameEnded():
            return told_at(0, sentence)
        case _:
            return told_at(SEEN, sentence)


NARRATION = Narration(_telling, lambda name: say("Your turn, {name}. Draw a card!", name=name))
