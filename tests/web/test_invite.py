"""Inviting from the table, in the whole app. The home network is never really listened on."""

import re
import socket
import sys

import pytest
import segno

from bugparty_tui import new_game, open_game, read_game
from bugparty_tui.draw.canvas import SCANNED
from bugparty_tui.draw.look import Look
from bugparty_tui.draw.palette import BLACK, WHITE
from bugparty_tui.engine.seating import Player
from bugparty_tui.home import ports
from bugparty_tui.hosting import listening
from bugparty_tui.hosting.shared_table import shared_table_of
from bugparty_tui.storage.folder import Folder, invitation_beside
from bugparty_tui.terminal.cell_codes import codes_for
from bugparty_tui.terminal.painter import _Output
from bugparty_tui.tui.choosing_look import Flags
from bugparty_tui.tui.local import local_app
from bugparty_tui.tui.screens import invite_question
from tests.support.games import finished
from tests.support.platforms import posix_only
from tests.support.processes import Terminal, bugparty
from tests.support.wired import FULL, Wired, running, settings_with, until
from tests.web.clients import LOOPBACK, Tablet, fetch, free_port, goodbye, open_socket

AT_HOME = "192.168.1.20"
SECRET = "5e" * 16

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def asked_for(monkeypatch):
    """The addresses that the app has asked to listen on. It gets loopback, whatever it asks."""
    hosts, bind = [], listening.bind

    def on_loopback(host, *others):
        hosts.append(host)
        return bind(LOOPBACK, *others)

    monkeypatch.setattr(listening, "bind", on_loopback)
    monkeypatch.setattr(invite_question, "home_address", lambda: AT_HOME)
    monkeypatch.setattr(ports, "USUAL_PORT", free_port())
    return hosts


def game(path, players=("Mia", "Gran")):
    return new_game("ladybug", players, seed=7, path=path)


def app(session, size=(80, 24), look=FULL, **flags):
    terminal, folder = Wired(size), Folder(session.path.parent)
    made = local_app(folder, settings_with(), look, session, terminal, flags=Flags(**flags))
    return running(made, terminal)


def prose(terminal):
    return " ".join(terminal.text.split())


def link_on(terminal):
    return re.search(r"https?://\S+/t/\S+/", terminal.text)[0]


async def invite(terminal):
    await terminal.press("i", "y")
    await terminal.sees("Come and play!")
    return link_on(terminal).replace(AT_HOME, LOOPBACK)


async def told(terminal, text):
    notice = terminal.app.screen.notice
    await until(lambda: text in str(notice.words), explain=lambda: terminal.text)


async def is_listening(link):
    try:
        await fetch(link)
    except ConnectionRefusedError:
        return False
    return True


async def test_nothing_listens_before_a_yes(path, asked_for):
    async with app(game(path)) as terminal:
        assert terminal.shows("i Invite")
        for no in ("n", "space", "enter", "m"):
            await terminal.press("i")
            assert "Anyone on this network or Wi-Fi who has the link can come." in prose(terminal)
            await terminal.press(no)
            await terminal.sees("press Space")
        assert asked_for == [] and not invitation_beside(path).exists()
        link = await invite(terminal)
        assert asked_for == [AT_HOME]
        assert link_on(terminal).startswith(f"http://{AT_HOME}:{ports.USUAL_PORT}/t/")

        await terminal.app.use_language("fr")  # For a browser that asks for none of ours.
        assert b'<html lang="fr"' in (await fetch(link, headers={"Accept-Language": "tlh"})).body


async def test_this_computer_only(path, asked_for):
    async with app(game(path), size=(40, 16)) as terminal:
        await terminal.press("i")
        await terminal.click("Only on this computer")
        await terminal.sees("Nobody has come yet.")
        link = re.search(r"http://\S+?/t/.{22}/", "".join(terminal.text.split()))[0]
        assert asked_for == [LOOPBACK] and (await fetch(link)).status == 200


