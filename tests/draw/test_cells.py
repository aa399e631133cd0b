"""The one renderer of cells and outlines, on drawings that belong to no game."""

import random
import unicodedata

import pytest

from bugparty_tui.draw.canvas import Canvas
from bugparty_tui.draw.cells import flat, get_ready, show_in_characters
from bugparty_tui.draw.cells.best_cell import SAMPLES, cell_for
from bugparty_tui.draw.drawing import Placed, drawing, inlaid, sketch
from bugparty_tui.draw.glyphs import CHARACTERS, LOWER_QUARTERS, QUADRANTS, SEXTANTS
from bugparty_tui.draw.look import Look
from bugparty_tui.draw.palette import BLACK, BLUE, COLOURS, INDEXES, MEADOW, RED, WHITE

BLOCKS = {
    letter: (pattern, rows)
    for rows, letters in ((2, dict(enumerate(QUADRANTS))), (3, SEXTANTS), (4, LOWER_QUARTERS))
    for pattern, letter in letters.items()
}
"""Each block character's pattern, and how many rows of two that has."""
GLYPH_SETS = list(SAMPLES)
OUTLINES = Look(16)
LETTERS = {MEADOW: ".", RED: "r", BLUE: "b", BLACK: "k", WHITE: "w"}


def rect(colour, x=0, y=0, width=100, height=100, more=""):
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}" {more}/>'


def figure(flat=None, outline=""):
    return sketch("figure", 100, 100, rect(WHITE), flat, outline)


def shown(items, size=(4, 2), look=None):
    """Each item is a drawing, and its x, y, width and height in half cells."""
    canvas = Canvas(*size, look or Look())
    placed = [Placed(item, *(10 * n for n in box), 0) for item, *box in items]
    canvas.picture(MEADOW, placed)
    show_in_characters(canvas)
    return canvas


def text_of(canvas):
    return ["".join(cell[0] for cell in row) for row in canvas.rows]


def halves_of(canvas):
    return [
        "".join(
            LETTERS[ink if is_lower and letter == "▄" else paper] for letter, ink, paper, _ in row
        )
        for row in canvas.rows
        for is_lower in (False, True)
    ]


def test_each_sextant_is_the_one_that_unicode_names():
    for pattern, character in SEXTANTS.items():
        parts = "".join(str(part + 1) for part in range(6) if pattern >> part & 1)
        assert unicodedata.name(character) == f"BLOCK SEXTANT-{parts}"


