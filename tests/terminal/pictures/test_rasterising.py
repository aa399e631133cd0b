"""Turning drawings into pixels: the caches, the encoder, and what happens when it fails."""

import io
import multiprocessing
import os
import random
import re
import signal
import threading
from functools import partial
from pathlib import Path

import pytest
from PIL import Image

import bugparty_tui.draw
from bugparty_tui.draw import palette
from bugparty_tui.draw.cells import fitting
from bugparty_tui.draw.drawing import Inset, Raster, drawing, placed, sketch
from bugparty_tui.draw.raster import rasteriser
from bugparty_tui.draw.raster.compose import COLOURS, compose
from bugparty_tui.draw.raster.disk_cache import DiskCache
from bugparty_tui.draw.raster.rasteriser import CannotDraw, Rasteriser, shared_rasteriser
from bugparty_tui.engine.workers import kill_workers
from bugparty_tui.terminal.inquiry import REGISTERS_NEEDED
from bugparty_tui.terminal.pictures import kitty, sender, sixel
from bugparty_tui.terminal.pictures.patches import exact_patches, patches_for
from bugparty_tui.terminal.pictures.sixel_encoding import encode
from tests.support.games import good_key, midway
from tests.support.picture_terminal import decode_sixel
from tests.support.platforms import posix_only
from tests.support.wired import until
from tests.terminal.pictures.checking import (
    ALLOWED_DIFFERENCE,
    PROTOCOLS,
    board_difference,
    drawn,
    pictured,
    pictured_cells,
)

DRAWINGS = sorted(Path(bugparty_tui.__file__).parent.rglob("*.svg"))


def square(colour):
    return sketch("square", 1, 1, f'<rect width="1" height="1" fill="{colour}"/>')


def pixel_of(png):
    return Image.open(io.BytesIO(png)).getpixel((0, 0))


def test_every_drawing_is_plain_shapes_in_the_colours_of_the_palette():
    assert len(DRAWINGS) > 40
    for path in DRAWINGS:
        shapes, whole = drawing(path.parent, path.stem).shapes, path.read_text("utf-8")
        assert set(re.findall(r'"(#[0-9a-fA-F]{6})"', whole)) <= palette.STAND_INS.keys(), path
        assert not re.search(r"<(text|image|script|filter|\w+Gradient)|https?:", shapes), path


def test_every_colour_of_the_palette_reaches_a_sixel_terminal_unchanged():
    assert len(COLOURS) <= REGISTERS_NEEDED
    for colour in palette.STAND_INS:
        inset = Inset(0, 0, 1, 1, palette.PANEL, (placed(square(colour), (1, 1), 2, layer=1),))
        assert COLOURS[compose(inset, (0, 0, 1, 1)).getpixel((0, 0))].hex() == colour[1:]


def test_parts_and_colours_choose_what_a_drawing_shows(tmp_path):
    shapes = '<rect data-part="a b" class="home" fill="currentColor" width="1" height="1"/>'
    blank, make = sketch("parts", 1, 1, shapes), Rasteriser(DiskCache(tmp_path)).png
    assert pixel_of(make(Raster(blank, 2, 2)))[3] == 0
    assert pixel_of(make(Raster(blank.showing("b", home="#0000ff"), 2, 2))) == (0, 0, 255, 255)
    assert placed(blank, (10, 10), 4, layer=1)[1:5] == (8, 8, 4, 4)


@pytest.mark.parametrize("size", [(1, 1), (7, 6), (40, 13), (300, 20)])
def test_sixel_decodes_to_the_pixels_that_were_encoded(size):
    pick, colours = random.Random(1), [(0, 0, 0), (255, 0, 51), (102, 255, 0), (255, 255, 255)]
    pixels = b"".join(bytes([pick.randrange(4)]) * pick.choice([1, 2, 9]) for _ in range(6000))
    pixels = pixels[: size[0] * size[1]]
    decoded = decode_sixel(encode(pixels, size[0], colours).encode()[8:-2]).convert("RGB")
    assert (decoded.size, decoded.tobytes()) == (size, b"".join(bytes(colours[p]) for p in pixels))


@pytest.mark.parametrize("seed", range(5))
def test_patches_cover_what_is_needed_and_nothing_that_is_not_allowed(seed):
    pick = random.Random(seed)
    allowed = frozenset((x, y) for x in range(20) for y in range(9) if pick.random() < 0.9)
    needed = frozenset(cell for cell in sorted(allowed) if pick.random() < 0.6)
    patches = patches_for(needed, allowed, 7, 3)
    assert needed <= frozenset().union(*(patch.cells for patch in patches)) <= allowed
    assert all(len(patch.columns) <= 7 and len(patch.rows) <= 3 for patch in patches)
    assert sorted(c for patch in exact_patches(needed) for c in patch.cells) == sorted(needed)


def test_the_disk_cache_is_bounded_and_a_damaged_or_unusable_one_does_no_harm(tmp_path):
    disk = DiskCache(tmp_path / "disk", limit=1000)
    for number in range(40):
        disk.keep(str(number), bytes([number]) * 100)
    files = list((tmp_path / "disk").iterdir())
    assert (disk.find("0"), disk.find("39")) == (None, bytes([39]) * 100)
    assert sum(file.stat().st_size for file in files) <= 2000  # It is tidied every 1,000.
    for file in files:
        file.write_bytes(file.read_bytes()[:-1])
    assert disk.find("39") is None
    (tmp_path / "file").touch()
    png = Rasteriser(DiskCache(tmp_path / "file")).png(Raster(square("#ff0000"), 1, 1))
    assert pixel_of(png) == (255, 0, 0, 255)


