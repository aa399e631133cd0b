"""The ladybug game in real pictures: they show the position, all of it, and nothing secret."""

import math
import re
from functools import cache
from itertools import cycle

import pytest
from msgspec.structs import replace

from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import Canvas, Pick
from bugparty_tui.draw.look import Look
from bugparty_tui.draw.shared.numerals import number_drawing
from bugparty_tui.engine.words import say
from bugparty_tui.games.ladybug import model
from bugparty_tui.games.ladybug.art import ART
from bugparty_tui.games.ladybug.art.anchor import DRAWINGS
from bugparty_tui.games.ladybug.art.layout import layout_for
from bugparty_tui.games.ladybug.art.spinner import towards
from bugparty_tui.games.ladybug.art.stage import ANTHILL, SPINNER, STUMP, dandelion, leaf, petal
from bugparty_tui.games.ladybug.model import BUGS
from tests.support.gallery import (
    composed,
    frames_of,
    is_inside,
    items,
    middle,
    pane_of,
    rasterised,
    scenes_of,
)

LOOK = Look(protocol="kitty")
COLOUR_BLIND = LOOK._replace(colour_blind=True)
USUAL = 56, 21
SIZES = [USUAL, (40, 11), (40, 30), (86, 33), (160, 12)]
SIX_LONG_NAMES = tuple(f"Wolfgang-Amadeu{n}" for n in range(6))


@cache
def won():
    return scenes_of("ladybug", SIX_LONG_NAMES)


@cache
def lost():
    return scenes_of("ladybug", seed=3, level="fiendish")


def in_play():
    return won()[:-1] + lost()[:-1]


def after(event_type):
    return [s for s in in_play() if any(isinstance(e, event_type) for e in s.happened)]


def board(scene, size=USUAL, look=LOOK):
    return pane_of(ART, "board", scene, size, look)


def origin(item):
    left, top, width, height = item.drawing.view_box
    return item.x - left / width * item.width, item.y - top / height * item.height


def number_of(item):
    return palette.RAINBOW.index(dict(item.drawing.colours)["home"]) + 1


def nearest(item, others):
    return min(others, key=lambda other: math.dist(middle(item), middle(other)))


def place_of(canvas, item, places, point_of=middle):
    locate = layout_for(canvas.picture_size, canvas.look.grain).locate
    return min(places, key=lambda place: math.dist(point_of(item), locate(place)))


