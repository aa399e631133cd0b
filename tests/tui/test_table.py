"""Playing at the table, by keys and by clicks."""

import asyncio
import re

import pytest
from textual.geometry import Offset

from bugparty_tui import Player, new_game, open_game, read_game
from bugparty_tui.draw.canvas import Pick
from bugparty_tui.games import GAME_TYPES
from bugparty_tui.session.computer_players import advise, adviser_for
from bugparty_tui.table.actions import Play, Undo
from bugparty_tui.table.state import News
from bugparty_tui.table.table import Table
from bugparty_tui.tui.animation import Animation
from tests.support.emulator import click_bytes
from tests.support.games import (
    GAMES,
    MOST_PLAYERS,
    choosing,
    finished,
    good_key,
    midway,
    nearly_finished,
    play_on,
    state,
)
from tests.support.homes import sit_at_home
from tests.support.processes import bugparty
from tests.support.wired import ASCII, FULL, until, wired


def spinner_or_deck(board):
    area = next(area for area in board.canvas.targets if area.target == Pick(None))
    return board.region.offset + Offset(area.x + area.width // 2, area.row + area.rows // 2)


def badge_of(terminal, number, choice):
    """Where a choice's number stands out on the board."""
    board, rows = terminal.app.screen.board, terminal.cells()
    for area in reversed(board.canvas.targets):
        is_its_key = area.target == Pick(choice) and area.rows <= 3
        for row in range(area.row, area.row + area.rows) if is_its_key else ():
            x, y = board.region.x + area.x, board.region.y + row
            text = "".join(cell.data or " " for cell in rows[y][x : x + area.width])
            if match := re.search(rf"(?<!\d){number}(?!\d)", text):
                return x + match.start(), y
    raise AssertionError(f"choice {number} is not visible:\n{terminal.text}")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "size", "look"),
    [
        ("ladybug", (40, 16), ASCII),
        ("ladybug", (80, 24), FULL),
        ("caterpillar", (46, 18), FULL),
        ("caterpillar", (120, 36), ASCII),
    ],
)
async def test_a_game_is_clicked_to_its_end_on_the_numbers_in_sight(game, size, look, path):
    session, choices = nearly_finished(game, path, 5, MOST_PLAYERS[game])
    async with wired(path.parent, session, size, look) as terminal:
        board = terminal.app.screen.board
        for choice in choices:
            numbered = session.game.numbered(session.position)
            places = {one: badge_of(terminal, number, one) for number, one in numbered.items()}
            if size[0] >= 80 and look.unicode:
                assert all(player.name[:4] in terminal.text for player in session.players)
            assert terminal.shows("ress ") or terminal.shows("arrows")
            await terminal.click(places[choice] if numbered else spinner_or_deck(board))
            assert session.history.current.choice == choice
        assert session.over
        if look.unicode:
            result = session.wording.result(session.position)
            assert terminal.shows(str(result))
        else:
            assert terminal.received.isascii()


async def test_undo_undo_and_a_move_in_one_write_equal_slow_typing(saves):
    outcomes = []
    for name in ("slow", "fast"):
        session = midway("ladybug", saves / f"{name}.jsonl")
        model = read_game(session.path)
        model.undo()
        model.undo()
        move = good_key(model).replace("space", " ")
        async with wired(saves, session) as terminal:
            await (
                terminal.press("u", "u", move)
                if name == "slow"
                else terminal.send(f"uu{move}".encode())
            )
            assert session.revision == model.revision + 1
            outcomes.append((state(session), terminal.text))
    assert outcomes[0] == outcomes[1]


async def test_undo_past_the_start_and_redo_everything(path):
    midway("ladybug", path, turn=3).close()
    session = open_game(path)
    position, actions = session.position, session.history.cursor
    async with wired(path.parent, session, look=FULL) as terminal:
        await terminal.press("u")
        assert terminal.shows("Took back: ")
        assert any(cell.strikethrough for row in terminal.cells() for cell in row)
        await terminal.send(b"u" * (actions + 4))
        assert terminal.shows("There is nothing to take back.")
        assert (session.history.cursor, session.take_backs) == (0, actions)
        await terminal.send(b"R" * (actions + 5))
    assert session.position == read_game(path).position == position


@pytest.mark.slow
async def test_pages_are_closed_by_every_route_and_keys_in_a_backlog_cross_them_in_order(path):
    session = new_game("ladybug", path=path)
    async with wired(path.parent, session) as terminal:
        table = terminal.text
        for opener, closer in ("?", "escape"), ("t", None), ("s", "s"):
            await terminal.press(opener)
            assert terminal.text != table
            await (terminal.press(closer) if closer else terminal.click("m (Back|Close)"))
            assert terminal.text == table
        for key in b"?mtm ":  # Too far apart for a palm, and sent before any has been acted on.
            terminal.send_now(bytes([key]), after=0.05)
        await terminal.settle()
        assert session.revision == 1


