"""The caterpillar game in cells and outlines, judged by reading the canvas."""

import statistics
from functools import cache
from itertools import combinations, pairwise, product

import pytest
from msgspec.structs import replace

from bugparty_tui.art import palette
from bugparty_tui.art.canvas import Canvas, Pick
from bugparty_tui.art.caterpillar.cells import MEDIUM
from bugparty_tui.art.caterpillar.cells.figures import FRUIT_COLOURS
from bugparty_tui.art.caterpillar.cells.layout import layout_of
from bugparty_tui.core.game import swapped
from bugparty_tui.games.caterpillar.model import (
    BUTTERFLY,
    COLOURS,
    FRUITS,
    ButterflyFinished,
    Moved,
)
from bugparty_tui.games.caterpillar.track import LANDMARKS
from tests.support.gallery import LOOKS, frames_of, scenes_of

USUAL = 56, 21
SIZES = (40, 11), USUAL, (76, 27), (86, 33)
PLAYERS = "Mia", "Dad", "Oma", "W" * 16
every_look = pytest.mark.parametrize("look", ["cells-256", "cells-colour-blind", "ascii"])
every_size = pytest.mark.parametrize("size", SIZES)
every_board = pytest.mark.parametrize("board", ["standard", "little", "orchard"])


@cache
def game(board="standard"):
    return scenes_of("caterpillar", PLAYERS, board=board)


