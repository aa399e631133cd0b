"""The child lock: what it guards, how an adult passes it, and that mashing does not."""

import asyncio
import os
import random
import string
from collections import Counter

import pytest
from textual.screen import Screen

from bugparty_tui import Player, check_save, new_game, open_game
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.settings import Settings, SettingsFile
from bugparty_tui.table import child_lock
from bugparty_tui.terminal.driver import LinkDriver
from bugparty_tui.terminal.internals import paint_now
from bugparty_tui.terminal.link import TerminalLink
from bugparty_tui.tui import gate
from bugparty_tui.tui.gate import GateScreen
from bugparty_tui.tui.local import local_app
from bugparty_tui.tui.screens.help import HelpPage
from bugparty_tui.tui.screens.language import LanguagePage
from bugparty_tui.tui.screens.table import TablePage
from bugparty_tui.tui.widgets.drawn import Drawn
from tests.support.emulator import KEY_BYTES, click_bytes
from tests.support.games import GAMES, finished, midway
from tests.support.tables import digits_in
from tests.support.wired import ASCII, until, wired

pytestmark = pytest.mark.slow

FAMILY = (Player("Mia", age=4), Player("Dad", age=38))
GROWN_UPS = (Player("Mum", age=40), Player("Dad", age=38))


def code_on(terminal):
    return [str(digit) for digit in digits_in(terminal.text)]


def at_table(saves, players=FAMILY, **options):
    return wired(saves, midway("ladybug", saves / "game.jsonl", players), **options)


async def test_leaving_the_board_takes_the_code_on_any_layout(saves):
    number_row = "&é\"'(-è_ç"
    async with at_table(saves) as terminal:
        for key in "tjs":
            await terminal.press("x", key)
            assert terminal.page == "GateScreen"
        code = code_on(terminal)
        await terminal.press(*(number_row[int(digit) - 1] for digit in code[:-1]))
        assert (terminal.page, len(code)) == ("GateScreen", 4)
        await terminal.press(code[-1])
        assert terminal.page == "SettingsPage"


async def test_an_adult_quits_by_mouse_alone_in_the_smallest_window(saves):
    async with at_table(saves, size=(40, 16), look=ASCII) as terminal:
        await terminal.click("Quit")
        for digit in code_on(terminal):
            assert not terminal.is_over
            await terminal.click(f"(?<=\\[  ){digit}")
        assert terminal.is_over


async def test_anything_else_but_ctrl_c_goes_back_to_the_game_and_does_nothing_there(
    saves, monkeypatch, clock
):
    async with at_table(saves) as terminal:
        table = terminal.app.screen
        revision = table.view.revision
        for slip in (b" ", b"q", b"u", click_bytes(3, 22)):
            await terminal.press("q")
            await terminal.press(code_on(terminal)[0])
            await terminal.send(slip)
            assert (terminal.app.screen, table.view.revision) == (table, revision)
        monkeypatch.setattr(gate, "SECONDS_A_DIGIT", 0.3)
        await terminal.press("q")
        await until(lambda: terminal.app.screen is table)
        clock.now += 10
        await terminal.press("u")
        assert table.view.take_backs == 1
        await terminal.press("s")
        assert terminal.page == "GateScreen"
        await terminal.press("ctrl+c")
        await until(lambda: terminal.is_over)


async def test_only_ctrl_c_quits_on_the_pages_above_and_in_a_tiny_window(saves):
    async with at_table(saves) as terminal:
        await terminal.press("?", "q")
        assert terminal.page == "GateScreen"
        await terminal.press("x", "m")
        assert terminal.page == "TablePage"
        await terminal.reshape(12, 5)
        await terminal.press("q")
        await terminal.reshape(80, 24)
        assert not terminal.is_over
        await terminal.reshape(12, 5)
        await terminal.press("ctrl+c")
        await until(lambda: terminal.is_over)


