import asyncio

import pytest

from bugparty_tui.ssh import credentials
from bugparty_tui.table import server_load
from tests.support.guests import party


@pytest.fixture(autouse=True)
def quick_rsa_host_key(monkeypatch):
    """A full-sized key would add a third of a second to every server that starts in a test."""
    monkeypatch.setattr(credentials, "RSA_BITS", 1024)


@pytest.fixture(autouse=True)
def no_animation(monkeypatch):
    """As on a busy server. Returns what a test can put back."""
    usual = server_load.MOST_ANIMATED
    monkeypatch.setattr(server_load, "MOST_ANIMATED", -1)
    return usual


@pytest.fixture
async def skip_time(monkeypatch):
    """A function that moves the event loop's clock on by some seconds."""
    loop, skips = asyncio.get_running_loop(), []
    real_time = loop.time
    monkeypatch.setattr(loop, "time", lambda: real_time() + sum(skips))
    return skips.append


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "hosted"


@pytest.fixture
async def host(folder):
    """A server with a password and the usual limits."""
    async with party(folder) as running:
        yield running
