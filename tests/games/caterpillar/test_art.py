"""The caterpillar game's layout, judged by what is placed and by the pixels that show."""

import math
import random
import re
import statistics
from functools import cache
from itertools import combinations, cycle, pairwise, product

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat

from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import Canvas, Pick
from bugparty_tui.draw.drawing import Raster
from bugparty_tui.games.caterpillar.art import ART
from bugparty_tui.games.caterpillar.art.butterfly import butterfly
from bugparty_tui.games.caterpillar.art.figures import DRAWINGS, card, caterpillar, figure
from bugparty_tui.games.caterpillar.art.geometry import Rect
from bugparty_tui.games.caterpillar.art.ground import paths_of
from bugparty_tui.games.caterpillar.art.layout import layout_of
from bugparty_tui.games.caterpillar.art.perches import places_on
from bugparty_tui.games.caterpillar.model import (
    BUTTERFLY,
    CARDS,
    COLOURS,
    FRUITS,
    PATTERNS,
    Board,
    ButterflyFinished,
    DeckReshuffled,
)
from bugparty_tui.games.caterpillar.track import Track
from tests.support.gallery import (
    LOOKS,
    composed,
    frames_of,
    items,
    middle,
    pane_of,
    rasterised,
    scenes_of,
    table_canvas,
    with_position,
)

PICTURES, COLOUR_BLIND = LOOKS["pictures"], LOOKS["pictures-colour-blind"]
CELLS = LOOKS["cells"]
PLAYERS = "Mia", "Dad", "Oma", "W" * 16
USUAL = 56, 21
SIZES = (40, 11), USUAL, (86, 33), (79, 30), (160, 12)
BOARDS = "standard", "little", "orchard", "ring", "dense"
EACH_BOARD_AND_SIZE = [
    ("standard", USUAL),
    ("little", (160, 12)),
    ("orchard", (40, 11)),
    ("ring", (86, 33)),
    ("dense", (79, 30)),
]
LANDMARKS = (*FRUITS, BUTTERFLY)


def board_file(places, links):
    lines = [f"links = {links}", "[spaces]", *(f"{name} = {list(at)}" for name, at in places)]
    lines += ["[starts]", *(f'{colour} = "s1"' for colour in COLOURS)]
    return "\n".join([*lines, "[cards]", *(f"{face} = 3" for face in CARDS)])