@pytest.mark.parametrize("glyphs", GLYPH_SETS)
def test_every_character_of_a_set_is_fitted_exactly(glyphs):
    across, down = SAMPLES[glyphs]

    def samples_of(letter, ink, paper):
        pattern, rows = BLOCKS.get(letter, (0, 1))
        return bytes(
            INDEXES[ink if pattern >> 2 * (y * rows // (2 * down)) + x & 1 else paper]
            for y in range(2 * down)
            for x in range(across)
        )

    for character in CHARACTERS[glyphs]:
        for colours in (RED, BLUE), (BLUE, RED):
            samples = samples_of(character, *colours)
            assert samples_of(*cell_for(samples, glyphs)[:3]) == samples


@pytest.mark.parametrize("glyphs", GLYPH_SETS)
def test_a_cell_keeps_to_its_set_and_to_colours_that_are_in_it(glyphs):
    pick, (across, down) = random.Random(1), SAMPLES[glyphs]
    for _ in range(300):
        samples = bytes(pick.choices(pick.sample(range(len(COLOURS)), 4), k=2 * across * down))
        letter, ink, paper, _ = cell_for(samples, glyphs)
        assert INDEXES[paper] in samples
        assert letter == " " or (letter in CHARACTERS[glyphs] and INDEXES[ink] in samples)


def test_every_colour_of_the_palette_reaches_a_cell_unchanged():
    for colour in COLOURS:
        assert shown([(figure(rect(colour)), 0, 0, 4, 4)]).rows[0][0][2] == colour


def test_cells_show_the_flat_level_or_else_the_full_one_and_clip_what_overhangs():
    items = [(figure(rect(RED)), -1, 1, 2, 2), (figure(), 3, 3, 5, 5), (figure(""), 0, 0, 4, 4)]
    assert halves_of(shown(items)) == ["....", "r...", "r...", "...w"]


def test_a_file_has_its_levels_in_symbols_with_units_of_their_own(tmp_path):
    (tmp_path / "a.svg").write_text(
        f'<svg viewBox="-50 -50 100 100">{rect(WHITE)}'
        f'<symbol id="flat" viewBox="0 0 4 4">{rect(RED, 1, 0, 1, 3)}</symbol>'
        '<symbol id="outline"><text x="0" y="-25">oo</text></symbol></svg>'
    )
    read = drawing(tmp_path, "a")
    assert read.shapes == rect(WHITE)
    assert halves_of(shown([(read, 0, 0, 4, 4)])) == [".r..", ".r..", ".r..", "...."]
    assert text_of(shown([(read, 0, 0, 4, 4)], look=OUTLINES)) == [" oo ", "    "]


@pytest.mark.parametrize("width", range(6, 20))
def test_snapped_dots_are_alike_and_symmetrical_at_any_size(width):
    dots = "".join(f'<circle data-snap="" cx="{x}" cy="50" r="9" fill="{RED}"/>' for x in (25, 75))
    rows = halves_of(shown([(figure(dots), 0, 0, width, width)], (width, 10)))
    side = round(0.18 * width)
    assert rows == [row[::-1] for row in rows]
    assert "".join(rows).count("r") == 2 * side**2


def test_an_eye_is_a_character_until_there_is_room_to_draw_it():
    face = figure(rect(RED) + f'<circle data-letter="●" cx="60" cy="30" r="10" fill="{BLACK}"/>')
    assert shown([(face, 0, 0, 4, 4)]).rows[0][2] == ("●", BLACK, RED, 0)
    large = shown([(face, 0, 0, 10, 10)], (10, 5))
    assert ("●" in "".join(text_of(large)), "".join(halves_of(large)).count("k")) == (False, 4)


@pytest.mark.parametrize("glyphs", GLYPH_SETS)
def test_a_character_gives_way_to_a_later_drawing_even_of_its_own_ground(glyphs):
    word = figure(rect(RED) + '<text x="50" y="25">abcd</text>')
    canvas = shown([(word, 0, 0, 4, 4), (figure(rect(RED)), 1, 1, 2, 1)], look=Look(glyphs=glyphs))
    assert text_of(canvas)[0] == "a  d"


def test_parts_sizes_and_colours_choose_what_shows_and_an_inlay_keeps_its_own():
    texts = (
        '<text data-part="a b" class="home" fill="currentColor" x="10" y="25">p</text>'
        '<text data-least="4" x="35" y="25">L</text><text data-most="3" x="90" y="25">s</text>'
    )
    own = figure(texts)
    assert text_of(shown([(own, 0, 0, 4, 4)]))[0] == " L  "
    inlay = inlaid(figure("").showing(home=BLUE), own.showing("b", home=RED), (25, 25), 50)
    canvas = shown([(inlay, 0, 0, 6, 4)], (6, 2))
    assert (text_of(canvas)[0], canvas.rows[0][0][1]) == ("p s   ", RED)


def test_text_on_the_canvas_stays_in_front_of_a_picture():
    canvas = Canvas(4, 1, Look())
    canvas.picture(MEADOW, [Placed(figure(rect(RED)), 0, 0, 40, 20, 0)])
    canvas.text(1, 0, "hi", on=WHITE)
    show_in_characters(canvas)
    assert (text_of(canvas), halves_of(canvas)[0]) == ([" hi "], "rwwr")


def test_an_outline_is_the_largest_that_fits_and_turns_with_its_drawing():
    sizes = '<text x="50" y="50">(o&gt;\n/ /</text><text x="50" y="50">o</text>'
    bird = figure(outline=f"<switch>{sizes}</switch>")
    assert text_of(shown([(bird, 0, 0, 3, 4)], (3, 2), OUTLINES)) == ["(o>", "/ /"]
    assert text_of(shown([(bird.mirrored(), 0, 0, 3, 4)], (3, 2), OUTLINES)) == ["<o)", "\\ \\"]
    assert text_of(shown([(bird, 0, 0, 3, 2)], (3, 1), OUTLINES)) == [" o "]


def test_an_outline_has_lines_and_a_label_that_is_never_mirrored():
    shapes = (
        '<line data-letter="." x1="1" y1="75" x2="99" y2="75"/><text data-label="" x="50" y="25"/>'
    )
    sign = figure(outline=shapes).labelled("(ab").mirrored()
    assert text_of(shown([(sign, 0, 0, 5, 4)], (5, 2), OUTLINES)) == [" (ab ", "....."]


def test_getting_ready_in_slices_makes_one_drawing_a_call_and_leaves_none(monkeypatch):
    made, rasterise = [], flat.rasterise
    monkeypatch.setattr(flat, "rasterise", lambda svg: made.append(svg) or rasterise(svg))
    flat.FLATS.clear()
    canvas = Canvas(4, 2, Look())
    canvas.picture(MEADOW, [Placed(figure(rect(c)), 0, 0, 20, 20, 0) for c in (RED, BLUE)])
    calls = [(get_ready(canvas, seconds=0), len(made)) for _ in range(3)]
    show_in_characters(canvas)
    assert (calls, len(made)) == ([(False, 1), (False, 2), (True, 2)], 2)
