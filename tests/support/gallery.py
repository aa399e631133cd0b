"""The art as a terminal would show it, without the app."""

import io
from functools import cache

from msgspec.structs import replace
from PIL import Image
from resvg_py import svg_to_bytes
from rich.color import Color

from bugparty_tui import computer_choice, new_game
from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.cells import show_in_characters
from bugparty_tui.draw.look import TRUECOLOUR, Look
from bugparty_tui.draw.scene import Scene
from bugparty_tui.draw.shared.people import people_rows
from bugparty_tui.games import GAME_TYPES

LOOKS = {
    "pictures": Look(protocol="kitty"),
    "pictures-colour-blind": Look(protocol="kitty", colour_blind=True),
    "cells": Look(),
    "cells-256": Look(256),
    "blocks": Look(glyphs="blocks"),
    "sextants": Look(glyphs="sextants"),
    "cells-colour-blind": Look(256, colour_blind=True),
    "outlines": Look(16),
    "ascii": Look(0, unicode=False),
}


def scenes_of(game, players=("Mia", "Dad", "Oma"), seed=7, level_of_play="casual", **options):
    """A still scene for every position of one whole game."""
    session = new_game(game, players, seed=seed, **options)
    while not session.over:
        session.play(computer_choice(session, level_of_play))
    return [still_scene(session, step) for step in session.history.line]


def still_scene(session, step):
    numbered = session.game.numbered(step.position)
    return Scene(
        session.game,
        step.position,
        numbered,
        highlight=next(iter(numbered.values()), None),
        happened=step.events,
        earlier=session.history.before(step),
        secret=session.revealed(step.position),
    )


def frames_of(still, shares=(0.1, 0.3, 0.5, 0.7, 0.9)):
    """The frames of the action that led to a still scene, as the app makes them."""
    position = still.earlier
    for number, event in enumerate(still.happened):
        after = still.game.apply(position, event)
        for share in shares:
            yield replace(
                still,
                position=after if after.over else position,
                numbered={},
                highlight=None,
                event=event,
                share=share,
                happened=still.happened[:number],
            )
        position = after


def with_position(scene, **changes):
    return replace(scene, position=replace(scene.position, **changes))


def pane_of(art, pane, scene, size, look):
    """A canvas with a game's "board" or "hands" on it."""
    canvas = Canvas(*size, look)
    getattr(art, pane)(canvas, art.stage_of(scene))
    return canvas


def in_characters(canvas):
    show_in_characters(canvas)
    return canvas


def items(canvas, name=None, part=None):
    """The drawings that are placed on a canvas."""
    return [
        item
        for inset in canvas.insets
        for item in inset.drawings
        if name in (None, item.drawing.name) and part in (None, *item.drawing.parts)
    ]


def middle(item):
    return item.x + item.width / 2, item.y + item.height / 2


def is_inside(canvas, item, slack=0):
    """Only what is inked counts, and not the clear margin of a drawing."""
    left, top, right, bottom = rasterised(item.raster).getbbox() or (0, 0, 0, 0)
    width, height = canvas.picture_size
    over = -item.x - left, -item.y - top, item.x + right - width, item.y + bottom - height
    return max(over) <= slack


def panes(size):
    """The columns and rows of the board, and of the pane that the hands and the log share."""
    width, height = size
    if width < 64:
        under = max(5, (height - 4) // 4) if height >= 20 else height - 15
        return (width, max(11, height - 4 - under)), (width, max(2, under))
    side = max(20, round(0.3 * width))
    return (width - side, height - 3), (side, height - 3)


def table_canvas(scene, game, look, size=(80, 24)):
    """The board and the hands, where the app puts them. The log and the bars are left empty."""
    art, (board_size, side_size) = GAME_TYPES[game].art, panes(size)
    stage, beside = art.stage_of(scene), board_size[0] < size[0]
    rows = people_rows(len(scene.game.players), side_size[1]) if beside else 2
    page, board, hands = (
        Canvas(*size, look),
        Canvas(*board_size, look),
        Canvas(side_size[0], rows, look),
    )
    art.board(board, stage)
    art.hands(hands, stage)
    page.paste(board, 0, 1)
    page.paste(hands, *((board.width, 1) if beside else (0, 1 + board.height)))
    return page


def composed(inset, cell, is_crisp=False):
    """An inset, drawn in the plainest way: the reference that tests compare terminals with."""
    image = Image.new("RGB", (inset.columns * cell[0], inset.rows * cell[1]), inset.ground)
    for item in inset.drawings:
        pixels = rasterised(item.raster, is_crisp)
        image.paste(pixels, (item.x, item.y), pixels)
    return image


@cache
def rasterised(raster, is_crisp=False):
    svg = raster.drawing.svg(raster.width, raster.height, is_crisp=is_crisp)
    return Image.open(io.BytesIO(svg_to_bytes(svg, skip_system_fonts=True))).convert("RGBA")


def hex_of(colour, look):
    if look.colours == TRUECOLOUR:
        return colour[1:]
    return Color.from_ansi(palette.STAND_INS[colour][0]).get_truecolor().hex[1:]