async def test_a_held_u_undoes_one_move(saves, clock):
    async with at_table(saves) as terminal:
        for gap in [1, 0.5] + [0.03] * 10:
            clock.now += gap
            await terminal.send(b"u", after=gap)
        assert (terminal.page, terminal.app.screen.view.take_backs) == ("TablePage", 1)


async def test_a_lone_u_among_slaps_of_the_hand_undoes_nothing(saves, clock):
    async with at_table(saves) as terminal:
        for keys in (b"dfg", b"vbn", b"u"):
            await terminal.send(keys)
        assert terminal.app.screen.view.take_backs == 0 and terminal.shows("Hands off")


async def test_a_child_gets_help_and_finds_the_way_back(saves, monkeypatch, clock):
    async with at_table(saves) as terminal:
        for keys, idle_seconds in (["x"], 60), (["space"] * 12, 60), ([], 0.5):
            monkeypatch.setattr(HelpPage, "closes_after_idle", idle_seconds)
            clock.now += 10
            await terminal.press("?")
            assert terminal.page == "HelpPage"
            for key in keys:
                if terminal.page == "HelpPage":
                    await terminal.press(key)
            await until(lambda: terminal.page == "TablePage")


async def test_no_key_hurries_or_covers_an_ending_and_then_a_child_plays_again(saves, clock):
    session = finished("ladybug", saves / "game.jsonl", FAMILY)
    last = session.undo()
    async with wired(saves, session, animation=True) as terminal:
        table = terminal.app.screen
        table.viewer.table.ending_seconds = 3600
        await table.viewer.table.play(last.choice, session.revision)
        await terminal.press(*"aqul?")
        assert terminal.app.screen is table and table.is_animating and session.over
    async with wired(saves, open_game(session.path)) as terminal:
        await terminal.press("a")
        await terminal.is_at_turn(1)
        assert terminal.app.at_home.last_save != session.path


async def test_an_adult_switches_the_lock_off_for_a_game_or_for_good(saves):
    async with at_table(saves) as terminal:
        await terminal.press("k")
        await terminal.press(*code_on(terminal), "s")
        for code_to_give in (lambda: ["x"], lambda: code_on(terminal)):
            assert terminal.app.screen.query_one("#child_lock").value
            await terminal.click("Child lock")
            await terminal.press(*code_to_give())
        await terminal.press("escape", "k", "q")
        assert terminal.is_over and not terminal.app.settings.current.child_lock


async def test_deleting_a_little_players_save_takes_the_code(saves, path):
    midway("ladybug", path, FAMILY).close()
    async with wired(saves) as terminal:
        await terminal.press("d")
        assert path.exists()
        await terminal.press(*code_on(terminal))
        await terminal.sees("game is now among the deleted")
        assert not path.exists()


# Mashing

MASHES = int(os.environ.get("MASHES", 600))
WINDOW, TINY_WINDOW = (40, 20), (12, 5)
KEYS = [
    *(key.encode() for key in string.ascii_lowercase + string.digits + "QMS?-=[];',./`\\йé"),
    *(sent.encode() for name, sent in KEY_BYTES.items() if name != "ctrl+c"),
    *(bytes([control]) for control in range(32) if control != ord(KEY_BYTES["ctrl+c"])),
    *(b"\x1bOP", b"\x1b[3~", b"\x1bq"),  # F1, Delete and alt+q.
    *[b" "] * 10,  # It is the largest key.
]
MOUSE = b"\x1b[<"
IN_THE_GAME = TablePage, GateScreen, LanguagePage
GAPS = [1, 1, 1, 1, 1, 0.2, 0.2, 0.05, 0.001]
"""Seconds between presses. Most are slow enough not to be thrown away as a palm's."""


class Unwatched(TerminalLink):
    """A terminal whose output nobody reads, and whose clock moves only when told to."""

    escape_delay = resize_delay = 0.0
    window, clock, driver = WINDOW, 0.0, None

    def open(self, receiver):
        self.driver = receiver

    def now(self):
        return self.clock

    def size(self):
        return self.window

    def write(self, text):
        pass

    def backlog(self):
        return 0


