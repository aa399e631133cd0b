import pytest

from bugparty_tui import new_game
from bugparty_tui.engine import languages
from bugparty_tui.web.files import front_page
from tests.support.pseudo import pseudo_language
from tests.web.hosts import hosting


@pytest.fixture
async def host(path):
    async with hosting(new_game("ladybug", ["Mia", "Gran"], seed=7, path=path)) as host:
        yield host


@pytest.fixture
def pseudo(monkeypatch):
    """The pseudo-language, as one more that a host has."""
    made_up, load = pseudo_language(), languages._load
    codes = (*languages.language_codes(), made_up.code)
    monkeypatch.setattr(languages, "language_codes", lambda: codes)
    monkeypatch.setattr(languages, "_load", lambda code: made_up if code == "xx" else load(code))
    front_page.cache_clear()
    yield made_up
    front_page.cache_clear()
