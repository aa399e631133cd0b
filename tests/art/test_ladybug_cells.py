"""The ladybug game in cells and outlines, judged by reading the canvas."""

from functools import cache
from itertools import product

import pytest
from msgspec.structs import replace

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas, Pick
from bugparty_tui.art.ladybug.cells import MEDIUM, figures
from bugparty_tui.art.ladybug.cells.layout import layout_for
from bugparty_tui.art.ladybug.stage import ASKING, SPINNER, STUMP, above, dandelion, leaf, petal
from bugparty_tui.games.ladybug import model
from bugparty_tui.games.ladybug.model import BUGS, LEAVES
from tests.support.gallery import LOOKS, frames_of, scenes_of

USUAL = 56, 21
SIZES = (40, 11), USUAL, (76, 27), (86, 33)
PLAYERS = "Mia", "Dad", "Oma", "Leo", "Zoe", "W" * 16
every_look = pytest.mark.parametrize("look", ["cells-256", "cells-colour-blind", "ascii"])
every_size = pytest.mark.parametrize("size", SIZES)


@cache
def won():
    return scenes_of("ladybug", PLAYERS)


@cache
def lost():
    return scenes_of("ladybug", seed=3, level="fiendish")


def in_play():
    return won()[:-1] + lost()[:-1:3]


def drawn(scene, size=USUAL, look="cells-256", part=MEDIUM.board):
    canvas = Canvas(*size, LOOKS[look])
    part(canvas, MEDIUM.stage_of(scene))
    return canvas


def grid(canvas):
    return [canvas.cells(row) for row in range(canvas.height)]


def cell_of(size, place):
    x, y = layout_for(*size).locate(place)
    return int(x), int(y) // 2


