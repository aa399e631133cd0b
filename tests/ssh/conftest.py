import pytest

from bugparty_tui.ssh import credentials


@pytest.fixture(autouse=True)
def quick_rsa_host_key(monkeypatch):
    """A full-sized key would add a third of a second to every server that starts in a test."""
    monkeypatch.setattr(credentials, "RSA_BITS", 1024)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "hosted"
