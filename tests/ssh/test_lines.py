"""Guests with no terminal, or a dumb one."""

import pytest

from bugparty_tui import Player
from tests.support.guests import sit, two_in_lines
from tests.support.wired import until

pytestmark = pytest.mark.slow


async def test_a_whole_game_beside_a_guest_with_a_screen(host, folder):
    ann = await host.visit()
    await ann.press("1")
    await ann.sit("Ann")
    bo = await host.talk()
    await bo.picks("Join table 1")
    await sit(bo, "[b]Bo")
    await ann.sees("[b]Bo")
    await ann.press("enter")
    await ann.sees("Ann: press Space")
    while not (session := host.saved()).over:
        assert "magnets" not in bo.text and b"Magnets" not in ann.received
        await host.move(ann, bo)
    await bo.hears("Game over.")
    await ann.sees(str(session.wording.result(session.position)))
    story = [str(words) for step in session.history.line[1:] for words in session.tell(step)]
    heard = iter(bo.text.splitlines())
    assert all(any(line.endswith(sentence) for line in heard) for sentence in story)
    assert "\x1b" not in bo.text
    for secret in session._chance.seed, folder:
        assert str(secret).encode() not in ann.received + bo.received
    bo.says("a")
    await bo.hears("Table 2")
    await ann.sees("Bo has started the")
    await ann.sees("Table 2")


@pytest.mark.usefixtures("quick_computers")
async def test_consent_a_drop_a_stand_in_and_a_seat_code(host):
    ann, bo, code = await two_in_lines(host)
    bo.says("")
    await bo.hears("It is Ann's turn.")
    await host.move(ann, bo)
    ann.says("u")
    await bo.hears("Ann asks to take back a move. Type y for yes")
    bo.says("yes")
    await ann.hears("Took back: Ann spun")
    bo.connection.abort()
    await ann.hears("Bo has left the table.")
    while host.saved().position.seat == 0 and not host.saved().over:
        await host.move(ann)
    await ann.hears("Bo is away. Type c")
    ann.says("c")
    await ann.hears("The computer is playing for Bo.")
    await ann.hears("Bo spun")
    bo = await host.talk()
    await bo.picks("I have a seat code")
    bo.says(code)
    await ann.hears("Bo is here.")
    bo.channel.write_eof()
    await bo.hears(f"Goodbye! Your seat code is {code}.")
    await until(lambda: bo.gone)
    assert bo.channel.get_exit_status() == 0


async def test_somebody_who_waits_is_told_so_once_a_turn(host):
    ann = await host.talk()
    ann.says("2", "Ann", "", "", "3", "1", "1")
    await ann.hears("Ann: press Enter")
    watcher = await host.talk()
    await watcher.picks("Watch table 1")
    await watcher.hears("Waiting for Ann.")
    while host.saved().position.seat == 0:
        await host.move(ann)
    await watcher.hears("Computer is playing.")
    assert watcher.text.count("Waiting for Ann.") == 1


async def test_a_dumb_terminal_gets_its_echo_and_keeps_a_half_typed_line_through_news(host):
    ann = await host.talk(term="dumb")
    ann.says("1")
    await ann.hears("Type your name")
    ann.send("An\x1b[A小\x7f".encode())
    await ann.hears("An小\b \b\b \b")
    bo = await host.talk()
    await bo.picks("Join table 1")
    await sit(bo, "Bo")
    await ann.hears("Seated: Bo (here).\r\nAn")
    for part in (b"n\r", b"\n4\r\n"):
        ann.send(part)
    await bo.hears("Bo (here) and Ann (here)")
    assert host.server.lobby.tables[0].record.players[1].age == 4
    ann.send(b"\x03")
    await ann.hears("Goodbye!")


async def test_a_save_that_is_lost_is_told_and_the_guest_stays(host):
    ann, _, _ = await two_in_lines(host)
    host.server.lobby.tables[0].table.session.close()
    ann.says("", "m")
    await ann.hears("table-1 has been closed.")
    await ann.hears("Bug Party lobby.")


async def test_a_guest_in_lines_picks_a_face_and_is_a_little_player(host):
    ann = await host.talk()
    ann.says("1")
    await sit(ann, "Ann")
    change, face, owl, little = "6", "1", "5", "2"
    ann.says(change, face, owl, change, little)
    table = host.server.lobby.tables[0]
    await until(lambda: table.record.players == [Player("Ann", portrait="owl", little=True)])
