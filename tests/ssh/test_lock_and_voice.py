"""The child lock, the voice and the bell, for guests of a server."""

import pytest

from tests.support.guests import party
from tests.support.platforms import posix_only
from tests.support.wired import until
from tests.ui.fake_speech import FakeSpeech

pytestmark = pytest.mark.slow


async def test_only_the_childs_screen_is_locked(folder):
    async with party(folder) as host:
        dad, mia = await host.visit(), await host.visit()
        await dad.press("1")
        await dad.sit("Dad")
        await mia.click("Join table")
        await mia.click("] Little")
        await mia.press("up", "shift+tab")
        await mia.sit("Mia")
        await dad.sees("Mia")
        await dad.press("enter")
        await mia.sees("Waiting for Dad.")
        await mia.press("q")
        await mia.sees("Child lock")
        await dad.press("q")
        await until(lambda: dad.gone)
        assert not mia.gone


@posix_only("the fake programs are scripts")
async def test_a_guest_gets_the_bell_and_never_the_hosts_voice(folder, tmp_path, monkeypatch):
    speech = FakeSpeech(tmp_path, monkeypatch)
    speech.install()
    async with party(folder) as host:
        ann, bo = await host.table_for_two()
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
