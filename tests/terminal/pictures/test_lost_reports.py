"""A terminal's cursor report is lost, or comes in two parts."""

import asyncio

import pytest

from bugparty_tui.terminal import acknowledgements
from bugparty_tui.terminal.parser import STATUS_REPORT, CursorReport, Parser
from bugparty_tui.terminal.pictures import sender
from tests.support.games import midway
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
