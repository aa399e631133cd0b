"""The child lock, the voice and the bell, for guests of a server."""

import pytest

from bugparty_tui.hosting.table_setup import TableSetup
from tests.support.guests import LinesGuest, party
from tests.support.lobbies import seat_two
from tests.support.platforms import posix_only
from tests.support.wired import until
from tests.tui.fake_speech import FakeSpeech

pytestmark = pytest.mark.slow


async def test_only_the_childs_screen_is_locked(folder):
    async with party(folder) as host:
        table, ann, bo = await seat_two(host.server.lobby)
        await TableSetup(table, bo).restyle(table.record.seats[1], "owl", is_little=True)
        await TableSetup(table, ann).start()
        adult, child = await host.take_seat(table, 0), await host.take_seat(table, 1)
        await child.sees("Waiting for Ann.")
        await child.press("q")
        await child.sees("Child lock")
        await adult.sees("Ann: press")
        await adult.press("q")
        await until(lambda: adult.gone)
        assert not child.gone


@posix_only("the fake programs are scripts")
async def test_a_guest_gets_the_bell_and_never_the_hosts_voice(folder, tmp_path, monkeypatch):
    speech = FakeSpeech(tmp_path, monkeypatch)
    speech.install()
    async with party(folder) as host:
        ann, bo = await host.table_for_two(anns_kind=LinesGuest)
        await bo.press("s")
        await bo.click("] Bell")
        await bo.click("] Voice")
        await bo.sees("wrong room")
        await bo.press("m")
        while host.saved().position.seat == 0:
            assert b"\a" not in bo.received
            await host.move(ann, bo)
        await until(lambda: b"\a" in bo.received)
        assert (b"\a" in ann.received, speech.noted("pid")) == (False, [])
