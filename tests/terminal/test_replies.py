"""Each terminal gets the best that it can draw, by what it answers."""

import asyncio
import re

import pytest

from bugparty_tui.draw.look import TRUECOLOUR, USUAL_CELL, Look
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.settings import Settings
from bugparty_tui.terminal import driver
from bugparty_tui.terminal.detection import detect
from bugparty_tui.terminal.inquiry import FURTHER_QUESTIONS, QUESTIONS, Abilities
from bugparty_tui.terminal.parser import Parser
from bugparty_tui.terminal.quirks import outer_terminal_from
from bugparty_tui.tui.choosing_look import Flags, Terminal, look_for
from bugparty_tui.tui.local import local_app
from tests.support.games import midway
from tests.support.wired import Wired, running, settings_with

# Recorded from the programs themselves.
VTE_0_70 = "\x1b[?1;1S\x1b[?1;1S\x1b[>65;7006;1c\x1b[?65;1;9c"
KONSOLE = "\x1b[?1;0;256S\x1b[6;17;8t\x1bP>|Konsole 22.12.3\x1b\\\x1b[>1;115;0c\x1b[?62;1;4c"
KITTY = "\x1b[6;15;7t\x1bP>|kitty(0.26.5)\x1b\\\x1b[>1;4000;26c\x1b[?62;c"
ALACRITTY_0_11 = "\x1b[>0;1700;1c\x1b[?6c"
TMUX = "\x1bP>|tmux 3.3a\x1b\\\x1b[>84;0;0c\x1b[?1;2c"
GNU_SCREEN = "\x1b[>83;40900;0c\x1b[?1;2c"
XTERM = (
    "\x1b[?1;3S\x1b[?1;3S\x1bP>|XTerm(379)\x1b\\\x1b[>41;379;0c"
    "\x1b[?64;1;2;6;9;15;16;17;18;21;22;28c"
)
XTERM_WITH_SIXEL = (
    "\x1b[?1;0;256S\x1b[?1;0;256S\x1bP>|XTerm(379)\x1b\\\x1b[>19;379;0c"
    "\x1b[?63;1;2;4;6;9;15;16;22;28c"
)
XTERM_KEEPS_THE_COLOUR = "\x1bP1$r0;48:2::1:2:3m\x1b\\"
# Made up, after those.
UNKNOWN = "\x1b[>1;95;0c\x1b[?1;2c"
NEWER_ALACRITTY = ALACRITTY_0_11.replace("1700", "2400")
TMUX_WITH_SIXEL = TMUX.replace("?1;2c", "?1;2;4c")
KITTY_WORKS = "\x1b_Gi=31;OK\x1b\\"
COLOUR_ROUNDED = "\x1bP1$r0;48:5:16m\x1b\\"

USUAL = "xterm-256color"


def assumed(term, **env):
    return detect({"TERM": term, **env}, utf8_by_default=True)


def look_after(replies, look, settings=None, flags=None, outer=None):
    abilities = Abilities(outer=outer)
    for reply in Parser().feed(replies.encode()):
        abilities = abilities.with_reply(reply.text)
    terminal = Terminal(look, abilities, USUAL_CELL)
    return look_for(terminal, settings or Settings(), flags or Flags())


@pytest.mark.parametrize(
    ("replies", "term", "art", "colours"),
    [
        pytest.param(VTE_0_70, USUAL, "sextants", TRUECOLOUR, id="VTE"),
        pytest.param(VTE_0_70.replace("7006", "6003"), USUAL, "blocks", TRUECOLOUR, id="old VTE"),
        pytest.param(KONSOLE, USUAL, "kitty", TRUECOLOUR, id="Konsole"),
        pytest.param(KITTY, USUAL, "kitty", TRUECOLOUR, id="kitty"),
        pytest.param(ALACRITTY_0_11, "alacritty", "blocks", TRUECOLOUR, id="Alacritty 0.11"),
        pytest.param(NEWER_ALACRITTY, "alacritty", "sextants", TRUECOLOUR, id="Alacritty"),
        pytest.param(NEWER_ALACRITTY, USUAL, "blocks", TRUECOLOUR, id="built on Alacritty"),
        pytest.param(XTERM_WITH_SIXEL, USUAL, "sixel", TRUECOLOUR, id="xterm with sixel"),
        pytest.param(XTERM + XTERM_KEEPS_THE_COLOUR, USUAL, "halves", TRUECOLOUR, id="xterm"),
        pytest.param(XTERM + COLOUR_ROUNDED, USUAL, "halves", 256, id="xterm that rounds"),
        pytest.param(TMUX, "screen", "halves", 256, id="tmux"),
        pytest.param(TMUX_WITH_SIXEL, USUAL, "halves", 256, id="tmux with sixel"),
        pytest.param(GNU_SCREEN, "screen", "outlines", 16, id="screen"),
        pytest.param(GNU_SCREEN, "screen-256color", "halves", 256, id="screen with 256"),
        pytest.param(UNKNOWN, USUAL, "halves", 256, id="unknown"),
        pytest.param("", USUAL, "halves", 256, id="silent"),
    ],
)
def test_the_look_follows_the_replies_when_only_term_is_known(replies, term, art, colours):
    look = look_after(replies, assumed(term))
    assert (look.protocol or (look.glyphs if look.pixels else "outlines")) == art
    assert look.colours == colours


