"""Finding out what a terminal can show, and overruling it."""

import asyncio

import pytest

from bugparty_tui.draw.look import Look
from bugparty_tui.terminal import driver
from bugparty_tui.terminal.detection import detect
from bugparty_tui.terminal.inquiry import Abilities
from tests.support.games import midway
from tests.support.wired import Wired, wired
from tests.terminal.pictures.checking import drawn, pictured, pictured_cells


def sent_by(terminal):
    graphics = terminal.graphics
    if graphics.sixel_bytes or graphics.uploads:
        return "sixel" if graphics.sixel_bytes else "kitty"
    return "cells" if "▄" in terminal.text else "outlines"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("protocols", "options", "expected"),
    [
        ([], {}, "cells"),
        (["kitty"], {"about": {"tells_cell_size": False}}, "cells"),
        (["kitty", "sixel"], {"flag": "kitty"}, "kitty"),
    ],
)
async def test_the_terminal_is_asked_unless_a_flag_or_a_setting_decides(
    protocols, options, expected, path
):
    async with pictured(path.parent, protocols, midway("ladybug", path), **options) as terminal:
        assert sent_by(terminal) == expected


async def test_a_terminal_that_answers_late_plays_in_cells_until_it_does(path):
    session = midway("ladybug", path)
    async with wired(path.parent, session, look=Look(256)) as terminal:
        before = session.revision
        await terminal.press("space")
        assert (session.revision, "▄" in terminal.text) == (before + 1, True)
        await terminal.send(b"\x1b_Gi=31;OK\x1b\\\x1b[6;20;10t\x1b[?62;c")
        await drawn(terminal)
        assert (session.revision, b"a=p," in terminal.received) == (before + 1, True)


async def test_a_terminal_that_answers_soon_never_sees_the_board_in_cells(path, monkeypatch):
    def reply_soon(terminal, data):
        asyncio.get_running_loop().call_later(0.2, terminal.driver.feed, data)

    monkeypatch.setattr(Wired, "_reply", reply_soon)
    monkeypatch.setattr(driver, "ANSWER_TIME", 60)
    async with pictured(path.parent, ["sixel"], midway("ladybug", path)) as terminal:
        assert terminal.received.count("▄".encode()) == 1  # The one that measures its width.


async def test_the_setting_changes_the_look_in_the_middle_of_a_game(path):
    async with pictured(path.parent, ["kitty"], midway("ladybug", path)) as terminal:
        await terminal.press("s")
        await terminal.click("Pictures: as")
        await terminal.click("Pictures: coloured blocks")
        await terminal.press("m")
        await drawn(terminal)
        assert (pictured_cells(terminal.graphics), "▄" in terminal.text) == (set(), True)


async def test_a_multiplexer_gets_no_pictures(path):
    look = detect({"TERM": "xterm", "TMUX": "x"}, utf8_by_default=True)
    async with pictured(path.parent, ["kitty"], midway("ladybug", path), look=look) as terminal:
        assert (b"\x1b_" in terminal.received, sent_by(terminal)) == (False, "cells")


@pytest.mark.parametrize(
    ("replies", "protocol"),
    [
        (["\x1b[?63;1;2;4;6;9;15;16;22;28c"], "sixel"),
        (["\x1b[?4;6c"], None),  # That 4 is the model of terminal, not sixel.
        (["\x1b[?64;14;24c"], None),
        (["\x1b_Gi=31;ENOTSUPPORTED\x1b\\", "\x1b[?62;c"], None),
        (["\x1b_Gi=31;OK\x1b\\"], None),
    ],
)
def test_replies_are_read_exactly(replies, protocol):
    abilities = Abilities()
    for reply in replies:
        abilities = abilities.with_reply(reply)
    assert abilities.protocol(Look()) == protocol
