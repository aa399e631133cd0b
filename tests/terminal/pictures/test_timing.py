"""Bad timing: a cursor report that is lost or split, and a drawing needed in mid-upload."""

import asyncio
from types import SimpleNamespace

import pytest

from bugparty_tui.draw.drawing import Inset, Placed, sketch
from bugparty_tui.draw.palette import PANEL
from bugparty_tui.terminal import acknowledgements
from bugparty_tui.terminal.parser import STATUS_REPORT, CursorReport, Parser
from bugparty_tui.terminal.pictures import sender
from bugparty_tui.terminal.pictures.kitty import KittySender
from bugparty_tui.terminal.pictures.sender import PictureFrame
from tests.support.games import midway
from tests.support.wired import until
from tests.terminal.pictures.checking import board_difference, drawn, pictured

REPORT = b"\x1b[12;34R"
NEVER = 3600


@pytest.mark.slow
@pytest.mark.parametrize("terminal_kind", ["usual", "gives no status", "falls silent"])
async def test_kitty_draws_on_and_quits_after_a_lost_report(terminal_kind, path, monkeypatch):
    is_silent = terminal_kind == "falls silent"
    monkeypatch.setattr(acknowledgements, "OVERDUE_AFTER", 0.001)
    monkeypatch.setattr(acknowledgements, "GIVE_UP_AFTER", 0.01 if is_silent else NEVER)
    monkeypatch.setattr(sender, "IN_FLIGHT_LIMIT", 1000)
    session = midway("ladybug", path)
    async with pictured(path.parent, ["kitty"], session) as terminal:
        feed, to_lose = terminal.driver.feed, 1

        def lossy(data):
            nonlocal to_lose
            if data.endswith(b"R") and (to_lose or is_silent):
                to_lose -= 1
            elif data != STATUS_REPORT.encode() or terminal_kind == "usual":
                feed(data)

        terminal.driver.feed = lossy
        await terminal.press("\x0c")
        await drawn(terminal)
        region = terminal.app.screen.board.region
        assert board_difference(terminal, terminal.graphics, session, region) <= 1
        assert to_lose <= 0
        to_lose = 2 if terminal_kind == "usual" else 0
    await asyncio.wait_for(terminal.driver.finish(), 20)


def test_text_after_a_lost_report_is_confirmed_by_a_terminal_that_gives_no_status(monkeypatch):
    monkeypatch.setattr(acknowledgements, "OVERDUE_AFTER", -1)
    sent = []
    link = acknowledgements.Acknowledgements(sent.append)
    link.ask()
    link.answered(0)
    link.ask()  # Its answer is lost.
    link.write("x" * 1000)
    for _ in range(2):
        sent.clear()
        link.check_for_loss()
        if sent:
            link.answered(0)
    assert link.unconfirmed < 100


@pytest.mark.parametrize("cut", range(1, len(REPORT)))
def test_the_late_end_of_a_report_is_not_typed(cut):
    parser = Parser()
    assert parser.feed(REPORT[:cut]) == []
    parser.give_up()
    assert parser.feed(REPORT[cut:]) == [CursorReport(33)]


async def test_a_drawing_that_is_needed_while_it_is_being_got_ready_is_uploaded_once():
    """A second upload would leave the first in the terminal for good."""
    sent = []
    link = SimpleNamespace(write=sent.append, ask_for_acknowledgement=lambda: None, in_flight=0)
    kitty = KittySender(link, (10, 20), on_failure=sent.append)
    item = Placed(sketch("square", 1, 1, '<rect width="1" height="1"/>'), 0, 0, 10, 20, 0)
    kitty.preload([item.raster])
    await asyncio.sleep(0)
    kitty.show(PictureFrame((Inset(0, 0, 1, 1, PANEL, (item,)),), frozenset({(0, 0)})), "", set())
    await until(lambda: "a=p," in "".join(sent))
    assert "".join(sent).count("a=t,") == 1
