"""Which look a terminal gets."""

import pytest

from bugparty_tui.art.look import TRUECOLOUR, Look
from bugparty_tui.storage.settings import Settings
from bugparty_tui.ui.choosing_look import Flags, Terminal, look_for
from bugparty_tui.ui.terminal.detection import detect
from tests.support.games import midway
from tests.support.wired import Wired, wired


@pytest.mark.parametrize(
    ("env", "look"),
    [
        ("TERM=xterm-256color LANG=en_GB.UTF-8", Look(256)),
        ("TERM=xterm COLORTERM=truecolor LANG=C.utf8", Look(TRUECOLOUR)),
        ("TERM=xterm-ghostty LANG=C.UTF-8", Look(TRUECOLOUR)),
        ("TERM=screen COLORTERM=truecolor", Look(256, unicode=False, is_multiplexed=True)),
        ("TERM=screen.konsole LANG=C.UTF-8", Look(16, is_multiplexed=True)),
        ("TERM=linux COLORTERM=truecolor LANG=C.UTF-8", Look(16)),
        ("TERM=xterm LANG=C.UTF-8 LC_ALL=C", Look(256, unicode=False)),
        ("TERM=vt100 COLORTERM=truecolor LANG=C.UTF-8", Look(0, unicode=False)),
        ("TERM=xterm-256color NO_COLOR=1 LANG=C.UTF-8", Look(0)),
        ("TERM=xterm-256color NO_COLOR= LANG=C.UTF-8", Look(256)),
        ("TERM=xterm LANG=en_IN", Look(256)),
        ("TERM=xterm LANG=C LC_CTYPE=UTF-8", Look(256)),
        ("TERM=xterm LC_CTYPE=C.UTF-8", Look(256)),
        ("TERM=xterm LANG=de_DE.ISO-8859-1", Look(256, unicode=False)),
        ("TERM=xterm LANG=de_DE@euro", Look(256, unicode=False)),
        ("TERM=putty LANG=C.UTF-8", Look(256)),
        ("TERM=nsterm LANG=C.UTF-8", Look(256)),
        ("TERM=mintty LANG=C.UTF-8", Look(TRUECOLOUR)),
        ("TERM=ms-terminal LANG=C.UTF-8", Look(TRUECOLOUR)),
        ("TERM=xterm-16color LANG=C.UTF-8", Look(16)),
    ],
)
def test_the_look_follows_the_terminal(env, look):
    given = dict(pair.split("=") for pair in env.split())
    assert detect(given, utf8_by_default=False) == look._replace(term=given["TERM"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("look", "choice", "has_blocks"), [(Look(16), "coloured", True), (Look(), "outlines", False)]
)
async def test_a_setting_overrules_the_terminal(look, choice, has_blocks, path):
    async with wired(path.parent, midway("ladybug", path), look=look) as terminal:
        assert ("▄" in terminal.text) != has_blocks
        await terminal.press("s")
        await terminal.click("Pictures")
        await terminal.click(f"Pictures: {choice}")
        await terminal.press("m")
        await terminal.is_at_turn(12)
        assert ("▄" in terminal.text) == has_blocks


@pytest.mark.parametrize(("wide", "is_ascii"), [("▄", False), ("ã▄", True)], ids=["CJK", "Latin-1"])
async def test_a_terminal_that_measures_wide_gets_outlines(wide, is_ascii, path, monkeypatch):
    def write(terminal, text):
        for glyph in wide:
            text = text.replace(f"\x1b[H{glyph}", "\x1b[H??")
        terminal.feed(text.encode())

    monkeypatch.setattr(Wired, "write", write)
    async with wired(path.parent, midway("ladybug", path, ["小明", "Dad"])) as terminal:
        await terminal.is_at_turn(12)
        assert terminal.text.replace("小明", "").isascii()
        assert terminal.text.isascii() == is_ascii


@pytest.mark.parametrize(
    ("flag", "setting", "glyphs"),
    [
        (None, "auto", "blocks"),
        (None, "halves", "halves"),
        ("sextants", "halves", "sextants"),
        ("auto", "halves", "blocks"),
    ],
)
def test_glyphs_follow_the_flag_then_the_setting_then_the_terminal(flag, setting, glyphs):
    terminal = Terminal(Look(glyphs="blocks"))
    assert look_for(terminal, Settings(glyphs=setting), Flags(glyphs=flag)).glyphs == glyphs


async def test_glyphs_are_chosen_on_the_settings_page(saves):
    async with wired(saves) as terminal:
        await terminal.press("s")
        await terminal.click("Glyphs")
        await terminal.click("Glyphs: sextants")
        assert terminal.app.look.glyphs == "sextants"