async def test_a_wrong_pick_gets_a_kind_reason(path):
    session = play_on(
        new_game("ladybug", seed=7, path=path),
        lambda s: s.position.flyer and s.position.has_traded,
    )
    worn = session.position.wears(session.position.flyer)[-1]
    async with wired(path.parent, session) as terminal:
        before = session.revision
        await terminal.press(str(worn))
        assert (terminal.shows("already has a"), session.revision) == (True, before)


@pytest.mark.parametrize("game", GAMES)
async def test_arrows_move_the_highlight_and_space_takes_it(game, path):
    session = midway(game, path)
    numbered = list(session.game.numbered(session.position).items())
    async with wired(path.parent, session) as terminal:
        await terminal.press("right", "tab", "left")
        assert f"►{numbered[1][0]}◄" in terminal.text
        await terminal.press("space")
        assert session.history.current.choice == numbered[1][1]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "size"), [("ladybug", (40, 16)), ("caterpillar", (46, 18))])
async def test_a_hint_marks_the_best_choice_and_its_whole_reason_is_shown(game, size, path):
    session = midway(game, path, MOST_PLAYERS[game])
    async with wired(path.parent, session, size, FULL) as terminal:
        for _ in range(3):
            key = good_key(session)
            advice = advise(session.position, session.wording, adviser_for(session))
            await terminal.press("h")
            await terminal.sees(str(advice.reason))
            assert len(str(advice.reason).split()) > 3
            assert key == "space" or f"{key}*" in terminal.text
            await terminal.press("space")


async def test_the_meter_and_the_memory_helper_are_off_until_chosen(path):
    session = midway("ladybug", path, turn=16)
    async with wired(path.parent, session, look=FULL) as terminal:
        board, unmarked = terminal.app.screen.board, terminal.lines[1:18]
        assert not terminal.shows("Chance")
        assert not any(bug.is_marked for bug in board.stage().bugs)
        await terminal.press("s", "down", "down", "enter", "down", "enter", "m")
        assert [bug.number for bug in board.stage().bugs if bug.is_marked] == [7]
        assert [line[:56] for line in terminal.lines[1:18]] != [line[:56] for line in unmarked]
        await terminal.sees("Chance to win 99.8%")


async def test_the_story_scrolls(path):
    async with wired(path.parent, midway("ladybug", path)) as terminal:
        await terminal.press(*["pageup"] * 30)
        assert terminal.shows("Let's play!")
        await terminal.send(b"\x1b[<65;70;16M")
        assert not terminal.shows("Let's play!")


@pytest.mark.slow
async def test_resizing_loses_nothing_and_a_tiny_window_plays_nothing(path):
    session = midway("caterpillar", path)
    async with wired(path.parent, session, look=FULL) as terminal:
        cells, before = terminal.picture(), session.revision
        for size in [(1, 1), (39, 30), (100, 15), (30, 8)]:
            await terminal.reshape(*size)
            await terminal.press("space", "u")
        assert terminal.shows("Please make this window at least 40x16.")
        for size in [(40, 16), (79, 40), (200, 16), (80, 24)]:
            await terminal.reshape(*size)
            assert terminal.shows("Press"), terminal.text
        assert (terminal.picture(), session.revision) == (cells, before)


async def test_play_again_starts_a_new_save_with_the_same_table(path):
    async with wired(path.parent, finished("caterpillar", path, board="little")) as terminal:
        await terminal.press("space")
        assert terminal.shows("is a butterfly!")
        await terminal.press("a")
        assert terminal.shows("Mia: press Space to draw.")
    assert read_game(path.with_name("caterpillar-1.jsonl")).game.setup.name == "Little"
    open_game(path).close()


async def test_a_double_click_acts_once(path):
    session = new_game("ladybug", path=path, ant_chance="0.999")
    async with wired(path.parent, session) as terminal:
        await terminal.send(click_bytes(*spinner_or_deck(terminal.app.screen.board)) * 2)
        assert session.revision == 1


def with_robot(path):
    return new_game("caterpillar", ["Ann", Player("Robot", computer="best")], seed=7, path=path)


async def test_undo_while_a_computer_is_moving_takes_back_the_persons_action(path, monkeypatch):
    session = with_robot(path)
    async with wired(path.parent, session) as terminal:
        monkeypatch.setattr(Table, "pace", 60)
        await terminal.press("space", "1", "1")
        assert terminal.shows("It is Robot's turn.")
        table = terminal.app.screen.viewer.table
        await table._change(lambda: News(session.play(None, computer=True)), lambda: True)
        monkeypatch.setattr(Table, "pace", 0.01)
        await terminal.press("u")
        await asyncio.sleep(0.2)
        assert (session.history.cursor, session.position.seat) == (1, 0)
        await terminal.press("r")
        await terminal.sees("Ann: press Space")


