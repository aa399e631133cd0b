"""The pictures that a terminal is sent, decoded and compared with the position."""

import asyncio

import pytest

from bugparty_tui import new_game, read_game
from bugparty_tui.draw.canvas import Pick
from tests.support.games import good_key, midway, nearly_finished
from tests.support.wired import until
from tests.terminal.pictures.checking import (
    ALLOWED_DIFFERENCE,
    PROTOCOLS,
    board_difference,
    drawn,
    hands_difference,
    pictured,
    pictured_cells,
)

pytestmark = pytest.mark.slow
both_protocols = pytest.mark.parametrize("protocol", PROTOCOLS)


def assert_shows(terminal, protocol, path):
    session, page, graphics = read_game(path), terminal.app.screen, terminal.graphics
    allowed = ALLOWED_DIFFERENCE[protocol]
    assert board_difference(terminal, graphics, session, page.board.region) <= allowed
    assert hands_difference(terminal, graphics, session, page.hands.region) <= allowed


@pytest.mark.parametrize(("protocol", "game"), [("kitty", "caterpillar"), ("sixel", "ladybug")])
async def test_each_position_is_shown_as_a_game_is_clicked_to_its_end(protocol, game, path):
    session, choices = nearly_finished(game, path, left=4)
    async with pictured(path.parent, [protocol], session) as terminal:
        board = terminal.app.screen.board
        for choice in choices:
            assert_shows(terminal, protocol, path)
            before = session.history.current
            area = [area for area in board.canvas.targets if area.target == Pick(choice)][-1]
            await terminal.click((area.x + area.width // 2, 1 + area.row + area.rows // 2))
            await drawn(terminal)
        assert session.over
        assert_shows(terminal, protocol, path)
        assert board_difference(terminal, terminal.graphics, session, board.region, before) > 60


@pytest.mark.parametrize(("protocol", "text_erases_pixels"), [("kitty", True), ("sixel", False)])
async def test_nothing_lingers_under_a_notice_a_page_or_the_shell(
    protocol, text_erases_pixels, path
):
    session = midway("caterpillar", path, list("ABCD"))
    about = {"text_erases_pixels": text_erases_pixels}
    async with pictured(path.parent, [protocol], session, (40, 20), about=about) as terminal:
        graphics = terminal.graphics
        assert len(pictured_cells(graphics)) > 100
        await terminal.press("s")
        await drawn(terminal)
        assert pictured_cells(graphics) == set()
        await terminal.press("m")
        await drawn(terminal)
        assert_shows(terminal, protocol, path)
        await terminal.reshape(80, 24)
        terminal.app.screen.notice.styles.height = 15  # As a very long one would be.
        hands = terminal.app.screen.hands.region
        await terminal.press("r")
        await drawn(terminal)
        notice = terminal.app.screen.notice.region
        assert notice.overlaps(hands)
        assert not [cell for cell in pictured_cells(graphics) if notice.contains(*cell)]
        await terminal.press("x")
        await drawn(terminal)
        assert_shows(terminal, protocol, path)
        await terminal.press("q")
    assert (pictured_cells(graphics), graphics.images) == (set(), {})


@both_protocols
async def test_only_a_change_is_sent_and_a_page_that_opens_over_a_late_picture_stays_clear(
    protocol, path
):
    async with pictured(path.parent, [protocol], midway("ladybug", path)) as terminal:
        whole = terminal.graphics.sixel_bytes
        await terminal.press("right")
        await drawn(terminal)
        assert protocol == "kitty" or 0 < terminal.graphics.sixel_bytes - whole < whole / 2
        terminal.waiting = 10**6
        await terminal.press("\x0c", "s")
        terminal.waiting = 0
        await drawn(terminal)
        assert (terminal.shows("Animation"), pictured_cells(terminal.graphics)) == (True, set())


async def test_any_size_of_window_and_of_font(path):
    protocol, session = "sixel", midway("ladybug", path)
    async with pictured(path.parent, [protocol], session) as terminal:
        graphics = terminal.graphics
        for size, cell in [((40, 16), (16, 33)), ((40, 16), (7, 13))]:
            graphics.cell = cell
            await terminal.reshape(*size)
            await until(lambda cell=cell: terminal.app.look.cell == cell)
            await drawn(terminal)
            board = terminal.app.screen.board.region
            assert (
                board_difference(terminal, graphics, session, board) <= ALLOWED_DIFFERENCE[protocol]
            )
        await terminal.reshape(30, 10)
        assert (terminal.shows("Please make"), pictured_cells(graphics)) == (True, set())
        graphics.cell = 10, 20
        await terminal.reshape(80, 24)
        await until(lambda: terminal.app.look.cell == (10, 20))
        await drawn(terminal)
        assert_shows(terminal, protocol, path)


async def test_on_a_stalled_link_input_goes_on_and_only_the_last_frame_is_sent(path):
    protocol, session = "sixel", new_game("ladybug", seed=7, path=path)
    async with pictured(path.parent, [protocol], session, animation=True) as terminal:
        terminal.waiting, sixel_bytes = 10**6, terminal.graphics.sixel_bytes
        for actions in range(1, 5):
            await terminal.press(good_key(session))
            assert session.revision == actions
        await terminal.press("x")
        assert terminal.graphics.sixel_bytes == sixel_bytes
        terminal.waiting = 0
        await drawn(terminal)
        assert_shows(terminal, protocol, path)
        caught_up = terminal.graphics.sixel_bytes
        await terminal.press("\x0c")
        await drawn(terminal)
        whole_picture = terminal.graphics.sixel_bytes - caught_up
        assert caught_up - sixel_bytes <= 1.2 * whole_picture  # Patches cost a little more.


async def test_kitty_animates_drawings_that_it_already_has_and_then_is_still(
    path,
):
    protocol, session = "kitty", new_game("ladybug", ["Mia", "Dad"], seed=1, path=path)
    async with pictured(path.parent, [protocol], session, animation=True) as terminal:
        await until(lambda: terminal.driver.pictures.is_idle, timeout=60)
        page, seen, uploads = terminal.app.screen, set(), terminal.graphics.uploads
        await terminal.press("space")
        while page.shown is not page.view:
            seen.add(terminal.graphics.picture().tobytes())
            await asyncio.sleep(0.08)
        await drawn(terminal)
        assert len(seen) > 2
        assert_shows(terminal, protocol, path)
        sent = len(terminal.received)
        await asyncio.sleep(0.3)
        assert len(terminal.received) == sent
        for _ in range(4):
            await terminal.press(good_key(session), "x")
            await drawn(terminal)
        assert terminal.graphics.uploads == uploads


async def test_the_home_and_its_pages_are_illustrated(path):
    midway("caterpillar", path).close()
    async with pictured(path.parent, ["sixel"]) as terminal:
        for keys in ([], ["?"], ["space"], ["m", "2"], ["m", "a"], ["m", "t"]):
            await terminal.press(*keys)
            await drawn(terminal)
            cells = pictured_cells(terminal.graphics)
            assert len(cells) > 60, terminal.text
            assert all(terminal.screen.buffer[y][x].data == " " for x, y in cells)
