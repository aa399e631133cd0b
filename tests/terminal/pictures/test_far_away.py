"""Pictures from a process of their own, through sshd, and for the guests of a server."""

import asyncio
import os
import shlex
import sys
import threading

import pytest

from bugparty_tui import read_game
from bugparty_tui.draw.raster.compose import LOADED
from bugparty_tui.draw.raster.disk_cache import DiskCache
from bugparty_tui.draw.raster.rasteriser import shared_rasteriser
from bugparty_tui.ssh import credentials
from bugparty_tui.storage.settings import Settings, SettingsFile, default_settings_path
from bugparty_tui.table import server_load
from bugparty_tui.terminal.pictures.output import PictureOutput
from tests.support.games import good_key, midway
from tests.support.guests import ScreenGuest, party
from tests.support.openssh import sshd
from tests.support.picture_terminal import Graphics
from tests.support.platforms import posix_only
from tests.support.processes import BUGPARTY, Terminal
from tests.support.wired import until
from tests.terminal.pictures.checking import ALLOWED_DIFFERENCE, board_difference, pictured_cells

pytestmark = pytest.mark.slow

BOARD = 0, 1, 56, 21
"""Its left, top, columns and rows at 80x24."""


@pytest.fixture(autouse=True)
def guests(monkeypatch):
    """They get no animation and no drawings in advance, which are tested without a server."""
    monkeypatch.setattr(PictureOutput, "preload", lambda *_: None)
    monkeypatch.setattr(server_load, "MOST_ANIMATED", -1)
    monkeypatch.setattr(credentials, "RSA_BITS", 1024)


def in_kitty(connection, size):
    guest = ScreenGuest(connection, size)
    guest.graphics = Graphics(guest, guest.send, ["kitty"])
    return guest


def showing(terminal, protocol, session):
    """A condition to wait for. Comparing is slow, so it is done once in each pause of output."""
    lengths = []

    def is_shown():
        lengths.append(len(terminal.received))
        if lengths.count(lengths[-1]) != 10 or len(pictured_cells(terminal.graphics)) < 100:
            return False
        difference = board_difference(terminal, terminal.graphics, session, BOARD)
        return difference <= ALLOWED_DIFFERENCE[protocol]

    return is_shown


@posix_only("it needs OpenSSH's server and pseudo-terminals")
def test_sixel_through_sshd(path, tmp_path):
    midway("caterpillar", path).close()
    SettingsFile(default_settings_path()).store(Settings(animation=False))
    places = [
        f"{name}={value}"
        for name, value in os.environ.items()
        if name.startswith(("BUGPARTY_", "PYTHON"))
    ]
    program = shlex.join(["env", "LANG=C.UTF-8", *places, *BUGPARTY, "resume"])
    (tmp_path / "sshd").mkdir()
    with sshd(tmp_path / "sshd") as ssh, Terminal("-t", "127.0.0.1", program, command=ssh) as far:
        far.graphics = Graphics(far, far.send, ["sixel"])
        far.until(showing(far, "sixel", read_game(path)))
        far.act(path, good_key(read_game(path)))
        far.until(showing(far, "sixel", read_game(path)))
        far.press("q")
        assert (far.ends(), pictured_cells(far.graphics)) == (0, set())


async def test_a_guest_with_pictures_shares_a_table_with_one_without(tmp_path):
    async with party(tmp_path / "hosted") as host:
        ann, bo = await host.table_for_two(anns_kind=in_kitty, term="xterm-256color")
        await host.move(ann, bo)
        while host.saved().position.seat != 0:  # The reference is drawn as for the one in turn.
            await host.move(ann, bo)
        await until(showing(ann, "kitty", host.saved()))
        assert b"\x1bP" not in bo.received and b"a=t" not in bo.received
        await ann.press("q")
        await until(lambda: ann.gone)
        assert pictured_cells(ann.graphics) == set()


async def test_pictures_that_are_stuck_hold_up_nobody(tmp_path, monkeypatch):
    unstuck, asked = threading.Event(), threading.Event()

    def stuck(*_):
        asked.set()
        unstuck.wait()
        raise OSError

    monkeypatch.setattr(shared_rasteriser(), "png", stuck)
    monkeypatch.setattr(DiskCache, "find", stuck)
    LOADED.clear()
    try:
        async with party(tmp_path / "hosted") as host:
            ann, bo = await host.table_for_two(anns_kind=in_kitty, term="xterm-256color")
            await until(asked.is_set)
            while host.saved().position.seat == 0:
                await host.move(ann, bo)
            await bo.sees("Bo: press Space")
    finally:
        unstuck.set()
        await asyncio.sleep(0)


def test_outlines_load_no_rasteriser_and_nothing_of_a_voice_that_is_off(path):
    midway("ladybug", path).close()
    program = (
        "import atexit, sys; from bugparty_tui.cli import main;"
        "atexit.register(lambda: print('loaded:', [m for m in sys.modules if 'PIL' in m"
        " or 'resvg' in m or 'rasteriser' in m or '.speech' in m or '.narration' in m]));"
        "main()"
    )
    with Terminal(
        "resume", "--pictures=outlines", command=[sys.executable, "-c", program]
    ) as terminal:
        terminal.sees("Quit")
        terminal.act(path, good_key(read_game(path)))
        terminal.press("q")
        assert (terminal.ends(), terminal.shows("loaded: []")) == (0, True)
