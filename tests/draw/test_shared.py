"""The art that both games share: portraits, the people's cards, the glow, confetti, the name."""

import re
from itertools import combinations, cycle, product

import pytest

from bugparty_tui.draw import palette
from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.cells import show_in_characters
from bugparty_tui.draw.drawing import Raster, drawing, placed, sketch
from bugparty_tui.draw.shared import pictures
from bugparty_tui.draw.shared.numerals import number_drawing
from bugparty_tui.draw.shared.people import LOG_ROWS, draw_people, people_rows
from bugparty_tui.draw.shared.reaction import draw_reaction
from bugparty_tui.draw.shared.seating import NO_HOLDINGS, WITH_A_PIECE, WITH_HOLDINGS, lay_out
from bugparty_tui.draw.shared.signs import draw_wordmark
from bugparty_tui.draw.stage import Glow, Person, Place, Shine
from bugparty_tui.engine.portraits import ANIMALS, ROBOTS
from bugparty_tui.engine.words import verbatim
from bugparty_tui.games import GAME_TYPES
from bugparty_tui.table.reactions import REACTION_NAMES
from tests.support.gallery import LOOKS, is_inside, items, rasterised
from tests.support.games import GAMES

PORTRAITS = (*ANIMALS, *ROBOTS)
NAMES = ("Mia", "Dad", "Oma", "Leo", "Zoe", "Sam")
TABLES = [
    *product(range(1, 7), [NO_HOLDINGS]),
    *product(range(1, 5), [WITH_HOLDINGS, WITH_A_PIECE]),
]
WIDTHS = 20, 24, 34, 60
PANES = [
    *product(WIDTHS, range(1, 7)),
    *zip(cycle(WIDTHS), range(7, 46)),
    (33, 2),
    (40, 1),
    (40, 2),
    (63, 2),
]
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
    draw_people(canvas, table, holdings if table[0].colour else None, readings)
    return canvas


def shown(look, size, drawings):
    canvas = Canvas(*size, LOOKS[look])
    canvas.picture(palette.PANEL, drawings)
    return canvas


def alone(look, figure, columns):
    size = columns, columns // 2
    return shown(look, size, [pictures.filling(figure, (0, 0, *size), LOOKS[look], 0)])


def grid(canvas):
    show_in_characters(canvas)
    return [cell for row in range(canvas.height) for cell in canvas.cells(row)]


def text_of(canvas):
    return "".join(cell[0] for cell in grid(canvas))


def masked(canvas):
    """All that can be seen by someone who cannot read."""
    shapes = tuple(("?" if cell[0].isalnum() else cell[0], *cell[1:]) for cell in grid(canvas))
    return shapes, tuple(canvas.insets)


def cells_in(box):
    return set(product(range(box.x, box.end), range(box.row, box.bottom)))


def overlap(one, other):
    return (
        one.x < other.end
        and other.x < one.end
        and one.row < other.bottom
        and other.row < one.bottom
    )


def pixels_of(drawing, size=32):
    return rasterised(Raster(drawing, size, size)).tobytes()


def glow(shine=Shine.OPEN, number=3, has_cursor=False):
    return Glow(Place("space", "plum"), "plum", number, shine, has_cursor)


def test_drawings_use_only_the_palette():
    files = list(pictures.DRAWINGS.glob("*.svg"))
    used = {
        colour for file in files for colour in re.findall(r"\"(#\w+)\"", file.read_text("utf-8"))
    }
    assert used
    assert used <= set(palette.STAND_INS)


def test_every_portrait_and_mood_is_a_different_picture():
    faces = list(product(PORTRAITS, ("calm", "pleased", "proud")))
    assert len({pixels_of(pictures.portrait(*face)) for face in faces}) == len(faces)


def test_a_mood_that_people_do_not_have_looks_calm():
    assert pictures.portrait("fox", "queasy") == pictures.portrait("fox", "calm")


@both_cell_looks
@pytest.mark.parametrize("columns", [4, 6, 8, 16])
def test_portraits_differ_in_characters(look, columns):
    faces = [alone(look, pictures.portrait(name), columns) for name in PORTRAITS]
    seen = {text_of(face) if look == "ascii" else tuple(grid(face)) for face in faces}
    assert len(seen) == len(PORTRAITS)


