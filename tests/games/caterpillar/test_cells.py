"""The caterpillar game in characters: the position can be read back from the cells."""

import re
from functools import cache
from itertools import pairwise, product

import pytest
from msgspec.structs import replace

from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import Pick
from bugparty_tui.draw.shared.people import people_rows
from bugparty_tui.games.caterpillar.art import ART
from bugparty_tui.games.caterpillar.art.figures import FRUIT_LABELS
from bugparty_tui.games.caterpillar.art.geometry import Rect
from bugparty_tui.games.caterpillar.art.layout import layout_of
from bugparty_tui.games.caterpillar.art.perches import places_on
from bugparty_tui.games.caterpillar.model import CARDS
from tests.games.caterpillar.reading import expected, read_back
from tests.support.gallery import (
    LOOKS,
    frames_of,
    in_characters,
    items,
    pane_of,
    scenes_of,
    with_position,
)

PLAYERS = "Mia", "Dad", "Oma", "Leo"
SMALLEST, USUAL = ((40, 11), (40, 2)), ((56, 20), (24, 16))
LARGE = (84, 33), (36, 24)
"""The columns and rows of the board and of the hands."""


@cache
def game_on(board="standard", **options):
    return scenes_of("caterpillar", PLAYERS, board=board, **options)[:-1]


def rows_of(pane, scene, size, look):
    canvas = in_characters(pane_of(ART, pane, scene, size, look))
    return [canvas.cells(row) for row in range(canvas.height)]


def seen_in(scene, panes, look):
    board, hands = rows_of("board", scene, panes[0], look), rows_of("hands", scene, panes[1], look)
    return read_back(board, hands, scene, look)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("look", "panes", "first"),
    [
        ("cells", SMALLEST, 0),
        ("blocks", ((44, 17), (20, 12)), 1),
        ("sextants", USUAL, 2),
        ("cells-colour-blind", ((56, 21), (24, 15)), 0),
        ("outlines", LARGE, 1),
        ("ascii", SMALLEST, 2),
    ],
)
def test_a_game_can_be_read_back(look, panes, first):
    for scene in game_on()[first::3]:
        assert seen_in(scene, panes, LOOKS[look]) == expected(scene)


@pytest.mark.slow
@pytest.mark.parametrize(("look", "board"), [("cells", "little"), ("outlines", "orchard")])
def test_the_other_boards_can_be_read_back(look, board):
    for scene in game_on(board)[:60:5]:
        assert seen_in(scene, USUAL, LOOKS[look]) == expected(scene)
        # So small, a key or a caterpillar may cover a neighbour's glow.
        assert seen_in(scene, SMALLEST, LOOKS[look]).spaces == scene.position.spaces


@pytest.mark.slow
@pytest.mark.parametrize(
    ("board", "size", "look"),
    [
        ("standard", SMALLEST[0], "ascii"),
        ("standard", USUAL[0], "cells"),
        ("orchard", SMALLEST[0], "cells"),
        ("orchard", (46, 13), "ascii"),
    ],
)
def test_every_choice_has_its_number_in_sight_and_a_click_there_picks_it(board, size, look):
    for scene in (scene for scene in game_on(board) if scene.numbered):
        canvas = in_characters(pane_of(ART, "board", scene, size, LOOKS[look]))
        keys = {
            (int(found[0]), canvas.hit(found.start(), row))
            for row, cells in enumerate(canvas.rows)
            for found in re.finditer(r"\d+", "".join(cell[0] for cell in cells))
        }
        assert keys >= {(number, Pick(choice)) for number, choice in scene.numbered.items()}


@pytest.mark.parametrize("look", ["cells", "outlines"])
@pytest.mark.parametrize("name", ["r2", "r6", "apple", "plum", "butterfly"])
def test_each_of_a_crowd_can_be_found(name, look):
    start = game_on()[0]
    for count in range(2, len(PLAYERS) + 1):
        scene = with_position(start, spaces=(name,) * count + start.position.spaces[count:])
        assert seen_in(scene, USUAL, LOOKS[look]).spaces == scene.position.spaces


@pytest.mark.slow
@pytest.mark.parametrize(
    ("look", "panes"),
    [
        *product(["cells", "outlines"], [SMALLEST, USUAL]),
        ("outlines", LARGE),
        ("cells", ((140, 57), (60, 40))),
    ],
)
def test_every_card_can_be_told_from_the_others(look, panes):
    for face in CARDS:
        assert seen_in(with_position(game_on()[0], card=face), panes, LOOKS[look]).card == face


@pytest.mark.parametrize("panes", [SMALLEST, USUAL])
def test_outlines_name_every_fruit_whatever_glows_or_stands_by_it(panes):
    look = LOOKS["ascii"]
    for scene in game_on():
        rows = rows_of("board", scene, panes[0], look)
        text = "".join(cell[0] for row in rows for cell in row)
        assert all(look.language.render(label) in text for label in FRUIT_LABELS.values())


def test_caterpillars_on_neighbouring_spaces_keep_three_rows():
    start = game_on()[0]
    for pair in layout_of(start.game.track, (560, 400), 10).links:
        scene = with_position(start, spaces=(*pair, "s1", "s3"))
        if not {"s1", "s3"} & set(pair):
            canvas = pane_of(ART, "board", scene, USUAL[0], LOOKS["cells"])
            assert {item.height for item in items(canvas, "caterpillar")} == {60}


def test_the_cursor_has_a_dark_rim_with_or_without_keys():
    start = next(scene for scene in game_on() if len(scene.numbered) > 1)
    layout = layout_of(start.game.track, (560, 400), 10)
    free = set(start.numbered.values()) - set(start.position.spaces)
    assert len(free) > 1
    for highlight, has_numerals in product(free, (True, False)):
        scene = replace(start, highlight=highlight, has_numerals=has_numerals)
        rows = rows_of("board", scene, USUAL[0], LOOKS["cells"])
        dark = [
            Rect(10 * x + 5, 20 * row + 10)
            for row, cells in enumerate(rows)
            for x, cell in enumerate(cells)
            if palette.BARK in cell[1:3]
        ]
        rims = {
            name: sum(-10 < places_on(layout, name, 0).glow.gap(cell) <= 10 for cell in dark)
            for name in free
        }
        assert {name for name, cells in rims.items() if cells >= 6} == {highlight}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_card_has_its_owners_caterpillar_and_one_is_gold_from_end_to_end(players):
    scene = scenes_of("caterpillar", PLAYERS[:players])[0]
    height = people_rows(players, 20)
    rows, each = rows_of("hands", scene, (24, height), LOOKS["cells"]), height // players
    for seat, player in enumerate(scene.game.players):
        card = rows[seat * each : (seat + 1) * each]
        stripe = palette.DEEP_OF[palette.NAMED[player.colour]]
        assert any(stripe in cell[1:3] for row in card for cell in row[8:])
        for corner in card[0][0], card[0][-1], card[-1][0]:
            assert (palette.GOLD in corner[1:3]) == (seat == scene.position.seat)


@pytest.mark.parametrize("look", ["cells", "outlines"])
def test_the_first_frame_of_an_action_differs_from_the_still_before_it(look):
    for before, after in pairwise(game_on()[:12]):
        first = next(frames_of(after, (0.0,)))
        still, moving = (rows_of("board", s, USUAL[0], LOOKS[look]) for s in (before, first))
        assert still != moving