def test_a_drawing_that_is_on_the_disk_needs_no_worker_and_a_bad_one_spoils_no_other(
    tmp_path, monkeypatch
):
    first, red = Rasteriser(DiskCache(tmp_path)), Raster(square("#ff0000"), 1, 1)
    with pytest.raises(CannotDraw):
        first.png(Raster(sketch("broken", 1, 1, "<rect"), 1, 1))
    png = first.png(red)
    monkeypatch.setattr(Rasteriser, "render", fail)
    assert Rasteriser(DiskCache(tmp_path)).png(red) == png


@pytest.mark.slow
@posix_only("it stops a process with a signal")
def test_workers_that_are_killed_or_stuck_are_replaced(tmp_path, monkeypatch):
    render, svg = Rasteriser(DiskCache(tmp_path)).render, square("#ff0000").svg(1, 1)
    png = render(svg)
    kill_workers()
    assert render(svg) == png
    for worker in multiprocessing.active_children():
        os.kill(worker.pid, signal.SIGSTOP)
    with monkeypatch.context() as patch, pytest.raises(CannotDraw):
        patch.setattr(rasteriser, "STUCK_AFTER_SECONDS", 0.01)
        render(svg)
    assert render(svg) == png


def fail(*arguments):
    raise CannotDraw


def rasterise_with(monkeypatch, instead):
    """`instead` is given the real function, and the drawing."""
    monkeypatch.setattr(shared_rasteriser(), "png", partial(instead, shared_rasteriser().png))
    monkeypatch.setattr(sixel, "load", partial(instead, sixel.load))
    monkeypatch.setattr(sixel, "LOADED", {})


@pytest.mark.parametrize(
    ("protocol", "plainer"), [("kitty", "coloured blocks"), ("sixel", "outlines")]
)
async def test_if_drawing_fails_play_goes_on_in_a_plainer_look(
    plainer, protocol, path, monkeypatch
):
    rasterise_with(monkeypatch, fail)
    if plainer == "outlines":
        monkeypatch.setattr(fitting, "flat_of", fail)
    session = midway("ladybug", path)
    async with pictured(path.parent, [protocol], session) as terminal:
        await until(lambda: plainer in str(terminal.app.screen.notice.words))
        before = session.revision
        await terminal.press(good_key(session))
        assert (session.revision, "▄" in terminal.text) == (before + 1, plainer != "outlines")
        assert terminal.app.look.outlines == (plainer == "outlines")
        assert pictured_cells(terminal.graphics) == set()


@pytest.mark.slow
@pytest.mark.parametrize("protocol", PROTOCOLS)
async def test_while_the_rasteriser_is_stuck_play_goes_on_in_cells(protocol, path, monkeypatch):
    session, unstuck = midway("ladybug", path), threading.Event()
    async with pictured(path.parent, [protocol], session) as terminal:
        rasterise_with(monkeypatch, lambda real, raster: unstuck.wait(20) and real(raster))
        monkeypatch.setattr(sender, "RASTERISER_WAIT_SECONDS", 0.01)
        await terminal.reshape(81, 25)
        await until(lambda: "▄" in terminal.text)
        before = session.revision
        await terminal.press(good_key(session))
        assert session.revision == before + 1
        monkeypatch.setattr(sender, "RASTERISER_WAIT_SECONDS", 60)
        unstuck.set()
        await until(lambda: terminal.app.look.protocol and "▄" not in terminal.text)
        await drawn(terminal)
        region = terminal.app.screen.board.region
        assert (
            board_difference(terminal, terminal.graphics, session, region)
            <= ALLOWED_DIFFERENCE[protocol]
        )


@pytest.mark.slow
async def test_what_kitty_is_made_to_hold_is_bounded(path, monkeypatch):
    monkeypatch.setattr(kitty, "UPLOADED_PIXELS_LIMIT", 1)
    session = midway("ladybug", path)
    async with pictured(path.parent, ["kitty"], session) as terminal:
        await until(lambda: terminal.driver.pictures.is_idle, timeout=60)
        await terminal.press(good_key(session))
        await drawn(terminal)
        graphics, region = terminal.graphics, terminal.app.screen.board.region
        assert len(graphics.images) < graphics.uploads / 2
        assert board_difference(terminal, graphics, session, region) <= 1


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["the link clears", "the player quits"])
async def test_a_large_upload_goes_in_pieces_and_text_passes_it(ending, path, monkeypatch):
    monkeypatch.setattr(kitty, "CHUNKS_AT_ONCE", 1)
    session = midway("ladybug", path)
    async with pictured(path.parent, ["kitty"], session) as terminal:
        write = terminal.driver._acknowledgements._write

        def clog_in_mid_upload(text):
            write(text)
            if "m=1" in text:
                terminal.waiting = 10**6

        monkeypatch.setattr(terminal.driver._acknowledgements, "_write", clog_in_mid_upload)
        await terminal.press("\x0c")
        await until(lambda: terminal.waiting)
        sent = len(terminal.received)
        await terminal.press("u")
        assert terminal.shows("Took back: ")
        assert b"\x1b_G" not in terminal.received[sent:]
        if ending == "the player quits":
            await terminal.press("q")
        else:
            monkeypatch.setattr(terminal.driver._acknowledgements, "_write", write)
            terminal.waiting = 0
            await drawn(terminal)
            region = terminal.app.screen.board.region
            assert board_difference(terminal, terminal.graphics, session, region) <= 1
    assert (terminal.graphics.images, terminal.graphics._upload) == ({}, None)
