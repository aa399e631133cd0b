import pytest

from tests.support.lobbies import open_lobby
from tests.table.conftest import slow_disk

__all__ = ["lobby", "slow_disk"]


@pytest.fixture
async def lobby(saves):
    lobby = open_lobby(saves)
    yield lobby
    await lobby.close()
