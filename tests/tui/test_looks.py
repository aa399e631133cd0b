"""Which look a terminal gets."""

import re

import pytest

from bugparty_tui.terminal.detection import detect
from tests.support.games import midway
from tests.support.wired import FULL, Wired, wired


@pytest.mark.parametrize(
    ("term", "env", "colours"),
    [
        ("xterm", {"COLORTERM": "truecolor", "LANG": "C.UTF-8"}, "many"),
        ("tmux-256color", {"LANG": "C.UTF-8"}, "many"),
        ("xterm-256color", {"LANG": "C"}, "few"),
        ("linux", {"LANG": "C.UTF-8"}, "few"),
        ("vt100", {"LANG": "C.UTF-8"}, None),
    ],
)
async def test_a_terminal_is_sent_only_what_it_can_show(term, env, colours, path):
    look = detect({"TERM": term, **env}, utf8_by_default=False)
    game = "caterpillar" if "256" in term else "ladybug"
    async with wired(path.parent, midway(game, path), look=look) as terminal:
        cells = [cell for row in terminal.cells() for cell in row if cell.data.isalnum()]
        assert all(cell.fg != cell.bg or cell.fg == "default" for cell in cells)
    sent = terminal.received.decode()
    assert bool(re.search(r"48;[25];", sent)) == (colours == "many")
    assert bool(re.search(r"[\[;][349]\d[;m]", sent)) == bool(colours)
    assert sent.isascii() == (env["LANG"] == "C" or term == "vt100")
    assert not re.search("[\u2581-\u2583\u2585-\u259f]|\x1b[()]0|\x0e|\x1b\\]", sent)


@pytest.mark.parametrize(("wide", "is_ascii"), [("▄", False), ("ã▄", True)], ids=["CJK", "Latin-1"])
async def test_a_terminal_that_measures_wide_gets_outlines(wide, is_ascii, path, monkeypatch):
    def write(terminal, text):
        for glyph in wide:
            text = text.replace(f"\x1b[H{glyph}", "\x1b[H??")
        terminal.feed(text.encode())

    monkeypatch.setattr(Wired, "write", write)
    async with wired(path.parent, midway("ladybug", path, ["小明", "Dad"]), look=FULL) as terminal:
        await terminal.is_at_turn(12)
        assert terminal.text.replace("小明", "").isascii()
        assert terminal.text.isascii() == is_ascii