@pytest.mark.parametrize("columns", [4, 6, 8, 10, 12])
def test_portraits_in_half_blocks_are_symmetrical(columns):
    for name in PORTRAITS:
        cells = grid(alone("cells", pictures.portrait(name), columns))
        rows = [cells[start : start + columns] for start in range(0, len(cells), columns)]
        assert rows == [row[::-1] for row in rows], name


def test_every_drawing_but_the_glow_has_an_outline():
    names = {file.stem for file in pictures.DRAWINGS.glob("*.svg")}
    assert {name for name in names if not drawing(pictures.DRAWINGS, name).outline} == {"glow"}


def test_cards_keep_to_the_pane_in_seat_order_and_cover_nothing_of_each_other():
    for (count, shares), (columns, rows), name in product(TABLES, PANES, (3, 12)):
        cards = lay_out(columns, rows, count, name, shares)
        corners = [(card.whole.row, card.whole.x) for card in cards]
        assert corners == sorted(set(corners))
        assert len(cards) == count
        boxes = [box for card in cards for box in card[1:] if not box.is_empty]
        assert all(box.end <= columns and box.bottom <= rows for box in boxes)
        assert not any(overlap(*pair) for pair in combinations(boxes, 2))
        assert not (shares.holdings and cards[0].holdings.is_empty)