def clicked(canvas, point):
    across, down = canvas.look.cell
    return canvas.hit(int(point[0] // across), int(point[1] // down))


def text_of(canvas):
    return "\n".join("".join(cell[0] for cell in canvas.cells(row)) for row in range(canvas.height))


def test_drawings_are_flat_and_keep_to_the_palette():
    files = list(DRAWINGS.glob("*.svg"))
    assert files
    for file in files:
        svg = file.read_text(encoding="utf-8")
        paints = set(re.findall(r'(?:fill|stroke)="([^"]*)"', svg)) - {"none", "currentColor"}
        assert paints <= set(palette.STAND_INS), file.name
        assert (palette.GOLD in paints) == (file.stem in ("glow", "halo")), file.name
        assert not re.search("Gradient|opacity|<filter|<image", svg), file.name


@pytest.mark.slow
@pytest.mark.parametrize("size", SIZES[:3])
def test_each_ladybug_is_at_its_place_and_wears_its_dots(size):
    places = list(map(petal, BUGS))
    for scene in in_play():
        canvas, position = board(scene, size), scene.position
        bodies, dots = items(canvas, "ladybug"), items(canvas, "dot")
        assert sorted(map(number_of, bodies)) == list(BUGS)
        for body in bodies:
            bug = number_of(body)
            assert place_of(canvas, body, places) == petal(bug)
            worn = [number_of(dot) for dot in dots if nearest(dot, bodies) is body]
            assert sorted(worn) == sorted(position.wears(bug))
        flyers = list(map(number_of, items(canvas, "ladybug", "up")))
        assert flyers == ([position.flyer] if position.flyer else [])
        dressed = items(canvas, "ladybug", "proud")
        assert sorted(map(number_of, dressed)) == sorted(position.party)


@pytest.mark.parametrize("size", SIZES)
def test_ants_fill_the_leaves_from_the_stump(size):
    places = [ANTHILL, STUMP, *map(leaf, range(1, model.LEAVES + 1))]
    for scene in lost()[:-1]:
        canvas = board(scene, size)
        leaves, on_stump = divmod(scene.position.ant_steps, 2)
        wanted = [STUMP if on_stump else ANTHILL, *places[2 : leaves + 2]]
        assert sorted(
            place_of(canvas, ant, places, origin) for ant in items(canvas, "ant")
        ) == sorted(wanted)


def test_the_pointer_finds_the_petal_or_a_gap_with_an_ant_in_it():
    for scene in after(model.Spun):
        canvas, spun = board(scene), scene.position.petal
        turn = items(canvas, "pointer")[0].drawing.turn
        if spun:
            assert turn == 45 * (spun - 1)
            assert not items(canvas, "gap-ant")
        else:
            assert turn % 45 == pytest.approx(22.5, abs=1)
            assert items(canvas, "gap-ant")


@pytest.mark.slow
@pytest.mark.parametrize("size", SIZES[:2])
def test_nothing_is_cut_off_and_no_dot_is_covered(size):
    for scene in won()[::-2] + lost()[-3:]:
        canvas = board(replace(scene, refused=frozenset(scene.numbered.values())), size)
        for item in items(canvas):
            if item.drawing.name not in ("confetti", "bunting"):
                assert is_inside(canvas, item), (item.drawing.name, item.drawing.parts)
        image = composed(canvas.insets[0], LOOK.cell)
        for dot in items(canvas, "dot"):
            (x, y), reach = middle(dot), dot.width / 8
            colours = palette.DEEPS if "own" in dot.drawing.parts else palette.RAINBOW
            for across, down in ((-reach, 0), (reach, 0), (0, -reach), (0, reach)):
                seen = bytes(image.getpixel((int(x + across), int(y + down)))).hex()
                assert f"#{seen}" == colours[number_of(dot) - 1]


@pytest.mark.parametrize(("size", "cell"), [*zip(SIZES, cycle([(10, 20), (6, 13), (20, 40)]))])
def test_what_glows_can_be_clicked(size, cell):
    for scene in won()[:-1]:
        canvas = board(scene, size, LOOK._replace(cell=cell))
        assert len(items(canvas, "glow")) == len(scene.numbered)
        assert bool(items(canvas, "halo", "lit")) != bool(scene.numbered)
        assert clicked(
            canvas, layout_for(canvas.picture_size, canvas.look.grain).locate(SPINNER)
        ) == Pick(None)
        for body in items(canvas, "ladybug"):
            assert clicked(canvas, middle(body)) == Pick(number_of(body))
        for number, choice in scene.numbered.items():
            [badge] = items(canvas, f"badge-{number}")
            assert number_of(nearest(badge, items(canvas, "ladybug"))) == choice
            assert clicked(canvas, middle(badge)) == Pick(choice)
        if scene.numbered:
            assert canvas.hit(*canvas.focus) == Pick(scene.highlight)


def test_a_refusal_stays_on_show():
    for scene in after(model.Refused):
        canvas, [refusal] = board(scene), scene.happened
        [turned], [sad] = items(canvas, "ladybug", "turned"), items(canvas, "ladybug", "sad")
        assert (number_of(sad), number_of(turned)) == (refusal.flyer, refusal.host)
        assert "no" in turned.drawing.parts


def test_it_rains_on_a_flyer_only_when_it_has_just_been_refused():
    scenes = scenes_of("ladybug", level_of_play="random")
    refused = [any(isinstance(one, model.Refused) for one in scene.happened) for scene in scenes]
    assert True in refused[:-1]
    for scene, was_refused in zip(scenes[:-1], refused, strict=False):
        assert len(items(board(scene), "ladybug", "rain")) == was_refused


def test_those_whose_colour_the_flyer_has_are_asleep():
    for scene in after(model.TookOff):
        position, asleep = scene.position, items(board(scene), "ladybug", "asleep")
        others = {position.flyer, *position.party, *scene.numbered.values()}
        assert set(map(number_of, asleep)) == set(BUGS) - others


def test_a_swap_stays_on_show():
    for scene in after(model.Traded):
        canvas, swap = board(scene), scene.happened[0]
        gifts = {swap.flyer: swap.host, swap.host: swap.flyer}
        wanted = {gift for bug, gift in gifts.items() if bug not in scene.position.party}
        dots = items(canvas, "dot")
        assert {number_of(nearest(star, dots)) for star in items(canvas, "sparkle")} == wanted


def test_the_memory_helper_marks_only_who_refused():
    scene = next(scene for scene in won() if len(scene.numbered) == len(BUGS) - 1)
    for host in scene.numbered.values():
        canvas = board(replace(scene, refused=frozenset({host})))
        [mark] = items(canvas, "ladybug", "remembered")
        assert number_of(mark) == host


def test_every_event_moves():
    for scene in won()[1:] + lost()[1:]:
        frames = list(frames_of(scene, shares=(0.2, 0.55)))
        for early, late in zip(frames[::2], frames[1::2], strict=True):
            if not isinstance(early.event, model.MagnetsDealt):
                assert board(early).insets != board(late).insets, early.event


def test_the_magnets_show_at_the_end_and_not_before():
    other_deal = (model.MagnetsDealt((1, 2, 3, 4)),)
    for scene in in_play():
        assert board(replace(scene, secret=other_deal)).insets == board(scene).insets
    for scene in (won()[-1], lost()[-1]):
        canvas = board(scene)
        north, south = sorted(items(canvas, "magnet"), key=lambda magnet: magnet.drawing.turn)
        card = nearest(north, items(canvas, "card"))
        assert card is not nearest(south, items(canvas, "card"))
        sorted_bugs = items(canvas, "ladybug", "antennae")
        on_card = [body for body in sorted_bugs if nearest(body, items(canvas, "card")) is card]
        assert sorted(map(number_of, on_card)) == sorted(model.north_of(scene.secret))
        assert len(sorted_bugs) == len(BUGS)


def test_the_winners_wear_the_hats():
    ladybugs, ants = board(won()[-1]), board(lost()[-1])
    assert (len(items(ladybugs, "hat")), len(items(ladybugs, "party-ant"))) == (8, 0)
    assert (len(items(ants, "hat")), len(items(ants, "party-ant"))) == (0, 7)


def test_every_dot_has_its_digit_for_the_colour_blind():
    for scene in (won()[20], won()[-1]):
        canvas = board(scene, look=COLOUR_BLIND)
        assert items(canvas, "dot")
        for dot in items(canvas, "dot"):
            strokes = re.findall(r' d="(.*?)"', number_drawing(number_of(dot)).shapes)
            assert strokes[0] in dot.drawing.shapes


@pytest.mark.slow
@pytest.mark.parametrize("look", [LOOK, COLOUR_BLIND])
def test_all_that_a_game_needs_is_preloaded(look):
    first = ART.stage_of(won()[0])
    ready = [item.raster for item in ART.to_preload(Canvas(*USUAL, look), first)]
    assert len(ready) == len(set(ready)) <= 340
    for still in won()[1:] + lost()[1:]:
        for scene in (still, *frames_of(still, shares=(0.2, 0.55, 0.8))):
            needed = {item.raster for item in items(board(scene, look=look))}
            missing = [(r.drawing.name, r.drawing.parts) for r in needed.difference(ready)]
            assert missing in ([], [("wheel", ())])  # The lost game has other odds.


def test_the_first_picture_needs_few_drawings():
    assert len({item.raster for item in items(board(won()[0]))}) < 35


def test_hats_fill_the_dandelions_in_order_of_arrival():
    places = [*map(petal, BUGS), *map(dandelion, BUGS)]
    for scene in won()[:-1]:
        canvas, party = board(scene), scene.position.party
        hats = {(place_of(canvas, hat, places), number_of(hat)) for hat in items(canvas, "hat")}
        in_race = {(dandelion(number), bug) for number, bug in enumerate(party, 1)}
        assert hats == in_race | {(petal(bug), bug) for bug in party}
        assert len(items(canvas, "dandelion", "waiting")) == len(BUGS) - len(party)


@pytest.mark.parametrize(("level", "chance"), [("standard", 1 / 3), ("fiendish", 2 / 3)])
def test_the_ants_have_their_share_of_the_spinner(level, chance):
    [wheel] = items(board(scenes_of("ladybug", level=level)[0], (160, 60)), "wheel")
    image, steps = rasterised(wheel.raster), 720
    centre = image.width / 2, image.height / 2
    rim = (towards(math.tau * step / steps, 0.46 * image.width, centre) for step in range(steps))
    seen = [f"#{bytes(image.getpixel(point)[:3]).hex()}" for point in rim]
    in_wedges = sum(colour in palette.RAINBOW for colour in seen)
    assert 1 - in_wedges / steps == pytest.approx(chance, abs=0.04)


def test_the_meter_shows_in_hands_of_any_size():
    scene = replace(won()[20], meter=(say("99.8%"),))
    for size in *((24, rows) for rows in range(1, 17)), (40, 2), (34, 26):
        assert "99.8%" in text_of(pane_of(ART, "hands", scene, size, LOOK)), size
