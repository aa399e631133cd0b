"""The art that both games share: portraits, the people's cards, the glow, confetti, the name."""

import re
from itertools import combinations, product

import pytest

from bugparty_tui.art import medium_for, palette
from bugparty_tui.art.canvas import PICTURED, Canvas, Pick
from bugparty_tui.art.drawing import Raster, placed, sketch
from bugparty_tui.art.shared import cells, pictures
from bugparty_tui.art.shared.people import LOG_ROWS, draw_people, people_rows
from bugparty_tui.art.shared.seating import lay_out
from bugparty_tui.art.shared.wordmark import draw_wordmark
from bugparty_tui.art.stage import Glow, Person, Place, Shine
from bugparty_tui.core.portraits import ANIMALS, ROBOTS
from bugparty_tui.core.words import verbatim
from bugparty_tui.games import BOXES
from tests.support.gallery import LOOKS, rasterised
from tests.support.games import GAMES

PORTRAITS = (*ANIMALS, *ROBOTS)
NAMES = ("Mia", "Dad", "Oma", "Leo", "Zoe", "Sam")
TABLES = [(count, False) for count in range(1, 7)] + [(count, True) for count in range(1, 5)]
PANES = [*product((24, 34), range(1, 30)), (33, 2), (40, 1), (40, 2), (79, 2), (160, 2)]
every_look = pytest.mark.parametrize("look", ["pictures", "cells-256", "ascii"])
both_cell_looks = pytest.mark.parametrize("look", ["cells-256", "ascii"])


def people(count, has_colours, turn=0, is_called=True, winner=None, note=None, names=NAMES):
    colours = list(palette.NAMED) if has_colours else [None] * count
    return [
        Person(
            name=names[seat],
            portrait=ANIMALS[seat],
            colour=colours[seat],
            in_turn=seat == turn,
            is_called=seat == turn and is_called,
            is_winner=seat == winner,
            note=note,
        )
        for seat in range(count)
    ]


def pane(look, size, table, readings=(), holdings=lambda *_: []):
    canvas = Canvas(*size, LOOKS[look])
    draw_people(canvas, table, holdings, readings)
    return canvas


def grid(canvas):
    return [cell for row in range(canvas.height) for cell in canvas.cells(row)]


def text_of(canvas):
    return "".join(cell[0] for cell in grid(canvas))


def masked(canvas):
    """All that can be seen by someone who cannot read."""
    shapes = tuple(("?" if cell[0].isalnum() else cell[0], *cell[1:]) for cell in grid(canvas))
    return shapes, tuple(canvas.insets)


def cells_in(box):
    return set(product(range(box.x, box.end), range(box.row, box.bottom)))


def pixels_of(drawing, size=32):
    return rasterised(Raster(drawing, size, size)).tobytes()


def glow(shine=Shine.OPEN, number=3, has_cursor=False):
    return Glow(Place("space", "plum"), "plum", number, shine, has_cursor)


def test_drawings_use_only_the_palette():
    files = list(pictures.DRAWINGS.glob("*.svg"))
    used = {colour for file in files for colour in re.findall(r"#\w+", file.read_text())}
    assert used
    assert used <= set(palette.STAND_INS)


def test_every_portrait_and_mood_is_a_different_picture():
    faces = list(product(PORTRAITS, ("calm", "pleased", "proud")))
    assert len({pixels_of(pictures.portrait(*face)) for face in faces}) == len(faces)


def test_a_mood_that_people_do_not_have_looks_calm():
    assert pictures.portrait("fox", "queasy") == pictures.portrait("fox", "calm")


