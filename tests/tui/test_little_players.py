"""A little player's aids, in the whole app."""

import asyncio

import pytest
from textual.geometry import Offset

from bugparty_tui import Player, computer_choice, new_game
from bugparty_tui.draw.canvas import Pick
from bugparty_tui.draw.shared.pointing import area_of
from bugparty_tui.draw.stage import NOT_POINTING
from bugparty_tui.tui.narrator import Narrator
from bugparty_tui.tui.screens.guide import TAPS, VISITS, Guide
from bugparty_tui.tui.widgets.board import BoardPane
from tests.support.games import GAMES, midway, play_on
from tests.support.wired import ASCII, FULL, until, wired
from tests.terminal.pictures.checking import drawn, pictured

FAMILY = (Player("Mia", 4), Player("Dad", 38))
CHILDREN = (Player("Mia", 4), Player("Ben", 5))
TAUGHT = dict.fromkeys(GAMES, ("mia", "ben"))
A_MOMENT = 0.02


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(Guide, "idle_seconds", A_MOMENT)
    monkeypatch.setattr(Guide, "step_seconds", 0.001)


@pytest.fixture
def pointings(monkeypatch):
    """Everything that the hand does on the board."""
    seen, point = [], BoardPane.point

    def recording(board, pointing):
        if pointing != board.pointing:
            seen.append(pointing)
        point(board, pointing)

    monkeypatch.setattr(BoardPane, "point", recording)
    return seen


def middle_of(terminal, choice):
    board = terminal.app.screen.board
    area = area_of(board.canvas, choice)
    return board.region.offset + Offset(area.x + area.width // 2, area.row + area.rows // 2)


def board_cells(terminal):
    left, top, columns, rows = terminal.app.screen.board.region
    return [row[left : left + columns] for row in terminal.picture()[top : top + rows]]


def changed_near(before, terminal, point):
    x, row = point - terminal.app.screen.board.region.offset
    return before[row][x - 1 : x + 2] != board_cells(terminal)[row][x - 1 : x + 2]


def drawings_in(pane):
    return [item.drawing for inset in pane.canvas.insets for item in inset.drawings]


@pytest.mark.parametrize("game", GAMES)
async def test_a_little_turn_has_no_numerals_and_digits_do_nothing(game, path):
    session = midway(game, path, CHILDREN)
    async with wired(path.parent, session, look=FULL, taught=TAUGHT) as terminal:
        before, screen = session.revision, terminal.text
        left, top, columns, rows = terminal.app.screen.board.region
        board_and_prompt = [line[left:columns] for line in terminal.lines[top : top + rows + 1]]
        assert not any(map(str.isdigit, "".join(board_and_prompt)))
        assert terminal.shows("Click one that glows")
        await terminal.press(*"123456789")
        assert (session.revision, terminal.text) == (before, screen)


async def test_a_grown_up_keeps_digits_and_nothing_moves_between_turns(path):
    session = new_game("caterpillar", FAMILY, seed=7, path=path)
    async with wired(path.parent, session, taught=TAUGHT) as terminal:
        page = terminal.app.screen
        panes = page.board, page.hands, page.story, page.prompt_panel
        regions, lit = [pane.region for pane in panes], page.prompt_panel.canvas.rows
        while page.view.is_little_turn or not page.view.choices:
            await terminal.press("space")
        assert [pane.region for pane in panes] == regions
        assert page.board.size == (56, 21)
        assert page.prompt_panel.canvas.rows != lit
        before = session.revision
        await terminal.press("1")
        assert session.revision == before + 1


@pytest.mark.slow
@pytest.mark.parametrize("size", [(40, 16), (80, 24)], ids=str)
async def test_the_prompt_is_a_picture_that_can_be_clicked(size, path):
    session = new_game("caterpillar", CHILDREN, seed=7, path=path)
    async with pictured(path.parent, ("kitty",), session, size, taught=TAUGHT) as terminal:
        page = terminal.app.screen
        pane = page.prompt_bar if page.is_compact else page.prompt_panel
        shown = {(drawing.name, *drawing.parts) for drawing in drawings_in(pane)}
        assert {("fox", "pleased"), ("asked", "deck")} <= shown
        await terminal.click(pane.region.bottom_right_inclusive)
        await drawn(terminal)
        assert ("space",) in [drawing.parts for drawing in drawings_in(pane)]
        assert not any("badge" in drawing.name for drawing in drawings_in(page.board))
        await terminal.click(pane.region.bottom_right_inclusive)
        hands = [drawing for drawing in drawings_in(page.board) if drawing.name == "pointing"]
        assert (len(hands), session.revision) == (len(session.choices()), 1)


@pytest.mark.slow
async def test_the_idle_hand_visits_each_choice_then_leaves(impatient, pointings, path):
    session = midway("caterpillar", path, CHILDREN)
    before = session.revision
    async with wired(path.parent, session, animation=True, taught=TAUGHT) as terminal:
        await until(lambda: pointings.count(NOT_POINTING) == VISITS)
        taps = [pointing.at[0] for pointing in pointings if pointing.at and pointing.is_tapping]
        assert sorted(taps) == sorted(list(session.choices()) * TAPS * VISITS)
        await terminal.settle()
        sent = len(terminal.received)
        await asyncio.sleep(5 * A_MOMENT)
        assert (len(terminal.received), session.revision) == (sent, before)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "look"), [("ladybug", FULL), ("caterpillar", ASCII)])
