"""The address that a link is given."""

from types import SimpleNamespace

import ifaddr
import pytest

from bugparty_tui.engine.errors import BadInput
from bugparty_tui.hosting.addresses import home_address, parse_public_url
from tests.web.clients import LOOPBACK

AT_HOME = "192.168.1.20"


@pytest.mark.parametrize(
    "url",
    [
        "",
        "example.org",
        "ftp://example.org",
        "https://",
        "https://example.org:99999",
        "https://me@example.org",
        "https://example.org/?a",
        "https://example.org/a b",
        "https://example.org/../a",
        "https://exa;mple.org",
        "https://[::1",
        "https://" + "a." * 200,
    ],
)
def test_a_public_url_that_cannot_work_is_refused(url):
    with pytest.raises(BadInput, match="--public-url cannot be"):
        parse_public_url(url)


def test_the_home_address_is_the_wi_fis(monkeypatch):
    def having(**addresses):
        adapters = [
            SimpleNamespace(nice_name=name, ips=[ifaddr.IP(address, 24, name)])
            for name, address in addresses.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        return home_address()

    others = {"lo": LOOPBACK, "docker0": "172.17.0.1", "virbr0": "192.168.122.1"}
    others |= {"tun0": "10.8.0.2", "eth1": "192.0.2.7", "eth2": ("fe80::1", 0, 2)}
    assert having(**others) is None
    assert having(**others, wlan0="10.0.0.5") == "10.0.0.5"
    assert having(eth0="172.20.0.2", wlan0=AT_HOME) == AT_HOME
