"""The caterpillar game in characters: the position can be read back from the cells."""

from functools import cache
from itertools import pairwise

import pytest
from msgspec.structs import replace

from bugparty_tui.art.canvas import Canvas
from bugparty_tui.art.caterpillar.figures import FRUIT_LABELS
from bugparty_tui.art.caterpillar.medium import MEDIUM
from bugparty_tui.art.cells import show_in_characters
from bugparty_tui.games.caterpillar.model import CARDS
from tests.art.caterpillar_reading import expected, read_back
from tests.support.gallery import LOOKS, frames_of, scenes_of

PLAYERS = "Mia", "Dad", "Oma", "Leo"
SMALLEST, USUAL = ((40, 11), (40, 2)), ((56, 20), (24, 16))
PANES = SMALLEST, ((44, 17), (20, 12)), USUAL, ((56, 21), (24, 15)), ((84, 33), (36, 24))
"""The columns and rows of the board and of the hands."""
IN_CHARACTERS = "cells", "blocks", "sextants", "cells-colour-blind", "outlines", "ascii"


@cache
def game_on(board="standard", **options):
    return scenes_of("caterpillar", PLAYERS, board=board, **options)[:-1]


def rows_of(draw, scene, size, look):
    canvas = Canvas(*size, look)
    draw(canvas, MEDIUM.stage_of(scene))
    show_in_characters(canvas)
    return [canvas.cells(row) for row in range(canvas.height)]


def seen_in(scene, panes, look):
    board, hands = (
        rows_of(draw, scene, size, look)
        for draw, size in zip((MEDIUM.board, MEDIUM.hands), panes, strict=True)
    )
    return read_back(board, hands, scene, look)


def with_position(scene, **changes):
    return replace(scene, position=replace(scene.position, **changes))


@pytest.mark.slow
@pytest.mark.parametrize("panes", PANES)
@pytest.mark.parametrize("look", IN_CHARACTERS)
def test_a_whole_game_can_be_read_back(look, panes):
    for scene in game_on():
        assert seen_in(scene, panes, LOOKS[look]) == expected(scene)


@pytest.mark.slow
@pytest.mark.parametrize("board", ["little", "orchard"])
@pytest.mark.parametrize("look", ["cells", "outlines"])
def test_the_other_boards_can_be_read_back(look, board):
    for scene in game_on(board)[:60]:
        assert seen_in(scene, USUAL, LOOKS[look]) == expected(scene)
        # So small, a key or a caterpillar may cover a neighbour's glow.
        assert seen_in(scene, SMALLEST, LOOKS[look]).spaces == scene.position.spaces


@pytest.mark.parametrize("look", ["cells", "outlines"])
@pytest.mark.parametrize("name", ["r2", "r6", "apple", "plum", "butterfly"])
def test_each_of_a_crowd_can_be_found(name, look):
    start = game_on()[0]
    for count in range(2, len(PLAYERS) + 1):
        scene = with_position(start, spaces=(name,) * count + start.position.spaces[count:])
        assert seen_in(scene, USUAL, LOOKS[look]).spaces == scene.position.spaces


@pytest.mark.parametrize("panes", [SMALLEST, USUAL, PANES[-1], ((140, 57), (60, 40))])
@pytest.mark.parametrize("look", ["cells", "outlines"])
def test_every_card_can_be_told_from_the_others(look, panes):
    for face in CARDS:
        assert seen_in(with_position(game_on()[0], card=face), panes, LOOKS[look]).card == face


@pytest.mark.parametrize("panes", [SMALLEST, USUAL])
def test_outlines_name_every_fruit_whatever_glows_or_stands_by_it(panes):
    look = LOOKS["ascii"]
    for scene in game_on():
        rows = rows_of(MEDIUM.board, scene, panes[0], look)
        text = "".join(cell[0] for row in rows for cell in row)
        assert all(look.language.render(label) in text for label in FRUIT_LABELS.values())


@pytest.mark.parametrize("look", ["cells", "outlines"])
def test_the_first_frame_of_an_action_differs_from_the_still_before_it(look):
    for before, after in pairwise(game_on()[:12]):
        first = next(frames_of(after, (0.0,)))
        still, moving = (rows_of(MEDIUM.board, s, USUAL[0], LOOKS[look]) for s in (before, first))
        assert still != moving
