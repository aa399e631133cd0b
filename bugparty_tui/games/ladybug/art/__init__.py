"""The art of the ladybug game, made of the SVG files in `drawings`."""

from bugparty_tui.draw.drawing import Drawing
from bugparty_tui.draw.game_art import AlbumArt, ColourMark, GameArt, Sound, Telling, told_at
from bugparty_tui.engine.game import Event
from bugparty_tui.engine.words import Words
from bugparty_tui.games.ladybug import model
from bugparty_tui.games.ladybug.art.anchor import svg
from bugparty_tui.games.ladybug.art.board import draw_board, draw_hands
from bugparty_tui.games.ladybug.art.figures import dot_drawing
from bugparty_tui.games.ladybug.art.illustrations import draw_cover, draw_lesson, draw_thumbnail
from bugparty_tui.games.ladybug.art.preload import to_preload
from bugparty_tui.games.ladybug.art.stage import ASKING, TURNS_AWAY_AT, stage_of
from bugparty_tui.games.ladybug.names import COLOUR_NAMES

SPIN_WORDS, VISIT_WORDS = 2, 4
"""How long a spin and a visit last, in words."""


def _telling(_before: model.LadybugPosition, event: Event, sentence: Words) -> Telling:
    match event:
        case model.Spun():
            return told_at(1, sentence, SPIN_WORDS)
        case model.Refused():
            return told_at(TURNS_AWAY_AT, sentence, VISIT_WORDS)
        case model.Traded():
            return told_at(ASKING[0], sentence, VISIT_WORDS)
        case _:
            return told_at(0, sentence)


def _sign(thing: str) -> Drawing:
    return svg("asked").showing(thing)


ART = GameArt(
    stage_of=stage_of,
    board=draw_board,
    hands=draw_hands,
    thumbnail=draw_thumbnail,
    cover=draw_cover,
    lesson=draw_lesson,
    to_preload=to_preload,
    sign=_sign,
    album=AlbumArt(_sign("ladybug")),
    telling=_telling,
    seconds={
        model.Spun: 0.8,
        model.AntStepped: 0.5,
        model.TookOff: 0.3,
        model.Traded: 1.1,
        model.Refused: 1.3,
        model.JoinedParty: 0.5,
        model.GameEnded: 3.0,
    },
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