async def test_without_animation_a_still_hand_is_on_each_choice(game, look, monkeypatch, path):
    session = midway(game, path, CHILDREN)
    async with wired(path.parent, session, look=look, taught=TAUGHT) as terminal:
        page, bare = terminal.app.screen, board_cells(terminal)
        monkeypatch.setattr(Guide, "idle_seconds", A_MOMENT)
        await terminal.press("x")
        await until(lambda: page.board.pointing.at)
        await terminal.settle()
        for choice in page.view.to_point_at:
            assert changed_near(bare, terminal, middle_of(terminal, choice))
        monkeypatch.setattr(Guide, "idle_seconds", 60)
        await terminal.press("x")
        assert board_cells(terminal) == bare


async def test_the_hand_waits_for_a_covering_page_and_for_the_voice(impatient, monkeypatch, path):
    session = new_game("ladybug", FAMILY, seed=7, path=path)
    async with wired(path.parent, session, taught=TAUGHT) as terminal:
        board = terminal.app.screen.board
        await terminal.press("?")
        await asyncio.sleep(3 * A_MOMENT)
        assert not board.pointing.at
        with monkeypatch.context() as patch:
            patch.setattr(Narrator, "is_speaking", True)
            await terminal.press("m")
            await asyncio.sleep(3 * A_MOMENT)
            assert not board.pointing.at
        await until(lambda: board.pointing.at == (None,))


async def test_no_hand_comes_for_a_grown_up(impatient, pointings, path):
    session = play_on(new_game("ladybug", FAMILY, seed=7, path=path), lambda s: s.position.seat)
    async with wired(path.parent, session, taught=TAUGHT) as terminal:
        await terminal.click((0, 1))
        await asyncio.sleep(3 * A_MOMENT)
        assert not pointings


@pytest.mark.slow
async def test_the_hand_shows_a_hint(path):
    session = midway("caterpillar", path, CHILDREN)
    async with wired(path.parent, session, taught=TAUGHT) as terminal:
        page = terminal.app.screen
        await terminal.press("h")
        await until(lambda: page.board.pointing.at)
        assert page.board.pointing.at == (computer_choice(session, "best"),)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
async def test_every_wrong_click_is_shown_and_said_without_numbers(game, path):
    session = midway(game, path, CHILDREN)
    async with wired(path.parent, session, look=FULL, taught=TAUGHT) as terminal:
        page, bare, before = terminal.app.screen, board_cells(terminal), session.revision
        cells = {page.board.canvas.hit(x, row): (x, row) for x in range(56) for row in range(21)}
        wrong = [pick for pick in cells if not pick or pick.choice not in session.choices()]
        assert None in wrong
        for pick in [None, *[pick for pick in wrong if pick][:4]]:
            point = page.board.region.offset + cells[pick]
            await terminal.click(point)
            assert page.board.pointing.not_that == cells[pick]
            assert page.board.pointing.at == page.view.to_point_at
            assert changed_near(bare, terminal, Offset(max(1, point.x), point.y))
            assert page.notice.words
            assert "number" not in str(page.notice.words)
        assert session.revision == before


async def test_a_lesson_stays_while_a_computer_plays(quick_computers, path):
    players = [Player("Mia", 4), Player("Robot", computer="random")]
    session = new_game("ladybug", players, seed=7, path=path, ant_chance="99%")
    async with wired(path.parent, session) as terminal:
        await terminal.press("space")
        await terminal.app.screen.viewer.settled()
        await terminal.settle()
        assert session.position.turn == 3
        assert terminal.shows("before the ants reach the cake")


@pytest.mark.slow
async def test_a_first_game_teaches_itself_and_is_finished(path):
    session = new_game("caterpillar", CHILDREN, seed=7, path=path, board="little")
    async with wired(path.parent, session) as terminal:
        page, settings = terminal.app.screen, terminal.app.settings
        assert page.board.pointing.at == (None,)
        assert terminal.shows(str(page.view.guidance.lesson))
        while not session.over:
            assert not settings.current.taught
            assert bool(page.board.pointing.at) == page.view.guidance.is_new
            before, choice = session.revision, computer_choice(session, "casual")
            if before % 2:
                await terminal.press("space")
            else:
                x, y = middle_of(terminal, choice)
                assert page.board.canvas.hit(x, y - 1) == Pick(choice)
                await terminal.send(f"\x1b[<{before % 3};{x + 1};{y + 1}M".encode())
            assert session.revision == before + 1
        assert settings.current.taught == {"caterpillar": ("mia", "ben")}
        assert page.prompt_panel.display  # To let everyone finish.