@pytest.mark.parametrize(("count", "shares"), TABLES)
def test_portraits_have_room_under_tmux_and_grow_with_the_window(count, shares):
    faces = []
    for columns, available in (24, 20), (36, 33), (60, 57):
        card = lay_out(columns, people_rows(count, available), count, 4, shares)[0]
        faces.append(min(card.portrait.columns // 2, card.portrait.rows))
    assert (3 if (count, shares) == (4, WITH_A_PIECE) else 4) <= faces[0] < faces[1] < faces[2]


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


def test_four_butterflies_have_room_beside_their_owners():
    cards = lay_out(24, people_rows(4, 20), 4, 4, WITH_HOLDINGS)
    assert [card.holdings for card in cards] == [(13, 4 * seat, 11, 4) for seat in range(4)]
    assert [card.portrait.row for card in cards] == [0, 4, 8, 12]


def test_a_portrait_gives_way_to_a_long_name():
    names = ["Grandpa", "b", "c", "d"]
    assert "Grandpa" in text_of(pane("cells", (24, 16), people(4, True, names=names)))


def test_passing_the_turn_changes_only_two_cards():
    for turn in range(4):
        before, after = (
            grid(pane("cells-256", (24, 16), people(4, True, n % 4))) for n in (turn, turn + 1)
        )
        changed = {n // (24 * 4) for n, cell in enumerate(after) if cell != before[n]}
        assert changed == {turn, (turn + 1) % 4}


@pytest.mark.parametrize("count", [2, 3, 4])
def test_flat_faces_do_not_touch(count):
    drawings = pane("cells", (24, 16), people(count, False)).insets[0].drawings
    faces = [item for item in drawings if item.drawing.name in ANIMALS]
    assert len(faces) == count
    assert all(upper.y + upper.height < lower.y for upper, lower in combinations(faces, 2))


@every_look
@pytest.mark.parametrize("has_colours", [True, False])
def test_names_notes_and_readings_are_written(look, has_colours):
    table = people(4, has_colours, note=verbatim("far away"))
    readings = [verbatim(f"1{seat}.5") for seat in range(4)]
    text = text_of(pane(look, (24, 16), table, readings))
    assert text.count("far away") == 4
    for seat in range(4):
        assert NAMES[seat] in text
        assert f"1{seat}.5" in text


@every_look
@pytest.mark.parametrize("size", [(24, 16), (24, 8), (40, 2)])
def test_a_long_name_stays_on_its_card_and_out_of_the_drawings(look, size):
    canvas = pane(look, size, people(4, True, names=["<b>" + "Q" * 13, "b", "c", "d"]))
    written = {divmod(n, size[0])[::-1] for n, cell in enumerate(grid(canvas)) if cell[0] == "Q"}
    assert written <= cells_in(lay_out(*size, 4, 16, WITH_HOLDINGS)[0].name)
    assert "<b" in text_of(canvas)
    assert not any("<b>" in item.drawing.shapes for one in canvas.insets for item in one.drawings)


@pytest.mark.parametrize("look", ["cells-colour-blind", "ascii"])
@pytest.mark.parametrize("size", [(24, 16), (24, 8), (40, 2)])
def test_without_colour_each_card_has_the_letter_of_its_piece(look, size):
    text = text_of(pane(look, size, people(4, True, names="aaaa")))
    assert re.findall("([RYGB]) a", text) == list("RYGB")


def test_holdings_in_pictures_lie_in_their_cells_over_the_cards():
    token, given = sketch("token", 1, 1, ""), []

    def holdings(_canvas, _seat, room):
        given.append((room[0] * 10, room[1] * 20))
        return [placed(token, (5, 5), 10, 0)]

    canvas = pane("pictures", (24, 16), people(4, True), holdings=holdings)
    on_top = canvas.insets[0].drawings[-4:]
    assert [(item.x, item.y) for item in on_top] == given


def test_the_glow_and_its_badge_have_different_forms_in_pictures():
    lights = [pictures.glow(glow(shine), (0, 0), 32, 0)[0] for shine in Shine]
    forms = product((Shine.OPEN, Shine.HINTED), (3, 8, 60), (True, False))
    badges = [pictures.badge(glow(*form), (0, 0), 32, 0)[0] for form in forms]
    for one, other in combinations(lights + badges, 2):
        assert pixels_of(one.drawing) != pixels_of(other.drawing)


def test_every_digit_has_its_own_shape():
    assert len({pixels_of(number_drawing(digit)) for digit in range(10)}) == 10


@both_cell_looks
def test_a_badge_has_its_number_and_shows_the_cursor_and_the_hint(look):
    glows = glow(), glow(has_cursor=True), glow(Shine.HINTED)
    texts = {text_of(shown(look, (3, 1), pictures.badge(one, (15, 10), 30, 0))) for one in glows}
    assert len(texts) == len(glows)
    assert {text[1] for text in texts} == {"3"}


@pytest.mark.parametrize(("look", "forms"), [("cells", 1), ("outlines", 3)])
def test_only_outlines_mark_a_glow_that_has_no_number(look, forms):
    glows = glow(number=None), glow(number=None, has_cursor=True)
    marks = [[], *(pictures.badge(one, (15, 10), 30, 0) for one in glows)]
    assert len({tuple(grid(shown(look, (3, 1), mark))) for mark in marks}) == forms


@both_cell_looks
@pytest.mark.parametrize("rows", [1, 4])
def test_reactions_differ_without_their_words(look, rows):
    seen = set()
    for kind in REACTION_NAMES:
        draw_reaction(canvas := Canvas(24, rows, LOOKS[look]), kind, "fox", verbatim("Mia"))
        seen.add(tuple(grid(canvas)))
    assert len(seen) == len(REACTION_NAMES)


def test_confetti_starts_out_of_sight_and_falls_into_the_picture():
    start, middle, end = (pictures.confetti((560, 420), share, 5) for share in (0, 0.3, 1))
    assert 0 == len(start) < len(middle) < len(end)
    assert all(-bit.width < bit.x < 560 and -bit.height < bit.y < 420 for bit in end)


def test_the_wordmark_grows_with_its_room():
    for size, width in ((44, 3), 440), ((60, 3), 440), ((100, 6), 880):
        draw_wordmark(canvas := Canvas(*size, LOOKS["cells"]))
        assert canvas.insets[0].drawings[0].width == width


def cover_and_lessons(game, size, look):
    art = GAME_TYPES[game].art
    art.cover(cover := Canvas(*size, LOOKS[look]))
    yield cover
    for number in range(len(GAME_TYPES[game].how_to_play)):
        art.lesson(lesson := Canvas(*size, LOOKS[look]), number)
        yield lesson


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("look", ["cells-256", "cells-colour-blind", "ascii"])
@pytest.mark.parametrize("size", [(28, 4), (48, 7)])
def test_a_games_cover_and_lessons_differ_in_characters(game, look, size):
    pages = Canvas(*size, LOOKS[look]), *cover_and_lessons(game, size, look)
    assert len({tuple(grid(page)) for page in pages}) == len(pages)


@pytest.mark.parametrize(("game", "slack"), [("ladybug", 0), ("caterpillar", 1)])
@pytest.mark.parametrize("size", [(19, 4), (48, 7), (38, 12)])
def test_a_games_cover_and_lessons_differ_and_fit_in_pictures(game, slack, size):
    pages = list(cover_and_lessons(game, size, "pictures"))
    assert len({tuple(items(page)) for page in pages}) == len(pages)
    for page in pages:
        cut = {item.drawing.name for item in items(page) if not is_inside(page, item, slack)}
        assert cut <= {"bunting"}