def test_no_reply_overrules_no_color():
    assert look_after(KITTY, assumed(USUAL, NO_COLOR="1")).colours == 0


@pytest.mark.parametrize(
    ("flag", "setting", "glyphs"),
    [(None, "halves", "halves"), ("blocks", "halves", "blocks"), ("auto", "halves", "sextants")],
)
def test_the_flag_comes_before_the_setting_and_that_before_the_replies(flag, setting, glyphs):
    look = look_after(VTE_0_70, assumed(USUAL), Settings(glyphs=setting), Flags(glyphs=flag))
    assert look.glyphs == glyphs


@pytest.mark.parametrize(
    ("answer", "glyphs", "colours"),
    [
        ("xterm-256color|256,bpaste,mouse,RGB,title|XTerm(379)\n", "halves", TRUECOLOUR),
        ("xterm-kitty|bpaste,title|kitty(0.26.5)\n", "blocks", 256),
        ("linux||\n", "halves", 16),
        ("||\n", "halves", 256),
    ],
)
def test_a_tmux_on_this_computer_describes_the_terminal_around_it(answer, glyphs, colours):
    look = look_after(TMUX, assumed("screen"), outer=outer_terminal_from(answer))
    assert (look.glyphs, look.colours, look.protocol) == (glyphs, colours, None)


class Distant(Wired):
    """Its answers take longer than a page takes to draw."""

    def __init__(self, replies):
        super().__init__((80, 24))
        self._replies = {QUESTIONS: replies, FURTHER_QUESTIONS: XTERM_KEEPS_THE_COLOUR}
        self._on_the_way, self.sent = b"", ""

    def write(self, text):
        self.sent += text
        if text in self._replies:
            self._reply(self._replies[text].encode())
        else:
            super().write(text)

    def _reply(self, data):
        if not self._on_the_way:
            asyncio.get_running_loop().call_later(0.2, self._arrive)
        self._on_the_way += data

    def _arrive(self):
        data, self._on_the_way = self._on_the_way, b""
        self.driver.feed(data)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("replies", "term", "colour_form", "is_sent_strings"),
    [
        pytest.param(VTE_0_70, USUAL, "2", False, id="VTE"),
        pytest.param(XTERM, USUAL, "2", True, id="xterm"),
        pytest.param(TMUX, "screen", "5", False, id="tmux"),
        pytest.param(UNKNOWN, USUAL, "5", False, id="unknown"),
    ],
)
async def test_the_first_page_is_in_the_final_look_and_strings_go_only_where_they_are_read(
    replies, term, colour_form, is_sent_strings, path, monkeypatch
):
    monkeypatch.setattr(driver, "ANSWER_TIME", 60)
    terminal, session = Distant(replies), midway("ladybug", path)
    app = local_app(Folder(path.parent), settings_with(), assumed(term), session, terminal)
    async with running(app, terminal):
        await terminal.sees("Quit")
        up_to_the_footer = terminal.sent.partition("Quit")[0].replace(FURTHER_QUESTIONS, "")
        assert set(re.findall(r"[\[;]48;([25]);", up_to_the_footer)) == {colour_form}
        assert bool(re.search(r"\x1b[P_]", terminal.sent)) == is_sent_strings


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


@pytest.mark.parametrize(
    ("replies", "look", "setting", "flag", "art"),
    [
        (KITTY_WORKS + XTERM_WITH_SIXEL, Look(256), "auto", None, "sixel"),
        (XTERM_WITH_SIXEL.replace(";256S", ";16S"), Look(256), "auto", None, "cells"),
        (KITTY, assumed("tmux-256color"), "auto", None, "cells"),
        (KITTY, assumed("screen-256color"), "auto", None, "cells"),
        (KITTY, Look(0), "auto", None, "outlines"),
        (KITTY, Look(256), "ascii", None, "outlines"),
        (KITTY, Look(256), "cells", None, "cells"),
        (KITTY, Look(256), "cells", "auto", "kitty"),
        (KITTY, Look(256), "auto", "outlines", "outlines"),
        ("", Look(16), "cells", None, "cells"),
        ("", Look(16), "sixel", None, "sixel"),
    ],
    ids=lambda value: "" if "\x1b" in str(value) else None,
)
def test_the_replies_choose_the_pictures_unless_a_flag_or_a_setting_does(
    replies, look, setting, flag, art
):
    look = look_after(replies, look, Settings(pictures=setting), Flags(pictures=flag))
    assert (look.protocol or ("cells" if look.pixels else "outlines")) == art


def test_a_cell_of_an_absurd_size_is_not_believed():
    assert Abilities().with_reply("\x1b[6;2000;900t").cell is None
