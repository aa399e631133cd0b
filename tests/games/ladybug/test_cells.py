"""The ladybug game in cells and outlines: the whole position can be read from the characters."""

from functools import cache
from itertools import cycle, pairwise
from statistics import median

import pytest
from msgspec.structs import replace

from bugparty_tui.draw.canvas import Pick
from bugparty_tui.draw.cells.elements import box_of
from bugparty_tui.draw.cells.flat import flat_of
from bugparty_tui.draw.palette import INDEXES, RAINBOW, SLATE
from bugparty_tui.games.ladybug.art import ART
from bugparty_tui.games.ladybug.art.figures import dot_anchors
from bugparty_tui.games.ladybug.art.layout import layout_for
from bugparty_tui.games.ladybug.art.stage import SPINNER, petal
from bugparty_tui.games.ladybug.model import BUGS, north_of
from bugparty_tui.terminal.cells import CellStrip
from bugparty_tui.terminal.painter import Painter
from tests.games.ladybug.reading import read_back, reading_of
from tests.support.gallery import LOOKS, frames_of, in_characters, items, pane_of, scenes_of

USUAL, SMALLEST = (56, 20), (40, 11)
SIZES = [SMALLEST, (60, 11), (44, 14), (49, 18), (56, 18), USUAL, (84, 33), (40, 34), (112, 45)]
IN_CHARACTERS = "cells", "blocks", "sextants", "cells-colour-blind", "ascii"
MOST_BYTES = 1400


@cache
def in_play():
    """A game that is won, and one that is lost."""
    return scenes_of("ladybug")[:-1] + scenes_of("ladybug", seed=3, level="fiendish")[:-1]


def board(scene, size, look):
    return in_characters(pane_of(ART, "board", scene, size, look))


def check_reading(scenes, size, look):
    for scene in scenes:
        wanted = reading_of(scene.position, scene.numbered.values())
        assert read_back(board(scene, size, look).rows, size, look) == wanted


@pytest.mark.slow
@pytest.mark.parametrize(("size", "look"), [*zip(SIZES, cycle(IN_CHARACTERS))])
def test_the_position_can_be_read_back(look, size):
    check_reading(in_play()[SIZES.index(size) % 3 :: 3], size, LOOKS[look])


@pytest.mark.slow
@pytest.mark.parametrize("size", [SMALLEST, USUAL])
@pytest.mark.parametrize("look", ["cells", "ascii"])
def test_it_can_be_read_without_keys_and_with_the_memory_helper(look, size):
    scenes = (
        replace(scene, has_numerals=False, refused=frozenset(scene.numbered.values()))
        for scene in in_play()[::3]
    )
    check_reading(scenes, size, LOOKS[look])


@pytest.mark.parametrize("size", SIZES)
def test_a_click_on_a_dot_or_a_key_picks_its_ladybug(size):
    scene = next(scene for scene in in_play() if len(scene.numbered) == 7)
    canvas = board(scene, size, LOOKS["cells"])
    layout = layout_for(canvas.picture_size, canvas.look.grain)
    for bug in scene.numbered.values():
        for anchor in dot_anchors(layout.ladybug_at(layout.locate(petal(bug))), False, False):
            assert canvas.hit(anchor.x // 10, anchor.y // 20) == Pick(bug)
    keys = [
        (int(cell[0]), canvas.hit(x, row))
        for row, cells in enumerate(canvas.rows)
        for x, cell in enumerate(cells)
        if cell[0].isdigit()
    ]
    assert sorted(keys) == [(key, Pick(bug)) for key, bug in sorted(scene.numbered.items())]
    assert canvas.rows[canvas.focus[1]][canvas.focus[0]][0] == str(scene.highlight)
    x, y = layout.locate(SPINNER)
    assert canvas.hit(int(x // 10), int(y // 20)) == Pick(None)


def figures(scene, look):
    drawings = (item.drawing for item in items(pane_of(ART, "board", scene, USUAL, LOOKS[look])))
    # A tiny ladybug has its dots in its own drawing.
    return sorted((drawing.name, drawing.parts) for drawing in drawings if drawing.name != "dot")


def test_cells_and_pictures_place_the_same_figures():
    for scene in scenes_of("ladybug") + scenes_of("ladybug", seed=3, level="fiendish"):
        assert figures(scene, "cells") == figures(scene, "pictures")


def test_the_ants_have_a_third_of_the_spinner():
    [wheel] = items(pane_of(ART, "board", in_play()[0], USUAL, LOOKS["cells"]), "wheel")
    box = box_of(wheel)
    samples = flat_of(wheel.drawing, box.width, box.height, (1, 1)).samples.indexes.tobytes()
    gaps = samples.count(INDEXES[SLATE])
    wedges = sum(samples.count(INDEXES[colour]) for colour in RAINBOW)
    assert gaps / (gaps + wedges) == pytest.approx(1 / 3, abs=0.07)


@pytest.mark.parametrize("size", [SMALLEST, USUAL])
def test_an_ending_sorts_the_ladybugs_by_their_magnets(size):
    for options in ({}, {"seed": 3, "level": "fiendish"}):
        scene = scenes_of("ladybug", **options)[-1]
        lines = (
            "".join(cell[0] for cell in row) for row in board(scene, size, LOOKS["ascii"]).rows
        )
        north, south = next(line for line in lines if "/-\\" in line).split("/-\\")
        assert sorted(map(int, filter(str.isdigit, north))) == sorted(north_of(scene.secret))
        assert sorted(map(int, filter(str.isdigit, north + south))) == list(BUGS)


def test_the_first_frame_of_an_action_differs_from_the_still_before_it():
    scenes, look = scenes_of("ladybug")[:20], LOOKS["cells"]
    for before, after in pairwise(scenes):
        first = next(frames_of(after, shares=(0,)))
        assert board(first, USUAL, look).rows != board(before, USUAL, look).rows


def test_an_action_changes_few_cells():
    painter, look, sizes = Painter(*USUAL), LOOKS["cells-256"], []
    for scene in in_play():
        rows = board(scene, USUAL, look).rows
        painter.draw((0, row, CellStrip(cells)) for row, cells in enumerate(rows))
        sizes.append(len(painter.changes(look, None).encode()))
    assert median(sizes) < MOST_BYTES
