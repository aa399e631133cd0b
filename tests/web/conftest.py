import pytest

from bugparty_tui import new_game
from tests.web.hosts import hosting
from tests.web.languages import pseudo  # noqa: F401


@pytest.fixture
async def host(path):
    async with hosting(new_game("ladybug", ["Mia", "Gran"], seed=7, path=path)) as host:
        yield host