@pytest.mark.parametrize(
    ("flags", "host", "who"),
    [
        ({"host": "localhost"}, "localhost", "Only browsers on this computer"),
        ({"host": "0.0.0.0"}, "0.0.0.0", "on any network that reaches this computer"),
        ({"host": "192.0.2.7"}, "192.0.2.7", "can reach 192.0.2.7"),
        ({"public_url": "https://example.org"}, LOOPBACK, "Anyone on the internet"),
    ],
)
async def test_the_question_says_who_the_options_let_in(path, asked_for, flags, host, who):
    async with app(game(path), size=(40, 16), **flags) as terminal:
        await terminal.press("i")
        assert who in prose(terminal) and terminal.shows("Not now")
        await terminal.press("y")
        await terminal.sees("Come and play!")
        assert asked_for == [host]


async def test_a_guest_plays_while_the_code_is_shown_and_the_seat_can_be_taken_back(path):
    async with app(game(path)) as terminal:
        tablet = await Tablet.at(await invite(terminal))
        await terminal.sees("1 guest is watching.")
        await tablet.take_seat(0)
        await terminal.sees("Mia has come.")
        await tablet.move()
        assert read_game(path).revision == 1
        await tablet.socket.close()
        await terminal.sees("Mia is away.")
        await terminal.press("1")
        await until(lambda: not terminal.shows("Mia is away."))
        await terminal.press("enter")
        assert terminal.app.screen.view.is_my_turn and terminal.shows("i Guests")


async def test_the_host_is_told_of_a_proxy_that_passes_no_websockets(path):
    async with app(game(path)) as terminal:
        link = await invite(terminal)
        await fetch(link + "socket")
        await terminal.sees("--public-url")
        await Tablet.at(link)
        await until(lambda: not terminal.shows("--public-url"))
        await terminal.press("enter")
        await told(terminal, "must pass websockets")


async def test_withdrawing_ends_the_link_for_good(path):
    async with app(game(path)) as terminal:
        link = await invite(terminal)
        tablet = await Tablet.at(link)
        await tablet.take_seat(0)
        await terminal.press("w", "enter")
        code, reason = await goodbye(tablet.socket)
        assert code == 4001 and "withdrawn" in reason
        await terminal.sees("withdrawn")
        assert not await is_listening(link) and not invitation_beside(path).exists()
        assert terminal.app.screen.view.is_my_turn
        assert await invite(terminal) != link
        assert (await fetch(link)).status == 404


async def test_leaving_stops_the_listening_and_resuming_starts_it_again(path):
    async with app(game(path), web_port=0) as terminal:
        link = await invite(terminal)
        tablet = await Tablet.at(link, SECRET)
        await tablet.take_seat(1)
        await terminal.press("enter", "m")
        assert "put away" in (await goodbye(tablet.socket))[1]
        assert not await is_listening(link)
    async with app(open_game(path)) as terminal:
        await told(terminal, "The link is open again. Anyone on this network")
        assert (await Tablet.at(link, SECRET)).my_seats == ["Gran"]
    assert not await is_listening(link)


async def test_a_link_whose_port_another_game_has_is_not_called_dead(path):
    async with app(game(path)) as terminal:
        link = await invite(terminal)
    async with app(game(path.with_stem("another"))) as terminal:
        await invite(terminal)
        reply = await fetch(link)
        assert b"game is not open now" in reply.body and "refresh" in reply.headers
        code, reason = await goodbye(await open_socket(link))
        assert code == 4004 and "game is not open now" in reason


async def test_the_host_is_told_of_a_link_that_cannot_be_read_and_of_a_torn_save(path):
    game(path).close()
    invitation_beside(path).mkdir()
    with path.open("ab") as save:
        save.write(b'{"torn')
    async with app(open_game(path)) as terminal:
        await told(terminal, "The old link no longer works: it is not an ordinary file.")
        await told(terminal, "was cut short")
        await terminal.sees("The old link no")