def mash(pick):
    if pick.random() < 0.75:
        return pick.choice(KEYS)
    button = pick.choice([0, 0, 0, 1, 2, 64, 65])
    x, y = (pick.randint(1, length) for length in WINDOW)
    return f"\x1b[<{button};{x};{y}M\x1b[<{button};{x};{y}m".encode()


async def mashed(game, players, saves, settings, clock):
    """How many mashes each kind of page was on top after, until one was not the game's."""
    pick, terminal, pages = random.Random(game), Unwatched(), Counter()
    session = new_game(game, players, seed=7, path=saves / "game.jsonl")
    app = local_app(Folder(saves), settings, ASCII, session, terminal)
    child_lock.CODES.seed(game)
    running = asyncio.create_task(app.run_async())
    await until(lambda: app.screen_stack and isinstance(app.screen, TablePage))
    table, driver = app.screen, terminal.driver
    for number in range(MASHES):
        if number % 1000 in (400, 500):
            terminal.window = TINY_WINDOW if terminal.window == WINDOW else WINDOW
            driver.resized()
        clock.now = terminal.clock = terminal.clock + pick.choice(GAPS)
        sent = mash(pick)
        if sent.startswith(MOUSE):
            paint_now(app.screen)
            assert table.key_bar.canvas  # Painting it finds where its keys are.
        driver.feed(sent)
        # The waits for the rest of a sequence or a rush are cut short, so that runs are alike.
        driver._give_up_waiting()
        driver._deliver(driver._policy.release())
        await asyncio.wait([driver._delivery._task or asyncio.create_task(asyncio.sleep(0))])
        if app.return_code is not None or running.done():
            pages["quit"] += 1
            break
        pages[type(app.screen).__name__] += 1
        if app.screen_stack[1] is not table or not isinstance(app.screen, IN_THE_GAME):
            break
    app.call_later(app.exit)
    await running
    assert app.failure is None
    return pages, session


@pytest.fixture
def lazy_screen(monkeypatch):
    """To save time, a page is laid out and painted only when a click needs it."""
    monkeypatch.setattr(Screen, "_compositor_refresh", lambda screen: None)
    monkeypatch.setattr(LinkDriver, "_send", lambda driver: None)
    monkeypatch.setattr(Drawn, "redraw", lambda widget: setattr(widget, "_painting", None))
    for module in ("tui.screens.base_page", "terminal.delivery"):
        monkeypatch.setattr(f"bugparty_tui.{module}.paint_now", lambda screen: False)
    monkeypatch.setattr("textual.screen.UPDATE_PERIOD", 3600)


@pytest.fixture
def settings(tmp_path, lazy_screen):
    """It is not Mia's first game, since finishing that would be noted in the file."""
    file = SettingsFile(tmp_path / "settings.json")
    file.store(Settings(animation=False, taught=dict.fromkeys(GAMES, ("mia",))))
    return file


async def test_mashing_never_leaves_the_game_or_changes_a_setting(saves, settings, tmp_path, clock):
    before = settings.current, (tmp_path / "settings.json").read_bytes()
    pages, session = await mashed("ladybug", FAMILY, saves, settings, clock)
    assert set(pages) == {"TablePage", "GateScreen", "LanguagePage"}
    assert pages["GateScreen"] > 25 and session.revision > 8, "the mashing had no effect"
    assert session.take_backs == 0
    assert pages.total() == MASHES
    assert list(saves.glob("*.jsonl")) == [session.path]
    check_save(session.path)
    assert (settings.current, (tmp_path / "settings.json").read_bytes()) == before


async def test_without_the_lock_the_same_mashing_soon_leaves(saves, settings, clock):
    pages, _session = await mashed("ladybug", GROWN_UPS, saves, settings, clock)
    assert pages.total() < 100
    assert set(pages) - {"TablePage", "GateScreen", "LanguagePage"}
