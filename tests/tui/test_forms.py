"""What the forms remember, where the cursor rests, and the smallest windows."""

from typing import ClassVar

import pytest
from textual.screen import Screen
from textual.widgets import Button, Input, OptionList, Static

from bugparty_tui import Player
from bugparty_tui.engine.words import say, verbatim
from bugparty_tui.storage.settings import SettingsFile
from bugparty_tui.tui.app import BugParty
from bugparty_tui.tui.screens.form_page import FormPage
from bugparty_tui.tui.widgets.bars import Title
from bugparty_tui.tui.widgets.controls import ActionButton, Row
from tests.support.games import GAMES, MOST_PLAYERS, midway, played_at
from tests.support.wired import ASCII, FULL, Wired, running, settings_with, wired

COLOURS = ("blue", "green", "yellow", "red", None, None)
SIX = tuple(Player(name, 30, colour) for name, colour in zip("ABCDEF", COLOURS, strict=True))


def under_cursor(terminal):
    cursor = terminal.screen.cursor
    return "".join(cell.data for cell in terminal.cells()[cursor.y][cursor.x :])


@pytest.mark.slow
async def test_the_cursor_rests_on_the_focused_control(saves):
    for age, name in enumerate(["first", "second"]):
        midway("ladybug", saves / f"{name}.jsonl").close()
        played_at(saves / f"{name}.jsonl", 1e9 - age)
    steps = [
        (["x"], "►first"),
        (["s", "down"], "[ ] Colour-blind"),
        (["m", "2"], "►Start"),
        (["down"], "►1 Player 1"),
        (["right"], "►2 Player 2"),
        (["down", "down"], "standard"),
        (["enter", "down", "m"], "standard"),  # Going back closes only the list.
        (["enter", "down", "escape"], "standard"),
        (["enter", "down", "backspace"], "standard"),
        (["enter", "down"], "little"),
        (["enter", "m", "right"], "►second"),
        (["e", "end", "left", "left"], "nd"),
    ]
    async with wired(saves, look=FULL) as terminal:
        for keys, words in steps:
            await terminal.press(*keys)
            assert under_cursor(terminal).lstrip().startswith(words), terminal.text
            assert terminal.screen.cursor.hidden == (words != "nd")


@pytest.mark.parametrize("game", GAMES)
async def test_the_cursor_rests_on_the_highlighted_choice(game, path):
    session = midway(game, path)
    async with wired(path.parent, session) as terminal:
        for number in session.game.numbered(session.position):
            assert under_cursor(terminal).startswith(str(number))
            await terminal.press("right")
        await terminal.press("u")
        assert "press Space" in under_cursor(terminal)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("keys", "size", "look"),
    [("2", (40, 16), FULL), ("2 down e", (40, 16), ASCII), ("s", (40, 16), FULL)],
)
async def test_every_control_of_every_form_can_be_seen(keys, size, look, path):
    midway("ladybug", path, MOST_PLAYERS["ladybug"]).close()
    async with wired(path.parent, size=size, look=look, family=SIX) as terminal:
        await terminal.press(*keys.split())
        page = terminal.app.screen

        def is_in_sight(control):
            corners = control.region.offset, control.region.bottom_right_inclusive
            found = [page.get_widget_at(*corner)[0] for corner in corners]
            return all(control in widget.ancestors_with_self for widget in found)

        assert len(page.focus_chain) >= 3
        for _ in page.focus_chain:
            await terminal.press("tab")
            assert is_in_sight(page.focused), terminal.text
            if page.focused.query(OptionList):
                await terminal.press("enter")
                assert is_in_sight(page.focused), terminal.text
                await terminal.press("enter")


class TallPage(FormPage):
    def titles(self):
        return [Title(say("Settings"))]

    def rows(self):
        return (Row(ActionButton(verbatim(f"Row {number}."), "back")) for number in range(16))


async def test_a_form_that_is_too_tall_for_its_window_scrolls_to_the_focus():
    terminal = Wired((40, 16))
    async with running(BugParty(TallPage, settings_with(), ASCII, link=terminal), terminal):
        for key, focused, hidden in ("up", "Row 15.", "Row 0."), ("down", "Row 0.", "Row 15."):
            await terminal.press(key)
            await terminal.sees(focused)
            assert not terminal.shows(hidden)


@pytest.mark.slow
async def test_every_screen_can_be_left_without_escape(saves):
    async with wired(saves) as terminal:
        for screen in "1 Ladybug", "Album", "Finished", "Help", "Settings":
            await terminal.click(screen)
            assert not terminal.shows("Bug Party")
            await terminal.press("backspace")
            assert terminal.shows("Bug Party")


@pytest.mark.slow
async def test_settings_apply_at_once_and_are_remembered(saves, tmp_path):
    async with wired(saves, look=FULL, file=SettingsFile(tmp_path / "s.json")) as terminal:
        await terminal.press("s")
        await terminal.click("Glyphs")
        await terminal.click("Glyphs: sextants")
        assert terminal.app.look.glyphs == "sextants"
        await terminal.click("Pictures")
        await terminal.click("ASCII only")
        await terminal.press("m")
        assert terminal.text.isascii()
    async with wired(saves, look=FULL, file=SettingsFile(tmp_path / "s.json")) as terminal:
        assert terminal.received.isascii()


class StockPage(Screen):
    """As a Textual developer would first write it."""

    BINDINGS: ClassVar = [("x", "fire", "Fire")]

    def compose(self):
        yield from (Static(id="news"), Button("Stock button"), Input())

    def action_fire(self):
        self.query_one("#news").update("The binding fired")

    def on_button_pressed(self):
        self.query_one("#news").update("The button was pressed")


async def test_a_stock_widget_is_seen_and_its_bindings_fire():
    terminal = Wired((80, 24))
    async with running(BugParty(StockPage, settings_with(), FULL, link=terminal), terminal):
        await terminal.press("x")
        await terminal.sees("The binding fired")
        await terminal.click("Stock button")
        await terminal.sees("The button was pressed")
        await terminal.press("tab", *"quiz")
        await terminal.sees("quiz")
