"""Drawing that is done beforehand, in slices or once for several guests. It must not show."""

import asyncio
from contextlib import AsyncExitStack
from functools import partial

import pytest

from bugparty_tui import new_game
from bugparty_tui.draw.cells import fitting
from bugparty_tui.draw.cells.flat import FLATS
from bugparty_tui.draw.look import Look
from bugparty_tui.engine.languages import find_language
from bugparty_tui.table.actions import Play
from bugparty_tui.tui.app import BugParty
from bugparty_tui.tui.idle_fitting import IdleFitter
from bugparty_tui.tui.screens.table import TablePage
from bugparty_tui.tui.widgets import drawn
from tests.support.lobbies import open_lobby, playing
from tests.support.wired import FULL, Wired, running, settings_with, until, wired


def seated(viewer):
    terminal = Wired((80, 24))
    app = BugParty(partial(TablePage, viewer), settings_with(), FULL, link=terminal)
    return running(app, terminal)


@pytest.mark.slow
async def test_another_table_is_served_between_the_slices_of_a_whole_board(saves, monkeypatch):
    lobby = open_lobby(saves)
    cold, ann, _ = await playing(lobby, "caterpillar")
    other, mover, _ = await playing(lobby)
    async with seated(cold.viewers[ann]) as terminal:
        whole, board, viewer = terminal.picture(), terminal.app.screen.board, other.viewers[mover]
        made, flat_of, moved = [], fitting.flat_of, asyncio.Event()

        def counted(*key):
            if key not in FLATS:
                made.append(key)
            return flat_of(*key)

        async def go_on_after_the_move(go_on=board._go_on_painting):
            await moved.wait()
            await go_on()

        monkeypatch.setattr(fitting, "flat_of", counted)
        monkeypatch.setattr(drawn, "SLICE_SECONDS", 0)  # One drawing to a slice.
        monkeypatch.setattr(board, "_go_on_painting", go_on_after_the_move)
        FLATS.clear()
        drawn._latest.clear()
        board._painting = None
        board.redraw()
        await viewer.act(Play(None, viewer.view.revision))
        made_by_then = len(made)
        assert other.table.session.revision == 1
        moved.set()
        await terminal.settle()
        assert made_by_then <= 1 < len(made)
        assert terminal.picture() == whole
    await lobby.close()


async def test_the_cards_are_ready_before_one_is_drawn(path, monkeypatch, no_idle_fitting):
    monkeypatch.setattr(IdleFitter, "order", no_idle_fitting)
    FLATS.clear()
    session = new_game("caterpillar", ["A", "B"], seed=7, path=path)
    async with wired(path.parent, session, look=FULL) as terminal:
        board = terminal.app.screen.board
        first_card = next(iter(board.to_preload(board.canvas.blank(*board.size))))
        await until(lambda: any(key[0] == first_card.drawing for key in FLATS))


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
