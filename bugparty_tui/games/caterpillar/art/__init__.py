"""The art of the caterpillar game, made of the SVG files in `drawings`."""

from bugparty_tui.draw.drawing import Drawing
from bugparty_tui.draw.game_art import (
    AlbumArt,
    ColourMark,
    GameArt,
    Holding,
    KeepsakeArt,
    Sound,
    Telling,
    VoiceCue,
    told_at,
)
from bugparty_tui.engine.game import FINISH, Event
from bugparty_tui.engine.numbers import NUMBER_WORDS
from bugparty_tui.engine.seating import COLOUR_NAMES
from bugparty_tui.engine.words import Words, say_counted
from bugparty_tui.games.caterpillar import model
from bugparty_tui.games.caterpillar.art.board import draw_board
from bugparty_tui.games.caterpillar.art.butterfly import butterfly, colouring_outline
from bugparty_tui.games.caterpillar.art.figures import figure, mark
from bugparty_tui.games.caterpillar.art.hands import draw_hands
from bugparty_tui.games.caterpillar.art.illustrations import draw_cover, draw_lesson, draw_thumbnail
from bugparty_tui.games.caterpillar.art.medals import medal_in_a_landscape
from bugparty_tui.games.caterpillar.art.preload import to_preload
from bugparty_tui.games.caterpillar.art.stage import (
    CRAWLING,
    TURNING,
    CaterpillarStage,
    Owner,
    stage_of,
)

CARD_WORDS, LEAF_WORDS = 2, 3
"""How long a card is held up and a leaf is ridden, in words."""


def _telling(before: model.CaterpillarPosition, event: Event, sentence: Words) -> Telling:
    match event:
        case model.CardDrawn():
            return told_at(TURNING[1], sentence, CARD_WORDS)
        case model.Moved() if before.card == model.LEAF:
            return told_at(0, sentence, LEAF_WORDS)
        case model.Moved():
            steps = len(event.path)
            # Each number starts in mid-hop, so that it is heard as the caterpillar lands.
            cues = (VoiceCue((n + CRAWLING / 2) / steps, NUMBER_WORDS[n + 1]) for n in range(steps))
            return Telling(sentence, tuple(cues), steps)
        case model.DeckReshuffled() | model.PieceCollected() | model.GameEnded():
            return told_at(0, sentence)
        case _:
            return told_at(1, sentence)


def _holding(stage: CaterpillarStage, seat: int) -> Holding:
    pieces = stage.pieces[seat]
    count = sum(1 for piece in pieces if piece)
    words = say_counted("{count} piece of a butterfly", "{count} pieces of a butterfly", count)
    return Holding(butterfly(pieces, stage.crawlers[seat].colour), words)


def _keepsake(
    position: model.CaterpillarPosition, seat: int, colour: str, portrait: str
) -> KeepsakeArt:
    pieces = position.pieces[seat]
    return KeepsakeArt(
        lambda size, marked: medal_in_a_landscape(size, Owner(colour, portrait, marked), pieces),
        colouring_outline(pieces),
    )


def _sign(thing: str) -> Drawing:
    return figure("asked").showing("butterfly" if thing == FINISH else thing)


ART = GameArt(
    stage_of=stage_of,
    board=draw_board,
    hands=draw_hands,
    thumbnail=draw_thumbnail,
    cover=draw_cover,
    lesson=draw_lesson,
    to_preload=to_preload,
    sign=_sign,
    album=AlbumArt(
        emblem=butterfly((2, 4, 1, 3, 2), "blue"),
        keepsake=_keepsake,
        unearned=butterfly((0,) * len(model.FRUITS), "green"),
    ),
    telling=_telling,
    holding=_holding,
    seconds={
        model.DeckReshuffled: 0.4,
        model.CardDrawn: 0.9,
        model.Moved: 0.9,
        model.PieceCollected: 0.7,
        model.ButterflyFinished: 1.6,
        model.GameEnded: 3.0,
        model.PlayedOn: 0.4,
    },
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