@pytest.mark.slow
@pytest.mark.usefixtures("quick_computers")
async def test_a_table_of_computers_can_be_watched_paused_and_undone(path):
    session = new_game(
        "caterpillar", [Player(n, computer="random") for n in "ABCD"], seed=1, path=path
    )
    async with wired(path.parent, session) as terminal:
        await until(lambda: session.revision > 1)
        table = terminal.app.screen.viewer.table
        for key in "p", "?", "m", "u":
            await terminal.press(key)
            await until(lambda: not table._writing.locked())  # A move may be half saved.
            held = session.revision
            await asyncio.sleep(0.1)
            assert session.revision == held
        assert terminal.shows("is waiting")
        await terminal.press("space")
        await until(lambda: session.revision > held + 2)


@pytest.mark.parametrize("game", GAMES)
async def test_each_animation_but_the_ending_lasts_under_a_second(game):
    viewer, updates = sit_at_home(new_game(game, seed=7), None), []
    viewer.listen(updates.append)
    for step in finished(game, players=viewer.table.session.players).history.line[1:]:
        await viewer.act(Play(step.choice, viewer.view.revision))
        animation = Animation(updates[-1], GAME_TYPES[game].art.seconds)
        assert animation.at(0.1)
        assert animation.at(0.95) is None or step.position.over
    assert viewer.view.position.over


async def test_animation_shows_what_is_saved_and_a_key_finishes_it(path):
    session = new_game("ladybug", path=path, seed=7)
    async with wired(path.parent, session, animation=True) as terminal:
        page = terminal.app.screen
        terminal.send_now(b" ")
        await until(lambda: page.is_animating, step=0)
        assert read_game(path).revision == 1
        await terminal.press("x")
        assert not page.is_animating
        sent = len(terminal.received)
        await asyncio.sleep(0.3)
        assert len(terminal.received) == sent


@pytest.mark.parametrize("congestion", ["a backlog", "no answers"])
async def test_a_slow_link_drops_frames_and_still_ends_on_the_right_picture(congestion, path):
    session = new_game("ladybug", seed=7, path=path)
    async with wired(path.parent, session, look=FULL, animation=True) as slow:
        if congestion == "a backlog":
            slow.waiting = 10_000
        else:
            slow.answers = False
            slow.driver.repaint()
            slow.driver.ask_for_acknowledgement()
        page, frames = slow.app.screen, []
        page.drawn = frames.append
        await slow.press("space")
        await until(lambda: not page.is_animating)
        await slow.settle()
        assert len([*filter(None, frames)]) <= 1, "only the first frame is drawn"
        assert page.shown is page.view and slow.shows("spun")


async def test_an_undo_during_the_ending_shows_the_earlier_position(path):
    session = finished("ladybug", path)
    last = session.undo()
    async with wired(path.parent, session, animation=True) as terminal:
        page, earlier = terminal.app.screen, session.position
        await terminal.press(str(last.choice))
        await until(lambda: page.shown.position.over)
        assert page.is_animating
        await page.viewer.act(Undo())  # As from another seat: no key ends the animation first.
        await terminal.settle()
        assert (page.is_animating, page.board.view.position) == (False, earlier)


async def test_with_the_memory_helper_space_never_asks_a_host_who_has_refused(path):
    session, spared = new_game("ladybug", seed=7, path=path), 0
    async with wired(path.parent, session, memory_helper=True) as terminal:
        while not session.over and spared < 3:
            flyer = session.position.flyer if choosing(session) else None
            refused = session.position.refused_by(flyer) if flyer else set()
            choices = session.choices()
            await terminal.press("space")
            if choices[0] in refused and set(choices) - refused:
                assert session.history.current.choice not in refused
                spared += 1
    assert spared


@pytest.mark.parametrize(("size", "picture"), [((80, 24), (70, 20)), ((40, 16), (36, 14))])
async def test_a_key_or_a_click_on_the_picture_lets_everyone_finish(saves, path, size, picture):
    session = finished("caterpillar", path)
    async with wired(saves, session, size, FULL) as terminal:
        await terminal.click(picture)
        assert terminal.shows("to draw")
        await terminal.press("u")
        assert session.over
        await terminal.press("f")
        assert session.position.butterflies


@pytest.mark.slow
def test_a_typed_word_plays_on_and_the_replay_tells_it(path):
    finished("caterpillar", path).close()
    told = bugparty("resume", path, "--plain", typed="finish\n").stdout
    assert "Type f to let everyone finish." in told
    for story in told, bugparty("replay", path, "--plain").stdout:
        assert "is the first butterfly! The others play on." in story
