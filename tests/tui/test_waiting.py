"""Slow work, and keys that arrive in the middle of it."""

import threading

import pytest

from bugparty_tui.table import table, timeline
from tests.support.games import finished, midway, play_on
from tests.support.wired import Wired, wired


@pytest.fixture
def solver(monkeypatch):
    """Work in a table's threads waits, if it is the solver's or a review, until this is set."""
    may_finish, in_thread = threading.Event(), table.in_thread

    def held_up(work):
        is_slow = getattr(work, "func", work).__name__ in ("odds", "review")
        return in_thread(lambda: may_finish.wait(20) and work()) if is_slow else in_thread(work)

    monkeypatch.setattr(table, "in_thread", held_up)
    monkeypatch.setattr(timeline, "in_thread", held_up)
    monkeypatch.setattr(Wired, "waits_for_workers", False)
    yield may_finish
    may_finish.set()


async def test_a_slow_hint_shows_a_sign_of_thinking_and_keys_still_work(solver, path):
    async with wired(path.parent, midway("caterpillar", path)) as terminal:
        await terminal.press("h")
        assert terminal.shows("Thinking…")
        await terminal.press("right")
        assert (terminal.shows("►2"), terminal.shows("Thinking…")) == (True, True)
        await terminal.press("ctrl+c")
        assert terminal.is_over


async def test_a_hint_for_a_position_that_has_gone_is_never_shown(solver, path):
    async with wired(path.parent, midway("caterpillar", path)) as terminal:
        await terminal.press("h", "space")
        moved_on = terminal.text
        assert not terminal.shows("Thinking…")
        solver.set()
        await terminal.app.screen.viewer.table.solve()
        await terminal.settle()
        assert terminal.text == moved_on


@pytest.mark.parametrize("key", ["up", "down"])
async def test_the_other_line_is_shown_while_the_first_is_being_reviewed(key, solver, path):
    session = finished("ladybug", path)
    first_length = session.history.cursor
    session.jump(0)
    play_on(session, seed=1)
    assert session.history.cursor != first_length
    async with wired(path.parent, session, meter=True) as terminal:
        await terminal.press("t", key)
        solver.set()
        await terminal.sees("Luckiest")
        assert terminal.shows(f"move {first_length} of {first_length} · line 1 of 2")