def some_of(board, count=12):
    """Scenes from all through a game, of both kinds: before a draw and before a move."""
    scenes = game(board)[:-1]
    return scenes[:: len(scenes) // count | 1]


def drawn(scene, size=USUAL, look="cells-256", part=MEDIUM.board):
    canvas = Canvas(*size, LOOKS[look])
    part(canvas, MEDIUM.stage_of(scene))
    return canvas


def grid(canvas):
    return [canvas.cells(row) for row in range(canvas.height)]


def cells_in(canvas, box):
    rows = range(box.row, box.row + box.rows)
    return [cell for row in rows for cell in canvas.cells(row)[box.x : box.x + box.columns]]


def colours_in(canvas, box):
    lines = canvas.pixels[2 * box.row : 2 * (box.row + box.rows)]
    return [colour for line in lines for colour in line[box.x : box.x + box.columns]]


def rooms_of(scene, size):
    return layout_of(scene.game.track, *size).rooms


def moved_to(scene, spaces):
    return replace(scene, position=replace(scene.position, spaces=spaces), happened=())


def standing(canvas, scene):
    """Each caterpillar's colour, known by the initial that it wears, and the space it is in."""
    initials = {(colour[0].upper(), palette.NAMED[colour]): colour for colour in COLOURS}
    return sorted(
        (initials[letter, paper], space)
        for space, room in rooms_of(scene, (canvas.width, canvas.height)).items()
        for letter, _, paper, _ in cells_in(canvas, room)
        if (letter, paper) in initials
    )


def should_stand(scene):
    colours = [player.colour for player in scene.game.players]
    return sorted(zip(colours, scene.position.spaces, strict=True))


@every_board
@every_size
def test_spaces_keep_to_the_board_and_never_overlap(board, size):
    rooms = rooms_of(game(board)[0], size).values()
    assert not any(one.cells_shared_with(other) for one, other in combinations(rooms, 2))
    for x, row, columns, rows in rooms:
        assert 0 <= x <= size[0] - columns
        assert 0 <= row <= size[1] - rows


@pytest.mark.slow
@every_board
@every_size
@pytest.mark.parametrize("look", ["cells-colour-blind", "ascii"])
def test_each_caterpillar_is_on_its_space_and_no_other(board, size, look):
    for scene in some_of(board):
        assert standing(drawn(scene, size, look), scene) == should_stand(scene)


@every_size
@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_up_to_four_share_a_fruit_and_it_stays_in_sight(size, count):
    start = game()[0]
    for fruit in FRUITS:
        scene = moved_to(start, (fruit,) * count + start.position.spaces[count:])
        canvas = drawn(scene, size, "cells-colour-blind")
        assert standing(canvas, scene) == should_stand(scene)
        shelf = layout_of(scene.game.track, *size).shelf(fruit, has_visitors=True)
        assert colours_in(canvas, shelf).count(FRUIT_COLOURS[fruit]) >= shelf.columns - 2


@pytest.mark.parametrize("count", [1, 2, 3, 4])
@pytest.mark.parametrize("space", ["r2", "orange", BUTTERFLY])
def test_caterpillars_that_share_a_space_each_have_two_eyes_under_feelers(space, count):
    start = game()[0]
    scene = moved_to(start, (space,) * count + start.position.spaces[count:])
    cells = grid(drawn(scene))
    for player in scene.game.players:
        feelers = [
            cells[row - 1][x][0]
            for row, line in enumerate(cells)
            for x, (letter, _, paper, _) in enumerate(line)
            if (letter, paper) == ("●", palette.NAMED[player.colour])
        ]
        assert "".join(feelers) in ("╮╭", "\\/")


def test_the_last_step_of_a_planned_route_is_counted_too():
    counted = []
    for scene in game():
        is_free = scene.highlight not in (*scene.position.spaces, BUTTERFLY)
        if scene.numbered and scene.position.card.isdigit() and is_free:
            cells = cells_in(drawn(scene), rooms_of(scene, USUAL)[scene.highlight])
            steps = scene.game.paths(scene.position)[scene.highlight]
            counted.append([cell[0] for cell in cells].count("●") == len(steps))
    assert len(counted) > 10
    assert all(counted)


def test_the_fruits_names_are_apart_in_a_small_lesson():
    canvas = Canvas(30, 5, LOOKS["ascii"])
    MEDIUM.lesson(canvas, 0)
    words = " ".join("".join(cell[0] for cell in row) for row in grid(canvas)).split()
    assert {"apple", "pear", "plum", "berry", "orange"} <= set(words)


@every_board
@every_size
def test_the_choices_glow_and_no_other_space_does(board, size):
    for scene in some_of(board):
        canvas, choices = drawn(scene, size), set(scene.numbered.values()) or {BUTTERFLY}
        for space, room in rooms_of(scene, size).items():
            if space in choices:
                around = room.middle(room.columns + 2, room.rows + 2)
                around = around._replace(x=max(0, around.x), row=max(0, around.row))
                assert palette.GOLD in colours_in(canvas, around)
            else:  # The arrow has a little gold, and may lie on a neighbour.
                assert colours_in(canvas, room).count(palette.GOLD) < room.columns * room.rows


def test_a_glow_has_a_dark_rim():
    scene = next(s for s in game() if len(set(s.numbered.values()) - LANDMARKS) > 2)
    canvas, rooms = drawn(scene), rooms_of(scene, USUAL)
    for space in set(scene.numbered.values()) - LANDMARKS - set(scene.position.spaces):
        rim = palette.BLACK if space == scene.highlight else palette.AMBER
        assert colours_in(canvas, rooms[space]).count(rim) > rooms[space].columns


@every_look
@every_board
@every_size
def test_each_choice_has_its_number_and_can_be_clicked(look, board, size):
    for scene in some_of(board, 6):
        canvas, rooms = drawn(scene, size, look), rooms_of(scene, size)
        badges = {}
        for row, cells in enumerate(grid(canvas)):
            for x, (letter, *_) in enumerate(cells):
                if letter.isdigit():
                    choice = canvas.hit(x, row).choice
                    badges[choice] = badges.get(choice, "") + letter
        assert badges == {space: str(number) for number, space in scene.numbered.items()}
        for space in list(scene.numbered.values()) or [None]:
            x, y = rooms[space or BUTTERFLY].centre
            if space or BUTTERFLY not in scene.position.spaces:
                assert canvas.hit(int(x), int(y) // 2) == Pick(space)


def test_steps_are_counted_in_pips_along_the_way_just_walked():
    counted = []
    for scene in game()[:-1]:
        moves = [event for event in scene.happened if isinstance(event, Moved)]
        for count, space in enumerate(moves[0].path[:-1] if moves else (), 1):
            if space not in scene.position.spaces and space not in LANDMARKS:
                cells = cells_in(drawn(scene), rooms_of(scene, USUAL)[space])
                counted.append([cell[0] for cell in cells].count("●") == count)
    assert len(counted) > 10
    assert all(counted)


def test_the_card_is_face_down_until_it_is_drawn_and_tells_nothing_of_the_deck():
    waiting = [s for s in game()[:-1] if not s.numbered and BUTTERFLY not in s.position.spaces]
    deck = layout_of(waiting[0].game.track, *USUAL).deck(has_visitors=False)
    backs = {str(cells_in(drawn(replace(s, happened=())), deck)) for s in waiting[::3]}
    assert len(backs) == 1
    for scene in game():
        if scene.numbered and scene.position.card.isdigit():
            box = layout_of(scene.game.track, *USUAL).deck(BUTTERFLY in scene.position.spaces)
            pips = [cell for cell in cells_in(drawn(scene), box) if cell[0] == "●"]
            assert len(pips) == int(scene.position.card)


@pytest.mark.parametrize("size", [(24, 16), (34, 24), (40, 2)])
def test_a_butterfly_has_more_colour_with_each_piece(size):
    start, coloured = game()[0], []
    for count in range(len(FRUITS) + 1):
        pieces = ((1,) * count + (0,) * (len(FRUITS) - count), *start.position.pieces[1:])
        scene = replace(start, position=replace(start.position, pieces=pieces))
        lines = drawn(scene, size, part=MEDIUM.hands).pixels
        coloured.append(sum(c in FRUIT_COLOURS.values() for line in lines for c in line))
    assert all(fewer < more for fewer, more in pairwise(coloured))


def test_the_ending_has_the_winners_name_and_colour():
    scene = game()[-1]
    winner, canvas = scene.game.players[scene.position.seat], drawn(scene)
    assert f"{winner.name} wins!" in "".join(cell[0] for cell in canvas.cells(0))
    middle = [colour for colour in canvas.pixels[canvas.height] if colour in palette.RAINBOW]
    assert middle[0] == middle[-1] == palette.NAMED[winner.colour]


def test_drawing_a_card_changes_few_cells():
    changed = []
    for before, after in pairwise(game()):
        if after.numbered:
            rows = zip(grid(drawn(before)), grid(drawn(after)), strict=True)
            changed.append(sum(a != b for old, new in rows for a, b in zip(old, new, strict=True)))
    assert statistics.median(changed) < 190


@every_look
@pytest.mark.parametrize("size", [(1, 1), (40, 11), (79, 12), (40, 40), (200, 64)])
def test_every_kind_of_frame_can_be_drawn_at_any_size(look, size):
    frames = {
        (type(frame.event), frame.share, str(frame.position.card).isdigit()): frame
        for scene in game()[1:]
        for frame in frames_of(scene, (0.05, 0.6))
    }
    for frame, part in product(frames.values(), (MEDIUM.board, MEDIUM.hands)):
        canvas = drawn(frame, size, look, part)
        assert {len(line) for line in canvas.pixels} == {size[0]}


@cache
def everyone(players=4):
    return scenes_of("caterpillar", PLAYERS[:players], everyone_finishes=True)


def as_caterpillars(scene):
    return replace(scene, position=replace(scene.position, butterflies=()))


@every_look
@every_size
def test_a_finished_player_is_a_butterfly_on_the_sun_and_in_the_hands(size, look):
    for count in range(1, len(PLAYERS)):
        scene = next(s for s in everyone() if len(s.position.butterflies) == count)
        canvas, sun = drawn(scene, size, look), rooms_of(scene, size)[BUTTERFLY]
        assert cells_in(canvas, sun) != cells_in(drawn(as_caterpillars(scene), size, look), sun)
        if LOOKS[look].digits:
            assert standing(canvas, scene) == should_stand(scene)
        hands = (drawn(s, (24, 16), look, MEDIUM.hands) for s in (scene, as_caterpillars(scene)))
        stars = [sum(cell[0] == "*" for row in grid(one) for cell in row) for one in hands]
        assert stars[0] - stars[1] == 2 * count


@every_look
def test_each_finish_has_a_celebration_that_moves(look):
    for seat in everyone()[-1].position.butterflies:
        scene = next(s for s in everyone() if seat in s.position.butterflies)
        frames = [f for f in frames_of(scene, (0.1, 0.4, 1)) if f.event == ButterflyFinished(seat)]
        assert len({str(grid(drawn(frame, look=look))) for frame in frames}) == 3


@pytest.mark.slow
@every_look
@every_size
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_ending_shows_everyones_own_pattern_portrait_and_colour(players, size, look):
    stage = MEDIUM.stage_of(everyone(players)[-1])

    def picture(**changes):
        canvas = Canvas(*size, LOOKS[look])
        MEDIUM.board(canvas, replace(stage, **changes))
        return grid(canvas)

    for seat in range(players):
        pieces = tuple(pattern % 4 + 1 for pattern in stage.pieces[seat])
        person = replace(stage.people[seat], portrait="robot-tall")
        crawler = replace(stage.crawlers[seat], colour=COLOURS[seat - 1])
        assert picture(pieces=swapped(stage.pieces, seat, pieces)) != picture()
        assert picture(people=swapped(stage.people, seat, person)) != picture()
        assert picture(crawlers=swapped(stage.crawlers, seat, crawler)) != picture()