def ring_of_25():
    names = [FRUITS[n // 5] if n % 5 == 0 else f"s{n}" for n in range(25)]
    angles = [n * math.tau / 25 for n in range(25)]
    points = [(round(500 + 500 * math.sin(a)), round(500 - 500 * math.cos(a))) for a in angles]
    places = [*zip(names, points, strict=True), (BUTTERFLY, (500, 500))]
    return board_file(places, [[*names, names[0]], ["s2", BUTTERFLY, "s14"]])


def tangle_of_60():
    chance, names = random.Random(1), [*LANDMARKS, *(f"s{n}" for n in range(54))]
    points = chance.sample(list(product(range(0, 1000, 25), repeat=2)), len(names))
    chains = [chance.sample(names, len(names)) for _ in range(2)]
    return board_file(zip(names, points, strict=True), chains)


@pytest.fixture(scope="module")
def game_on(tmp_path_factory):
    """The still scenes of a whole game on one of `BOARDS`."""
    own_boards = {"ring": ring_of_25, "dense": tangle_of_60}

    @cache
    def scenes(board):
        if board in own_boards:
            path = tmp_path_factory.mktemp("boards") / f"{board}.toml"
            path.write_text(own_boards[board](), encoding="utf-8")
            board = str(path)
        return scenes_of("caterpillar", PLAYERS, board=board)

    return scenes


@pytest.fixture(scope="module")
def game(game_on):
    return game_on("standard")


def board_of(scene, size=USUAL, look=PICTURES):
    return pane_of(ART, "board", scene, size, look)


def layout_for(scene, canvas):
    return layout_of(scene.game.track, canvas.picture_size, canvas.look.grain)


def cell_at(canvas, point):
    return int(point[0] // canvas.look.cell[0]), int(point[1] // canvas.look.cell[1])


def caterpillar_of(canvas, scene, seat):
    body = "body", palette.NAMED[scene.game.players[seat].colour]
    (found,) = [item for item in items(canvas, "caterpillar") if body in item.drawing.colours]
    return found


def space_under(layout, point):
    """The space whose rim is nearest, counting inwards as nearer still."""
    boxes = layout.spaces
    return min(boxes, key=lambda name: math.dist(point, boxes[name].centre) - boxes[name].width / 2)


def share_in_sight(canvas, item):
    own = rasterised(item.raster).getchannel("A")
    window = Image.new("L", canvas.picture_size, 255)
    seen = window.crop((item.x, item.y, item.x + item.width, item.y + item.height))
    for other in items(canvas):
        if other.layer > item.layer:
            seen.paste(0, (other.x - item.x, other.y - item.y), rasterised(other.raster))
    return ImageStat.Stat(ImageChops.multiply(own, seen)).sum[0] / ImageStat.Stat(own).sum[0]


def colourfulness(image):
    white = Image.new("RGBA", image.size, "white")
    saturation = Image.alpha_composite(white, image.convert("RGBA")).convert("RGB").convert("HSV")
    return ImageStat.Stat(saturation).sum[1]


def pixels(drawing, width=60):
    return rasterised(Raster(drawing, width, round(width / drawing.aspect)))


def test_drawings_are_flat_and_in_palette_colours():
    files = {path.stem: path.read_text(encoding="utf-8") for path in DRAWINGS.glob("*.svg")}
    for name, text in files.items():
        paints = set(re.findall(r'(?:fill|stroke|color)="(#\w+)"', text))
        assert paints <= set(palette.STAND_INS), name
        assert not re.search("Gradient|opacity|<filter|<image|<text", figure(name).shapes), name
    for level in '<symbol id="flat"', '<symbol id="outline"':
        assert [name for name, text in files.items() if level not in text] == ["colouring"]


@pytest.mark.slow
@pytest.mark.parametrize("look", [PICTURES, CELLS])
@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("board", BOARDS)
def test_spaces_and_cards_are_apart_and_no_glow_is_clipped(game_on, board, size, look):
    layout = layout_for(game_on(board)[0], Canvas(*size, look))
    crowds = product(layout.spaces, range(len(PLAYERS) + 1))
    glows = [places_on(layout, name, count).glow for name, count in crowds]
    for box in (*glows, layout.deck_glow, layout.card):
        assert box.inside(layout.size) == pytest.approx(box)
    for one, other in combinations(layout.spaces.values(), 2):
        assert one.is_clear_of(other) or (look == CELLS and board in ("ring", "dense"))
        assert one.centre != other.centre or (look == CELLS and board == "dense")
    for space in layout.spaces.values():
        assert min(layout.deck.gap(space), layout.card.gap(space)) >= 0
    assert layout.deck_glow.gap(layout.card) >= 0


@pytest.mark.parametrize("size", [(56, 20), USUAL])
def test_in_the_usual_window_each_flat_figure_has_the_size_that_it_was_drawn_for(game, size):
    scene = next(scene for scene in game if scene.position.card == "leaf")
    canvas = board_of(with_position(scene, spaces=game[0].position.spaces), size, CELLS)
    sizes = {"caterpillar": (70, 60), "apple": (70, 80), "host": (110, 80), "card-leaf": (80, 100)}
    for name, drawn_for in sizes.items():
        assert {(item.width, item.height) for item in items(canvas, name)} == {drawn_for}


def test_a_path_bends_round_a_space_that_it_does_not_join():
    places = {name: (n, 0) for n, name in enumerate((*LANDMARKS, "s1"))}
    links = (tuple(places), ("apple", "plum"))
    track = Track(Board("Line", places, links, dict.fromkeys(COLOURS, "s1"), {"1": 1}))
    layout = layout_of(track, (560, 420), 1)
    way, pear = paths_of(layout).joining("plum", "apple"), layout.spaces["pear"]
    assert way.start == layout.spaces["plum"].centre
    assert all(math.dist(way.at(n / 20), pear.centre) > pear.width / 2 for n in range(21))


@pytest.mark.parametrize(("board", "size"), EACH_BOARD_AND_SIZE)
def test_each_caterpillar_is_on_its_own_space(game_on, board, size):
    for scene in game_on(board)[:-1]:
        canvas = board_of(scene, size)
        layout = layout_for(scene, canvas)
        for seat, name in enumerate(scene.position.spaces):
            item = caterpillar_of(canvas, scene, seat)
            assert Rect(*middle(item), item.width, item.height).gap(layout.spaces[name]) < 0


@pytest.mark.parametrize("count", [1, 2, 3, 4])
@pytest.mark.parametrize("name", ["r1", *LANDMARKS])
def test_a_crowd_hides_neither_its_own_nor_the_fruit_its_number_or_the_deck(game, name, count):
    spaces = (name,) * count + game[0].position.spaces[count:]
    scene = with_position(game[0], spaces=spaces)
    canvas = board_of(scene)
    assert all(share_in_sight(canvas, item) > 0.75 for item in items(canvas, "caterpillar"))
    assert all(share_in_sight(canvas, items(canvas, fruit)[0]) > 0.5 for fruit in FRUITS)
    assert share_in_sight(canvas, items(canvas, "card-back")[-1]) > 0.85
    if name in FRUITS and count > 1:
        canvas = board_of(replace(scene, numbered={1: name}))
        assert share_in_sight(canvas, items(canvas, "badge-1")[0]) > 0.9
        assert all(share_in_sight(canvas, item) > 0.75 for item in items(canvas, "caterpillar"))


@pytest.mark.slow
@pytest.mark.parametrize(("board", "size"), [*zip(BOARDS, cycle(SIZES[:2]))])
def test_nothing_that_matters_is_hidden_in_a_whole_game(game_on, board, size):
    for scene in game_on(board)[:-1:2]:
        canvas = board_of(scene, size)
        for item in items(canvas):
            name = item.drawing.name
            if name.startswith("badge"):
                assert share_in_sight(canvas, item) > 0.9
            elif name == "caterpillar":
                assert share_in_sight(canvas, item) > 0.5
            elif name in FRUITS:
                assert share_in_sight(canvas, item) > 0.35


@pytest.mark.parametrize(
    ("board", "size", "look"),
    [
        (*case, look)
        for case, look in zip(
            EACH_BOARD_AND_SIZE, cycle([PICTURES, PICTURES._replace(cell=(6, 13)), CELLS])
        )
    ],
)
def test_every_choice_can_be_clicked_on_its_badge_and_its_space(game_on, board, size, look):
    for scene in game_on(board)[:-1]:
        canvas = board_of(scene, size, look)
        spaces = layout_for(scene, canvas).spaces
        assert len(items(canvas, "glow")) == max(1, len(scene.numbered))
        if not scene.numbered:
            deck = cell_at(canvas, middle(items(canvas, "card-back")[-1]))
            assert canvas.hit(*deck) == Pick(None)
        for number, choice in scene.numbered.items():
            (badge,) = items(canvas, f"badge-{number}")
            heart = cell_at(canvas, spaces[choice].centre)
            # In the tangle, a neighbour may have the very same cell.
            assert canvas.hit(*heart) == Pick(choice) or (board == "dense" and size[1] <= 12)
            assert any(
                canvas.hit(*cell_at(canvas, (middle(badge)[0] + x, middle(badge)[1] + y)))
                == Pick(choice)
                for x, y in product((-0.5, 0.5), repeat=2)
            ), "A badge is placed to the nearest pixel."
        if scene.highlight is not None:
            assert canvas.hit(*canvas.focus) == Pick(scene.highlight)


def test_a_wrong_space_can_be_clicked_too(game):
    scene = next(scene for scene in game if scene.numbered)
    canvas = board_of(scene)
    for name, space in layout_for(scene, canvas).spaces.items():
        assert canvas.hit(*cell_at(canvas, space.centre)) == Pick(name)


def test_steps_are_counted_along_the_way_to_the_highlighted_choice(game):
    choosing = [scene for scene in game if scene.numbered and scene.position.card != "leaf"]
    assert choosing
    for scene in choosing:
        canvas = board_of(scene)
        assert items(canvas, f"card-{scene.position.card}")
        for count, name in enumerate(scene.game.paths(scene.position)[scene.highlight], 1):
            (step,) = items(canvas, f"step-{count}")
            assert space_under(layout_for(scene, canvas), middle(step)) == name


def test_a_finished_route_does_not_look_like_a_planned_one(game):
    planned, finished = set(), set()
    for scene in game[:-1]:
        beads = {item.raster for item in items(board_of(scene), "bead")}
        (planned if scene.numbered else finished).update(beads)
        assert scene.numbered or not items(board_of(scene), "step-1")
    assert planned
    assert finished
    assert planned.isdisjoint(finished)


def test_the_last_card_stays_in_sight_and_junk_food_leaves_a_caterpillar_queasy(game):
    assert any(scene.position.card == "junk" for scene in game)
    for scene in game[1:-1]:
        canvas = board_of(scene)
        eater = caterpillar_of(canvas, scene, scene.earlier.seat)
        assert ("queasy" in eater.drawing.parts) == (scene.position.card == "junk")
        assert items(canvas, f"card-{scene.position.card}")


def test_cards_moods_and_pieces_all_differ():
    moods = "calm", "pleased", "shy", "queasy", "proud"
    alone = [
        tuple(pattern if other == fruit else 0 for other in FRUITS)
        for fruit, pattern in product(FRUITS, PATTERNS)
    ]
    drawings = [
        *(card(face) for face in (None, *CARDS)),
        *(caterpillar("red", mood) for mood in moods),
        *(butterfly(pieces, "red") for pieces in alone),
    ]
    assert len({pixels(drawing).tobytes() for drawing in drawings}) == len(drawings)


def test_each_piece_makes_a_butterfly_more_colourful():
    def colour_of(eaten):
        return colourfulness(pixels(butterfly(eaten, "red")))

    for eaten in product((0, 2), repeat=len(FRUITS)):
        for gap in (n for n, pattern in enumerate(eaten) if not pattern):
            assert colour_of((*eaten[:gap], 2, *eaten[gap + 1 :])) > colour_of(eaten)


@pytest.mark.parametrize("size", [(24, 16), (24, 8), (24, 4), (40, 2)])
def test_the_hands_gain_colour_with_every_piece(game, size):
    def colour_with(count):
        pieces = (*game[0].position.pieces[:3], (1,) * count + (0,) * (len(FRUITS) - count))
        canvas = pane_of(ART, "hands", with_position(game[0], pieces=pieces), size, PICTURES)
        return sum(colourfulness(composed(inset, PICTURES.cell)) for inset in canvas.insets)

    assert all(less < more for less, more in pairwise(map(colour_with, range(len(FRUITS) + 1))))


@pytest.mark.parametrize("size", [(80, 24), (120, 36), (40, 20)])
def test_colour_blind_players_find_each_shape_on_the_board_and_on_its_card(game, size):
    for look, wanted in (COLOUR_BLIND, 2), (PICTURES, 0):
        drawings = items(table_canvas(game[0], "caterpillar", look, size))
        for colour in COLOURS:
            assert sum(colour in item.drawing.parts for item in drawings) == wanted


def test_every_event_moves(game):
    shuffled = replace(game[1], happened=(DeckReshuffled(),))
    for scene in (*game[1:], shuffled):
        frames = [tuple(items(board_of(frame))) for frame in frames_of(scene, (0.1, 0.3, 0.7))]
        for first in range(0, len(frames), 3):
            assert len(set(frames[first : first + 3])) == 3


def test_the_new_piece_flies_from_its_fruit_into_its_gap(game):
    scene = next(scene for scene in game if any(map(any, scene.position.pieces)))
    won = scene.happened[-1]
    leaving, arrived = (board_of(frame) for frame in list(frames_of(scene, (0.0, 0.9)))[-2:])
    gap, flying = items(leaving, f"piece-{won.fruit}")
    (fitted,) = items(arrived, f"piece-{won.fruit}")
    assert space_under(layout_for(scene, leaving), middle(flying)) == won.fruit
    assert f"{won.fruit}-{won.pattern}" in fitted.drawing.parts
    assert middle(fitted) == middle(gap)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("seat", [0, 3])
def test_the_ending_has_the_winners_own_butterfly_portrait_and_colour(game, seat, size):
    scene = with_position(game[-1], seat=seat)
    canvas, colour = board_of(scene, size), scene.game.players[seat].colour
    (wings,), (rosette,) = items(canvas, "butterfly"), items(canvas, "rosette")
    (face,) = items(canvas, ART.stage_of(scene).people[seat].portrait)
    assert wings.drawing == butterfly(scene.position.pieces[seat], colour)
    assert ("body", palette.NAMED[colour]) in rosette.drawing.colours
    assert len(items(canvas, "caterpillar")) == len(PLAYERS) - 1
    assert min(share_in_sight(canvas, wings), share_in_sight(canvas, face)) > 0.98


def test_an_action_changes_few_drawings_and_they_are_preloaded(game):
    first = board_of(game[0])
    preloaded = [item.raster for item in ART.to_preload(first, ART.stage_of(game[0]))]
    assert len(set(preloaded)) == len(preloaded) <= 270
    assert len({item.raster for item in items(first)}) < 30
    stills = [set(items(board_of(scene))) for scene in game[:-1]]
    assert statistics.median(len(after - before) for before, after in pairwise(stills)) < 25
    frames = [items(board_of(frame)) for scene in game[1:-1] for frame in frames_of(scene)]
    used = {item.raster for picture in (*stills, *frames) for item in picture}
    assert len(used - set(preloaded) - {item.raster for item in stills[0]}) < 5


@pytest.fixture(scope="module")
def everyone():
    return scenes_of("caterpillar", PLAYERS, everyone_finishes=True)


@pytest.mark.parametrize("size", SIZES[:2])
def test_a_finished_player_is_a_butterfly_on_the_sun_and_in_the_hands(everyone, size):
    for count in range(1, len(PLAYERS)):
        scene = next(s for s in everyone if len(s.position.butterflies) == count)
        canvas, hands = board_of(scene, size), pane_of(ART, "hands", scene, (34, 24), PICTURES)
        resting = items(canvas, "resting-butterfly")
        assert (len(resting), len(items(canvas, "caterpillar"))) == (count, len(PLAYERS) - count)
        for item in resting:
            assert space_under(layout_for(scene, canvas), middle(item)) == BUTTERFLY
            assert share_in_sight(canvas, item) > 0.5
        assert share_in_sight(canvas, items(canvas, "card-back")[-1]) > 0.75
        assert len(items(hands, "sparkle")) == 2 * count


def test_each_finish_hatches_its_own_butterfly(everyone):
    for seat in everyone[-1].position.butterflies:
        scene = next(s for s in everyone if seat in s.position.butterflies)
        frames = [f for f in frames_of(scene, (0.1, 0.9)) if f.event == ButterflyFinished(seat)]
        asleep, flying = map(board_of, frames)
        assert items(asleep, "chrysalis")
        own = butterfly(scene.position.pieces[seat], scene.game.players[seat].colour)
        assert [item.drawing for item in items(flying, "butterfly")] == [own]


@pytest.mark.parametrize(("players", "size"), [*zip(cycle([4, 2, 3]), SIZES)])
def test_when_everyone_finishes_the_ending_has_each_butterfly_over_its_owner(players, size):
    scene = scenes_of("caterpillar", PLAYERS[:players], everyone_finishes=True)[-1]
    canvas = board_of(scene, size)
    for pieces, person in zip(scene.position.pieces, ART.stage_of(scene).people, strict=True):
        (wings,) = [i for i in items(canvas) if i.drawing == butterfly(pieces, person.colour)]
        (face,) = items(canvas, person.portrait)
        assert math.dist(middle(wings), middle(face)) < wings.height
        assert min(share_in_sight(canvas, wings), share_in_sight(canvas, face)) > 0.95
