"""The work that is skipped or shared to save time must not change what anybody sees."""

import subprocess
import sys
from contextlib import AsyncExitStack

import pytest
from textual.css.stylesheet import Stylesheet

from bugparty_tui import new_game
from bugparty_tui.art.look import Look
from bugparty_tui.core.languages import find_language
from tests.pictures.checking import drawn, pictured
from tests.support.games import good_key
from tests.support.wired import until, wired


def described(stylesheet):
    return [
        (rule.selectors, repr(rule.styles.get_rules()), rule.tie_breaker, rule.is_default_rules)
        for rule in stylesheet.rules
    ]


async def test_the_shared_rules_are_those_that_textual_would_parse(saves):
    async with wired(saves) as terminal:
        ours = terminal.app.stylesheet
        usual = Stylesheet(variables=terminal.app.get_css_variables())
        usual.source = dict(ours.source)
        for stylesheet in (ours, usual):
            stylesheet.parse()
        assert described(ours) == described(usual) != []


async def test_a_row_is_sent_even_when_no_key_asked_for_it(path):
    session = new_game("ladybug", ["Mia", "Dad"], seed=1, path=path)
    async with wired(path.parent, session) as terminal:
        bar = terminal.app.screen.title_bar
        for text in ("First", "Second"):
            bar.paint = lambda canvas, text=text: canvas.text(0, 0, text)
            bar.redraw()
            await terminal.sees(text)


@pytest.mark.slow
async def test_guests_share_a_painting_only_if_it_would_be_the_same(saves):
    english, german = Look(), Look(language=find_language("de"))
    guests = [(english, "Mia", 80), (english, "Mia", 80), (german, "Mia", 80)]
    guests += [(english, "Mia", 120), (english, "Oma", 80)]
    async with AsyncExitStack() as stack:
        hands = []
        for number, (look, name, width) in enumerate(guests):
            session = new_game("ladybug", [name, "Dad"], seed=1, path=saves / f"{number}.jsonl")
            terminal = await stack.enter_async_context(wired(saves, session, (width, 34), look))
            terminal.app.is_guest, terminal.app.look = True, look
            await terminal.press("space")
            hands.append(terminal.app.screen.hands.canvas)
        assert [canvas is hands[0] for canvas in hands[1:]] == [True, False, False, False]


@pytest.mark.slow
async def test_kitty_has_every_drawing_before_a_ladybug_game_needs_it(path):
    session = new_game("ladybug", ["Mia", "Dad"], seed=1, path=path)
    async with pictured(path.parent, ["kitty"], session) as terminal:
        await until(lambda: terminal.driver.pictures.is_idle, timeout=60)
        ready = terminal.graphics.uploads
        for _ in range(14):
            await terminal.press(good_key(session))
            await drawn(terminal)
        assert terminal.graphics.uploads == ready


@pytest.mark.slow
def test_a_quick_start_leaves_textuals_patterns_uncompiled_and_its_modules_real():
    program = """
import re, sys
from bugparty_tui.ui.quick_start import import_textual
usual = re.compile
import_textual()
from textual.css.tokenize import expect_root_scope
from rich.table import Table
print(type(expect_root_scope._regex).__name__, re.compile is usual, Table.__module__)
"""
    said = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert said.split() == ["_LazyPattern", "True", "rich.table"]
