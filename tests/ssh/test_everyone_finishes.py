"""A hosted table at which everyone finishes. Its guests have no album."""

import pytest

from tests.support.games import finish
from tests.support.guests import party

pytestmark = pytest.mark.slow


async def test_the_lobby_offers_the_rule_and_no_album(folder):
    async with party(folder) as host:
        guest = await host.visit()
        assert guest.shows("Settings")
        assert not guest.shows("Album")
        await guest.press("2")
        await guest.sit("Ann")
        await guest.click("+best")
        await guest.click("Everyone finishes")
        await guest.start()
        await guest.sees("Ann: press Space")
        hosted = host.server.lobby.tables[0]
        await finish(hosted.table)
        await guest.sees("Everyone is a butterfly!")
        assert sorted(host.saved().position.butterflies) == [0, 1]
