"""A butterfly saved as a picture, or as an outline to colour in."""

import io
from types import SimpleNamespace

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageStat, PdfParser

from bugparty_tui import BugPartyError, SaveError
from bugparty_tui.album import prints
from bugparty_tui.album.keepsakes import keepsakes_in
from bugparty_tui.draw.drawing import Raster
from bugparty_tui.draw.raster.rasteriser import CannotDraw, Rasteriser
from bugparty_tui.games.caterpillar.art import ART
from bugparty_tui.games.caterpillar.art.butterfly import butterfly, colouring_outline
from bugparty_tui.games.caterpillar.model import FRUITS, PATTERNS
from bugparty_tui.storage.prints import default_prints_folder, save_print
from tests.support.albums import butterflies
from tests.support.gallery import rasterised

SCALE = 2


def butterfly_art(pieces=(1, 2, 3, 4, 1), colour="blue", portrait="owl"):
    return ART.album.keepsake(SimpleNamespace(pieces=[pieces]), 0, colour, portrait)


MIAS = butterfly_art()


def first_keepsake(path, name="Mia"):
    butterflies(path, [name, "Dad"])
    return keepsakes_in(path)[0]


def on_white(drawing):
    pixels = rasterised(Raster(drawing, 200 * SCALE, 150 * SCALE))
    return Image.alpha_composite(Image.new("RGBA", pixels.size, "white"), pixels).convert("L")


def lines_of(pattern):
    return on_white(colouring_outline((pattern,) * len(FRUITS))).point(lambda v: 255 * (v < 200))


@pytest.mark.parametrize("pattern", PATTERNS)
def test_the_outline_follows_the_coloured_butterfly(pattern):
    coloured = on_white(butterfly((pattern,) * len(FRUITS), "red"))
    edges = coloured.filter(ImageFilter.FIND_EDGES).point(lambda v: 255 * (v > 40))
    near_a_line = lines_of(pattern).filter(ImageFilter.MaxFilter(9))
    strays = ImageChops.subtract(edges, near_a_line).crop((1, 1, 399, 299))
    assert ImageStat.Stat(strays).sum[0] < 0.02 * ImageStat.Stat(edges).sum[0]


@pytest.mark.slow
def test_no_colour_can_leak_from_one_part_into_another_or_out():
    near_the_rim = {"apple": (-88, -50), "pear": (88, -50), "plum": (-27, 18)}
    near_the_rim |= {"strawberry": (27, 18), "orange": (0, 56)}
    points = [(0, 0), *((SCALE * (x + 100), SCALE * (y + 75)) for x, y in near_the_rim.values())]
    for pattern in PATTERNS:
        page = lines_of(pattern)
        for crayon, point in enumerate(points, 1):
            assert page.getpixel(point) == 0
            ImageDraw.floodfill(page, point, crayon)


@pytest.mark.slow
def test_the_outline_fills_a_page_in_black_and_white(monkeypatch):
    page = prints.outline_page(MIAS)
    monkeypatch.setattr(prints, "outline_page", lambda butterfly: page)  # It is slow to draw.
    left, top, right, bottom = ImageChops.invert(page.convert("L")).getbbox()
    assert page.mode == "1"
    assert right - left > 0.75 * page.width
    assert min(left, top, page.width - right, page.height - bottom) > prints.DOTS_AN_INCH / 2
    document = PdfParser.PdfParser(buf=prints.outline_pdf(MIAS))
    (only,) = document.pages
    assert [round(side) for side in document.read_indirect(only)[b"MediaBox"]] == [0, 0, 842, 595]


@pytest.mark.slow
def test_the_picture_has_the_butterflys_own_pattern_colour_and_portrait(monkeypatch):
    monkeypatch.setattr(prints, "PICTURE_SIZE", (400, 300))
    others = [
        butterfly_art((2, 2, 3, 4, 1)),
        butterfly_art(colour="red"),
        butterfly_art(portrait="fox"),
    ]
    files = [prints.picture_png(one) for one in (MIAS, MIAS, *others)]
    assert len(set(files)) == 1 + len(others)
    assert Image.open(io.BytesIO(files[0])).size == (400, 300)


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("Zoë", "butterfly-Zoë"),
        ("小明", "butterfly-小明"),
        ("../../x", "butterfly-x"),
        ("C:\\CON", "butterfly-C-CON"),
        ('<a>*?"|$(b)', "butterfly-a-b"),
        ("...", "butterfly"),
    ],
)
def test_any_name_makes_a_plain_file_name(path, tmp_path, monkeypatch, name, stem):
    monkeypatch.setattr(prints, "picture_png", lambda butterfly: b"picture")
    file = prints.save_butterfly(first_keepsake(path, name), tmp_path / "new", outline=False)
    assert file == tmp_path / "new" / f"{stem}-2026-06-15.png"
    assert list(file.parent.iterdir()) == [file]


def test_nothing_is_overwritten_and_the_same_picture_is_saved_once(tmp_path):
    (tmp_path / "b-2.png").mkdir()
    files = [save_print(tmp_path, "b", ".png", data) for data in (b"one", b"two", b"one", b"two")]
    assert [file.name for file in files] == ["b.png", "b-3.png"] * 2
    assert [file.read_bytes() for file in files] == [b"one", b"two"] * 2


def test_a_folder_that_cannot_be_written_is_named_with_the_cause(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(SaveError, match=r"Cannot save the picture in .*taken: a file is where"):
        save_print(tmp_path / "taken", "b", ".png", b"picture")


def test_a_drawing_that_fails_saves_nothing(path, tmp_path, monkeypatch):
    def fail(self, svg):
        raise CannotDraw

    monkeypatch.setattr(Rasteriser, "render", fail)
    with pytest.raises(BugPartyError, match="nothing was saved"):
        prints.save_butterfly(first_keepsake(path), tmp_path / "new", outline=False)
    assert not (tmp_path / "new").exists()


def test_they_go_among_the_users_pictures(monkeypatch, tmp_path):
    monkeypatch.delenv("BUGPARTY_ALBUM", raising=False)
    monkeypatch.setattr("platformdirs.user_pictures_path", lambda: tmp_path)
    assert default_prints_folder() == tmp_path / "Bug Party"