async def test_a_busy_port_loses_nothing(path):
    async with app(game(path)) as terminal:
        link = await invite(terminal)
        await (await Tablet.at(link, SECRET)).take_seat(0)
    with socket.create_server((LOOPBACK, ports.USUAL_PORT)):
        async with app(open_game(path), web_port=ports.USUAL_PORT) as terminal:
            await told(terminal, "already in use")
            await terminal.press("i", "y")
            await told(terminal, "choose another --web-port")
            await terminal.press("n", "space")
            await until(lambda: read_game(path).revision == 1)
    async with app(open_game(path)) as terminal:
        await told(terminal, "The link is open again.")
        assert (await Tablet.at(link, SECRET)).my_seats == ["Mia"]


async def test_a_resumed_game_asks_before_letting_more_people_in(path, asked_for):
    async with app(game(path), web_port=0) as terminal:
        await invite(terminal)
    async with app(open_game(path), public_url="https://example.org") as terminal:
        await told(terminal, "The options have changed who could come.")
        assert asked_for == [AT_HOME]
        token = (await invite(terminal)).partition("https://example.org")[2]
        assert asked_for == [AT_HOME, LOOPBACK]
        assert await is_listening(f"http://{LOOPBACK}:{ports.USUAL_PORT}{token}")


@posix_only("a game cannot be taken over")
async def test_taking_a_game_over_takes_its_link_too(path):
    game(path).close()
    with Terminal("resume", path, "--host", LOOPBACK, "--web-port", 0) as first:
        for sight, key in (("Invite", "i"), ("Not now", "y")):
            first.sees(sight)
            first.press(key)
        first.sees("/t/")
        async with app(open_game(path, take_over=True)) as second:
            await told(second, "The link is open again.")
            assert (await fetch(link_on(first))).status == 200


async def test_a_link_whose_port_is_busy_can_move_or_be_withdrawn(path):
    async with app(game(path)) as terminal:
        link = await invite(terminal)
    with socket.create_server((LOOPBACK, ports.USUAL_PORT)):
        async with app(open_game(path)) as terminal:
            await told(terminal, "already in use")
            moved = await invite(terminal)
            assert moved != link and (await fetch(moved)).status == 200
        async with app(open_game(path), web_port=ports.USUAL_PORT) as terminal:
            await told(terminal, "already in use")
            await terminal.press("i")
            await terminal.click("Withdraw the earlier link")
            await terminal.sees("withdrawn")
    assert not invitation_beside(path).exists()


@pytest.mark.parametrize("who", ["the terminal", "the guest"])
async def test_the_same_link_leads_to_the_next_game(path, who):
    async with app(finished("ladybug", path, ["Mia", "Gran"])) as terminal:
        link = await invite(terminal)
        tablet = await Tablet.at(link)
        await tablet.take_seat(0)
        if who == "the guest":
            await terminal.press("w")
            await tablet.say("do", command="again")
            await tablet.until(lambda: tablet.latest["table"]["revision"] == 0)
            assert "stop working for good" in prose(terminal)  # The open dialog is carried over.
            await terminal.press("n", "enter")
        else:
            await terminal.press("enter", "a")
        await terminal.is_at_turn(1)
        await tablet.move()
        assert read_game(terminal.app.at_home.last_save).revision == 1
        open_game(path).close()
        await terminal.press("i")
        assert link_on(terminal).replace(AT_HOME, LOOPBACK) == link
    assert not await is_listening(link)


async def test_the_child_lock_guards_inviting(path, asked_for):
    async with app(game(path, [Player("Mia").made_little(True), "Gran"])) as terminal:
        await terminal.press("i")
        assert terminal.shows("Child lock")
        await terminal.press("y", "y")
        assert asked_for == []


