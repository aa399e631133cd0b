"""A game gets every front end from its own folder and one entry in the registry."""

import json
import sys

import pytest

from bugparty_tui import new_game, read_game
from bugparty_tui.album.store import AlbumStore, record_keepsakes
from bugparty_tui.draw.canvas import Pick
from bugparty_tui.draw.look import Look
from bugparty_tui.engine.seating import Player
from bugparty_tui.games import GAME_TYPES
from bugparty_tui.storage.folder import Folder
from bugparty_tui.storage.settings import Settings
from tests.games import coin_race
from tests.support.albums import party
from tests.support.games import midway, nearly_finished, play_on
from tests.support.homes import linked_home
from tests.support.in_process import bugparty_here
from tests.support.processes import ROOT, Terminal
from tests.support.wired import until, wired
from tests.terminal.pictures.checking import (
    ALLOWED_DIFFERENCE,
    PROTOCOLS,
    board_difference,
    drawn,
    pictured,
)
from tests.web.clients import Tablet
from tests.web.test_conversation import table

WITH_A_CHILD = [Player("Mia", age=4), Player("Dad")]
PROGRAM = [
    sys.executable,
    "-c",
    "from bugparty_tui.games import GAME_TYPES; from tests.games import coin_race; "
    "GAME_TYPES['coins'] = coin_race.GAME_TYPE; from bugparty_tui.cli import main; main()",
]


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setitem(GAME_TYPES, "coins", coin_race.GAME_TYPE)


async def click_on(terminal, choice):
    board = terminal.app.screen.board
    area = next(area for area in board.canvas.targets if area.target == Pick(choice))
    x, y = board.region.offset
    await terminal.click((x + area.x + area.width // 2, y + area.row + area.rows // 2))


def has_orange(terminal):
    """Only the coin is that colour."""
    cells = (cell for row in terminal.screen.buffer.values() for cell in row.values())
    return any("ff9019" in (cell.fg, cell.bg) for cell in cells)


@pytest.mark.parametrize(
    ("look", "shows_coin"),
    [(Look(16), lambda terminal: terminal.shows("$$$")), (Look(), has_orange)],
    ids=["outlines", "cells"],
)
async def test_it_is_clicked_to_its_end_in_characters(path, look, shows_coin):
    session, choices = nearly_finished("coins", path, 3, WITH_A_CHILD)
    async with wired(path.parent, session, look=look) as terminal:
        for choice in choices:
            await until(lambda: shows_coin(terminal))
            await click_on(terminal, choice)
        assert read_game(path).over and terminal.shows("is home!")


@pytest.mark.slow
@pytest.mark.parametrize("protocol", PROTOCOLS)
async def test_it_is_clicked_to_its_end_in_pictures(path, protocol):
    session, choices = nearly_finished("coins", path, left=2)
    async with pictured(path.parent, [protocol], session, animation=True) as terminal:
        region = terminal.app.screen.board.region
        for choice in choices:
            await click_on(terminal, choice)
            await until(
                lambda: (
                    board_difference(terminal, terminal.graphics, session, region)
                    <= ALLOWED_DIFFERENCE[protocol]
                ),
                step=0.3,
            )
            await drawn(terminal)
        assert read_game(path).over


async def test_it_has_hints_help_and_a_timeline_without_an_adviser_or_lessons(path):
    async with wired(path.parent, midway("coins", path, turn=3), meter=True) as terminal:
        await terminal.press("h")
        assert terminal.shows("This game has no hints.")
        await terminal.press("t")
        assert type(terminal.app.screen).__name__ == "TimelinePage"
        await terminal.press("escape", "?")
        assert terminal.shows("On heads, step two")


async def test_it_is_played_to_its_end_on_the_page(saves):
    async with table(saves, "coins", WITH_A_CHILD, pages=2) as (viewer, *pages):
        for seat, page in enumerate(pages):
            await page.send("takeseat", seat=seat)
        session = viewer.table.session
        while not session.over:
            page = pages[session.position.seat]
            shown = page.last("table")
            offered = [target["choice"] for target in shown["targets"]]
            assert offered == list(session.choices())
            await page.send("play", choice=offered[0], revision=shown["revision"])
        assert (await page.keyframes())["keyframes"]
        assert "is home!" in page.last("table")["prompt"]["text"]


async def test_a_tablet_has_its_saved_game_and_starts_another(saves, path):
    midway("coins", path, turn=3).close()
    async with linked_home(saves, *WITH_A_CHILD) as home:
        tablet = await Tablet.at(home.family_link.url)
        (saved,), box = tablet.menu["tiles"], tablet.menu["others"][2]
        assert saved["picture"]["pieces"] and box["picture"]["pieces"]
        await tablet.pick(box)
        await tablet.pick(tablet.menu["buttons"][0])
        await tablet.socket.close()
    assert tablet.latest["table"]["game"] == "coins"


def test_it_adds_nothing_to_the_album_and_hides_nothing(saves, path):
    party(saves / "party.jsonl")
    with new_game("coins", path=path) as session:
        record_keepsakes(session, Folder(saves))
        play_on(session)
    store = AlbumStore(Folder(saves), Settings())
    assert [str(page.caption) for page in store.read()] == ["A party with Mia and Dad"]
    assert store.problem is None


@pytest.mark.slow
def test_it_is_saved_undone_resumed_and_played_in_plain():
    def run(*arguments, typed=""):
        return bugparty_here(*arguments, typed=typed).stdout

    assert "Took back: Player 1 tossed" in run("play", "coins", "--plain", typed="\nu\n")
    home = run("--plain")
    assert "coins-1" in home and "Coin Race" in home
    played = run("resume", "--plain", typed="r\n" + "\n1\n" * 200)
    assert "Put back: Player 1 tossed" in played
    assert "is home!" in played
    exported = json.loads(run("export", "coins-1"))
    assert (exported["game"], exported["status"], exported["take_backs"]) == ("coins", "over", 1)


@pytest.mark.slow
def test_the_home_screen_has_its_saved_game_and_its_box(saves):
    midway("coins", saves / "ours.jsonl", turn=3).close()
    with Terminal("--pictures", "outlines", command=PROGRAM, cwd=ROOT) as terminal:
        for part in "ours", "|>", "3 Coins", "$$$", "Album":
            terminal.sees(part)
        terminal.press("3")
        terminal.sees("Coin Race")
        terminal.press("enter")
        terminal.sees("to toss")