@both_cell_looks
@pytest.mark.parametrize("size", [4, 6, 8, 10, 16])
def test_portraits_in_cells_differ_and_keep_to_their_room(look, size):
    faces = set()
    for name in PORTRAITS:
        canvas = Canvas(size, size // 2, LOOKS[look])
        cells.draw_portrait(canvas, name, (size / 2, size / 2), size, size)
        sprite = cells.figure(name).fit(canvas, size, size)
        assert max(sprite.width, sprite.height) <= size
        faces.add(text_of(canvas) if look == "ascii" else tuple(grid(canvas)))
    assert len(faces) == len(PORTRAITS)


def test_cards_keep_to_the_pane_in_seat_order_and_cover_nothing_of_each_other():
    for (count, has_colours), (columns, rows) in product(TABLES, PANES):
        inside = set(product(range(columns), range(rows)))
        for large in (None, *range(count)):
            cards = lay_out(columns, rows, count, large, has_colours)
            corners = [(card.whole.row, card.whole.x) for card in cards]
            assert corners == sorted(set(corners))
            assert len(cards) == count
            parts = [(card.portrait, card.name, card.holdings, card.sign) for card in cards]
            boxes = [cells_in(box) for part in parts for box in part if box]
            covered = set().union(*boxes)
            assert all(boxes)
            assert covered <= inside
            assert len(covered) == sum(map(len, boxes))


@pytest.mark.parametrize(("count", "has_colours"), [table for table in TABLES if table[0] > 1])
def test_the_portrait_in_turn_is_the_largest(count, has_colours):
    for (columns, available), large in product(((24, 21), (34, 33)), range(count)):
        cards = lay_out(columns, people_rows(count, available), count, large, has_colours)
        rows = [card.portrait.rows for card in cards]
        if (count, has_colours, columns) == (4, True, 24):  # No row is to spare.
            assert rows == [3] * count
        else:
            assert rows.pop(large) > max(rows)


def test_each_portrait_is_level_with_its_own_butterfly():
    for large in range(4):
        for card in lay_out(24, people_rows(4, 21), 4, large, True):
            assert (card.tile.row, card.tile.rows) == (card.holdings.row, card.holdings.rows)


@every_look
@pytest.mark.parametrize("size", [(24, 16), (24, 8), (24, 1), (34, 24), (40, 2)])
@pytest.mark.parametrize(("count", "has_colours"), [(2, True), (4, True), (3, False), (6, False)])
def test_whose_turn_and_whether_it_is_mine_show_without_letters(look, size, count, has_colours):
    tables = [people(count, has_colours, *how) for how in product(range(count), (True, False))]
    tables += [people(count, has_colours, None, winner=winner) for winner in (None, 0, 1)]
    assert len({masked(pane(look, size, table)) for table in tables}) == len(tables)


def test_the_log_keeps_its_rows():
    for count, available in product(range(1, 7), range(LOG_ROWS + 1, 60)):
        assert 1 <= people_rows(count, available) <= available - LOG_ROWS


def test_four_butterflies_have_room_and_stay_still_as_the_turn_passes():
    rooms = {
        tuple(card.holdings for card in lay_out(24, people_rows(4, 21), 4, large, True))
        for large in range(4)
    }
    assert rooms == {tuple((13, 4 * seat, 11, 4) for seat in range(4))}


def test_passing_the_turn_changes_few_cells():
    for turn in range(4):
        before, after = (
            pane("cells-256", (24, 16), people(4, True, n % 4)) for n in (turn, turn + 1)
        )
        changed = sum(old != new for old, new in zip(grid(before), grid(after), strict=True))
        assert changed <= 130


@every_look
@pytest.mark.parametrize("has_colours", [True, False])
def test_names_notes_and_readings_are_written(look, has_colours):
    table = people(4, has_colours, note=verbatim("away"))
    readings = [verbatim(f"1{seat}.5") for seat in range(4)]
    text = text_of(pane(look, (24, 16), table, readings))
    assert text.count("away") == 4
    for seat in range(4):
        assert NAMES[seat] in text
        assert f"1{seat}.5" in text


@every_look
@pytest.mark.parametrize("size", [(24, 16), (24, 8), (40, 2)])
def test_a_long_name_stays_on_its_card_and_out_of_the_drawings(look, size):
    canvas = pane(look, size, people(4, True, names=["<b>" + "Q" * 13, "b", "c", "d"]))
    written = {divmod(n, size[0])[::-1] for n, cell in enumerate(grid(canvas)) if cell[0] == "Q"}
    assert written <= cells_in(lay_out(*size, 4, 0, True)[0].name)
    assert "<b>" in text_of(canvas)
    assert not any("<b>" in item.drawing.shapes for one in canvas.insets for item in one.drawings)


@pytest.mark.parametrize("look", ["cells-colour-blind", "ascii"])
@pytest.mark.parametrize("size", [(24, 16), (24, 8), (40, 2)])
def test_without_colour_each_card_has_the_letter_of_its_piece(look, size):
    text = text_of(pane(look, size, people(4, True, names="aaaa")))
    assert re.findall("[RYGB]", text) == list("RYGB")


def test_holdings_in_pictures_lie_in_their_cells_over_the_cards():
    token, given = sketch("token", 1, 1, ""), []

    def holdings(canvas, _seat, room):
        given.append((room[0] * 10, room[1] * 20))
        canvas.text(room[0], room[1], "7")
        return [placed(token, (5, 5), 10, 0)]

    canvas = pane("pictures", (24, 16), people(4, True), holdings=holdings)
    on_top = canvas.insets[0].drawings[-4:]
    assert [(item.x, item.y) for item in on_top] == given
    assert [cell[0] for cell in grid(canvas) if not cell[3] & PICTURED].count("7") == 4


def test_the_glow_and_its_badge_have_different_forms_in_pictures():
    lights = [pictures.glow(glow(shine), (0, 0), 32, 0)[0] for shine in Shine]
    forms = product((Shine.OPEN, Shine.HINTED), (3, 8, 60), (True, False))
    badges = [pictures.badge(glow(*form), (0, 0), 32, 0)[0] for form in forms]
    for one, other in combinations(lights + badges, 2):
        assert pixels_of(one.drawing) != pixels_of(other.drawing)
    assert pictures.badge(glow(number=None), (0, 0), 32, 0) == []


def test_every_digit_has_its_own_shape():
    digits = [pictures.numeral(digit, (0, 0), 20, 0, palette.BLACK)[0] for digit in range(10)]
    assert len({pixels_of(digit.drawing) for digit in digits}) == 10


@both_cell_looks
def test_the_glow_has_different_forms_in_cells(look):
    seen = {tuple(grid(Canvas(12, 6, LOOKS[look])))}
    for shine in Shine:
        canvas = Canvas(12, 6, LOOKS[look])
        cells.draw_glow(canvas, glow(shine), (6, 6), 5, 5)
        seen.add(tuple(grid(canvas)))
    assert len(seen) == len(Shine) + 1


@both_cell_looks
@pytest.mark.parametrize(("x", "row"), [(0, -1), (5, 1), (11, 3)])
def test_a_badge_is_whole_and_clickable_and_takes_the_cursor_even_at_an_edge(look, x, row):
    canvas = Canvas(12, 3, LOOKS[look])
    cells.draw_badge(canvas, glow(Shine.HIGHLIGHTED, 60, has_cursor=True), x, row)
    column, line = canvas.focus
    assert [cell[0] for cell in canvas.cells(line)[column : column + 2]] == ["6", "0"]
    assert canvas.hit(column, line) == Pick("plum")


def test_confetti_starts_out_of_sight_and_falls_into_the_picture():
    start, middle, end = (pictures.confetti((560, 420), share, 5) for share in (0, 0.3, 1))
    assert 0 == len(start) < len(middle) < len(end)
    assert all(-bit.width < bit.x < 560 and -bit.height < bit.y < 420 for bit in end)


@both_cell_looks
def test_confetti_covers_no_letters(look):
    canvas = Canvas(40, 10, LOOKS[look])
    for row in range(5):
        canvas.text(0, row, "A" * 40)
    before = grid(canvas)
    cells.draw_confetti(canvas, 1, 20)
    assert grid(canvas) != before
    assert text_of(canvas).count("A") == 200


@every_look
def test_the_wordmark_fits_its_place_on_the_menu(look):
    exact, roomy = Canvas(44, 3, LOOKS[look]), Canvas(60, 3, LOOKS[look])
    inked = []
    for canvas in (exact, roomy):
        draw_wordmark(canvas)
        widths = [item.width for inset in canvas.insets for item in inset.drawings]
        marks = [cell for cell in grid(canvas) if cell[0] != " " or cell[2] != palette.PANEL]
        inked.append(sum(widths) + len(marks))
    assert inked[0] == inked[1] > 0


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("look", ["cells-256", "cells-colour-blind", "ascii"])
@pytest.mark.parametrize("size", [(28, 4), (48, 7)])
def test_a_games_cover_and_every_lesson_are_different_pictures(game, look, size):
    medium = medium_for(game)
    blank, cover = Canvas(*size, LOOKS[look]), Canvas(*size, LOOKS[look])
    lessons = [Canvas(*size, LOOKS[look]) for _ in BOXES[game].how_to_play]
    medium.cover(cover)
    for number, canvas in enumerate(lessons):
        medium.lesson(canvas, number)
    drawn = [[canvas.cells(row) for row in range(size[1])] for canvas in (blank, cover, *lessons)]
    assert len(set(map(str, drawn))) == len(drawn)