async def test_a_long_link_can_be_shown_alone_to_copy(path):
    async with app(game(path), public_url="https://example.org/" + "a" * 40) as terminal:
        await terminal.press("i", "y", "c")
        assert shared_table_of(terminal.app.screen_stack[-2].viewer).link in "".join(
            terminal.text.split()
        )


async def test_the_help_names_the_key(path):
    async with app(game(path)) as terminal:
        await terminal.press("?", "left", "left")
        assert "i Invite a tablet or phone" in prose(terminal)


SHADES = {"black": "#", "241a16": "#", "000000": "#", "default": "?"}


def pixels_on(terminal):
    """The screen as rows of # for dark, . for light and ? for the terminal's own colours."""
    rows = []
    for y in range(terminal.screen.lines):
        halves = ["", ""]
        for x in range(terminal.screen.columns):
            cell = terminal.screen.buffer[y][x]
            ink, paper = (SHADES.get(colour, ".") for colour in (cell.fg, cell.bg))
            ink, paper = (paper, ink) if cell.reverse else (ink, paper)
            for half, inked_by in enumerate(("▀█", "▄█")):
                halves[half] += ink if cell.data in inked_by else paper
        rows += halves
    return rows


@pytest.mark.parametrize(
    ("look", "size", "scale", "public_url"),
    [
        (FULL, (80, 24), 1, None),
        (Look(256), (80, 24), 1, "https://some-four-random-words.tunnels.example.org/bug-party"),
        (Look(0), (80, 24), 1, None),
        (Look(16, unicode=False), (100, 37), 2, None),
    ],
)
async def test_the_code_on_the_screen_is_the_links(path, look, size, scale, public_url):
    async with app(game(path), size, look, public_url=public_url) as terminal:
        await terminal.press("i")
        table = terminal.app.screen_stack[-2]
        await terminal.press("y")
        await terminal.sees("Come and play!")
        modules = segno.make_qr(shared_table_of(table.viewer).link, error="L").matrix_iter(
            scale=scale, border=2
        )
        code = ["".join("#" if dark else "." for dark in row) for row in modules]
        rows = pixels_on(terminal)
        places = [(y, x) for y in range(len(rows)) for x in range(size[0])]
        assert any(
            [row[x : x + len(code)] for row in rows[y : y + len(code)]] == code for y, x in places
        ), terminal.text


def test_with_no_colours_those_of_the_code_end_with_it():
    output = _Output()
    for style in SCANNED, 0:
        output.print("x", codes_for(BLACK, WHITE, style, Look(0)))
    assert output.parts == ["\x1b[0;7;40;97mx", "\x1b[0;7mx"]


def test_a_game_with_no_invitation_imports_none_of_it(tmp_path):
    noted = tmp_path / "modules"
    watching = (
        "import atexit, sys; from bugparty_tui.cli import main;"
        f"atexit.register(lambda: open({str(noted)!r}, 'w').write(str(sys.modules)));"
        "main()"
    )
    with Terminal("play", "ladybug", command=[sys.executable, "-c", watching]) as terminal:
        terminal.sees("Invite")
        terminal.press("q")
        assert terminal.ends() == 0
    modules = set(re.findall(r"'([\w.]+)': <", noted.read_text()))
    assert "bugparty_tui.tui.screens.home_game" in modules
    assert not modules & {"websockets", "segno", "ifaddr", "bugparty_tui.web"}


def test_the_options_reach_the_table():
    url = "HTTPS://Example.org:443/b/"
    with Terminal("--web-port", 0, "play", "ladybug", "--public-url", url) as terminal:
        terminal.sees("Invite")
        terminal.press("i")
        terminal.sees("Not now")
        terminal.press("y")
        terminal.sees("https://example.org/b/t/")
        terminal.press("q")
        assert terminal.ends() == 0


def test_lines_cannot_invite(saves):
    done = bugparty("play", "ladybug", "--plain", "--web-port", "0")
    assert done.returncode == 2 and "needs the full screen" in done.stderr
    assert not saves.exists()
