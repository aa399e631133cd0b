"""The work that is skipped or shared to save time must not change what anybody sees."""

from contextlib import AsyncExitStack

import pytest

from bugparty_tui import new_game
from bugparty_tui.draw.look import Look
from bugparty_tui.engine.languages import find_language
from tests.support.games import good_key
from tests.support.wired import until, wired
from tests.terminal.pictures.checking import drawn, pictured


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
