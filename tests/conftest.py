import gc
import os
from types import SimpleNamespace

import pytest
from hypothesis import Phase, settings

from bugparty_tui import BugPartyError
from bugparty_tui.engine import languages, rate_limit
from bugparty_tui.table import child_lock
from bugparty_tui.table.table import Table
from bugparty_tui.terminal.pictures import sender
from bugparty_tui.tui.idle_fitting import IdleFitter

# A whole game shrinks for minutes, and a seed gains nothing from being smaller.
settings.register_profile("seeded", derandomize=True, deadline=None, phases=[Phase.generate])
settings.load_profile("seeded")

gc.set_threshold(20_000)  # With the usual 700, collecting takes a tenth of the tests' time.

# The tests start hundreds of processes, and each would compile the whole package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_collection_finish():
    gc.freeze()  # The modules and the tests stay to the end, so no collection need look at them.


def pytest_addoption(parser):
    parser.addoption("--update-snapshots", action="store_true", help="Rewrite tests/tui/snapshots.")


@pytest.fixture(autouse=True)
def saves(tmp_path, monkeypatch):
    """The saves folder. No test, and no process that one starts, touches the real one."""
    monkeypatch.setenv("BUGPARTY_SAVES", str(tmp_path / "saves"))
    monkeypatch.setenv("BUGPARTY_SETTINGS", str(tmp_path / "settings.json"))
    monkeypatch.setenv("BUGPARTY_ALBUM", str(tmp_path / "album"))
    return tmp_path / "saves"


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Whatever the locale of whoever runs the tests."""
    monkeypatch.setenv("LANGUAGE", "en")


@pytest.fixture(autouse=True, scope="session")
def picture_cache(tmp_path_factory):
    """Drawings are turned into pixels once for all the tests, and never into the real cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sender, "RASTERISER_WAIT_SECONDS", 60)  # The machine may be busy.
        patch.setenv("BUGPARTY_CACHE", str(tmp_path_factory.getbasetemp().parent / "pictures"))
        yield


@pytest.fixture(autouse=True)
def no_wait_at_an_ending(monkeypatch):
    monkeypatch.setattr(Table, "ending_seconds", 0)


@pytest.fixture(autouse=True)
def no_idle_fitting(monkeypatch):
    """Most tests end before they would gain by it. Returns what one can put back."""
    order = IdleFitter.order
    monkeypatch.setattr(IdleFitter, "order", lambda *_: None)
    return order


@pytest.fixture
def broken_german(monkeypatch):
    def load(code, load=languages._load):
        if code == "de":
            raise BugPartyError("Cannot use de.po.")
        return load(code)

    monkeypatch.setattr(languages, "_load", load)


@pytest.fixture
def clock(monkeypatch):
    """That of the child lock and the rate limits. It moves only when `now` is changed."""
    clock = SimpleNamespace(now=0.0)
    for module in (child_lock, rate_limit):
        monkeypatch.setattr(module, "monotonic", lambda: clock.now)
    return clock


@pytest.fixture
def path(saves):
    return saves / "game.jsonl"


@pytest.fixture
def quick_computers(monkeypatch):
    monkeypatch.setattr(Table, "pace", 0.01)