def dots_shown(canvas, scene, bug):
    """The ladybug numbers that can be read where the position says that a ladybug is."""
    position, layout = scene.position, layout_for(canvas.width, canvas.height)
    figure, place = figures.BODY, above(bug) if bug == position.flyer else petal(bug)
    if bug in position.party:
        figure, place = figures.GUEST, dandelion(position.party.index(bug) + 1)
    sprite = figures.sized(figure, layout.size, canvas.look)
    left, top = sprite.corner(layout.locate(place))
    dots = []
    for across, down in (sprite.middles[ink] for ink in "12345"):
        x, y = left + across, top + down
        letter, ink, _, _ = canvas.cells(y // 2)[x]
        if canvas.look.digits:
            dots.append(int(letter))
        else:
            dots.append(1 + palette.RAINBOW.index(ink if letter == "●" else canvas.pixels[y][x]))
    return tuple(dots)


@pytest.mark.slow
@every_look
@every_size
def test_every_ladybug_shows_its_five_dots_wherever_it_is(look, size):
    for scene in in_play()[::2]:
        canvas = drawn(scene, size, look)
        for bug in BUGS:
            assert dots_shown(canvas, scene, bug) == scene.position.wears(bug)


@every_size
def test_gold_is_round_the_choices_and_nothing_else(size):
    layout = layout_for(*size)
    centres = {bug: layout.locate(petal(bug)) for bug in BUGS} | {None: layout.locate(SPINNER)}

    def owner(x, y):
        def distance(choice):
            return abs(centres[choice][0] - x - 0.5) + abs(centres[choice][1] - y - 0.5)

        return min(centres, key=distance)

    owners = cache(owner)
    for scene in in_play()[::2]:
        lines = enumerate(drawn(scene, size).pixels)
        gold = [owners(x, y) for y, line in lines for x, c in enumerate(line) if c == palette.GOLD]
        counts = {choice: gold.count(choice) for choice in centres}
        lit = {counts.pop(choice) for choice in list(scene.numbered.values()) or [None]}
        assert min(lit) > max(counts.values())


def test_nothing_glows_while_something_moves_or_in_the_timeline():
    scene = next(scene for scene in won() if scene.numbered)
    for quiet in (*frames_of(scene), replace(scene, is_live=False)):
        assert not any(palette.GOLD in line for line in drawn(quiet).pixels)


@every_look
@every_size
def test_a_click_asks_for_what_is_under_it_and_only_choices_have_a_number(look, size):
    for scene in in_play()[::4]:
        canvas = drawn(scene, size, look)
        assert canvas.hit(*cell_of(size, SPINNER)) == Pick(None)
        for bug in BUGS:
            assert canvas.hit(*cell_of(size, petal(bug))) == Pick(bug)
        badges = {
            int(letter): canvas.hit(x, row).choice
            for row, cells in enumerate(grid(canvas))
            for x, (letter, _, paper, _) in enumerate(cells)
            if letter.isdigit() and paper == palette.GOLD
        }
        assert badges == scene.numbered


def test_the_ants_fill_the_vine_from_the_stump():
    empty = grid(drawn(lost()[0]))
    for scene in lost()[:-1]:
        cells = grid(drawn(scene))
        places = [STUMP, *map(leaf, range(1, LEAVES + 1))]
        points = [cell_of(USUAL, place) for place in places]
        on_stump, *on_leaves = (cells[row + 1][x] != empty[row + 1][x] for x, row in points)
        steps = scene.position.ant_steps
        assert on_stump == (steps % 2 == 1)
        assert on_leaves == [number < steps // 2 for number in range(LEAVES)]


@every_look
def test_a_refusal_and_a_swap_leave_a_trace(look):
    for kind in (model.Refused, model.Traded):
        scene = next(s for s in won() if s.happened and isinstance(s.happened[-1], kind))
        forgotten = replace(scene, happened=())
        assert grid(drawn(scene, look=look)) != grid(drawn(forgotten, look=look))


def test_a_visit_hides_no_other_ladybug():
    visits = [s for s in won() if s.happened and isinstance(s.happened[0], model.Traded)]
    for scene in visits:
        (frame, *_), event = frames_of(scene, [ASKING[1]]), scene.happened[0]
        canvas = drawn(frame)
        for bug in set(BUGS) - {event.flyer, event.host}:
            assert dots_shown(canvas, frame, bug) == frame.position.wears(bug)


@every_look
def test_the_magnets_show_at_the_end_and_not_before(look):
    other_deal = (model.MagnetsDealt((1, 2, 3, 4)),)
    for scene in in_play()[::5]:
        told = replace(scene, secret=other_deal)
        assert grid(drawn(told, look=look)) == grid(drawn(scene, look=look))
    for scene in (won()[-1], lost()[-1]):
        bottom = grid(drawn(scene, look=look))[-1]
        shown = [int(cell[0]) for cell in bottom if cell[0].isdigit()]
        assert sorted(shown[:4]) == sorted(model.north_of(scene.secret))
        assert sorted(shown) == list(BUGS)


@pytest.mark.parametrize("count", range(1, 7))
@pytest.mark.parametrize(("columns", "available"), [(24, 21), (24, 27)])
def test_the_hands_leave_no_gap_and_show_the_race(count, columns, available):
    scene = scenes_of("ladybug", PLAYERS[:count])[-2]
    size = columns, MEDIUM.hands_rows(count, available)
    canvas = drawn(scene, size, part=MEDIUM.hands)
    assert all(line[columns // 2] != palette.PANEL for line in canvas.pixels)
    beads = [[cell[0] for cell in cells[3:]].count("●") for cells in grid(canvas)[-2:]]
    assert beads == [len(scene.position.party), scene.position.ant_steps // 2]


@every_look
@pytest.mark.parametrize("size", [(1, 1), (40, 11), (79, 12), (40, 40), (200, 64)])
def test_every_kind_of_frame_can_be_drawn_at_any_size(look, size):
    frames = {
        (type(frame.event), frame.share, scene is lost()[-1]): frame
        for scene in won() + lost()
        if scene.happened
        for frame in frames_of(scene, (0.05, 0.5))
    }
    for frame, part in product(frames.values(), (MEDIUM.board, MEDIUM.hands)):
        canvas = drawn(frame, size, look, part)
        assert {len(line) for line in canvas.pixels} == {size[0]}
