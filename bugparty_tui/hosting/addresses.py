"""Where guests find this computer: the address that goes into a link, and who can reach it."""

import re
from ipaddress import IPv4Address, IPv6Address, ip_network
from typing import NamedTuple
from urllib.parse import urlsplit

from bugparty_tui.engine.errors import BadInput
from bugparty_tui.engine.text import quoted
from bugparty_tui.engine.words import Words, say
from bugparty_tui.hosting.limits import plain_address

THIS_COMPUTER = "127.0.0.1"

_HOME_NETWORKS = [ip_network(text) for text in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
"""Those that home routers use most come first."""
_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|veth|virbr|vbox|vmnet|lx[cd]br|podman|cni|bridge|u?tun|tap|wg|zt|ppp|ipsec)"
    r"|virtual|vmware|vpn|wireguard|wintun|tailscale",
    re.IGNORECASE,
)
"""Containers, virtual machines and VPNs, which a tablet on the Wi-Fi cannot reach."""
_USUAL_PORTS = {"http": 80, "https": 443}
_HOST_NAME = re.compile(r"[a-z0-9_.-]+|[0-9a-f:]+")
_PREFIX = re.compile(r"(/[A-Za-z0-9_~%-][A-Za-z0-9._~%-]*)*")
_LONGEST_URL = 200


class PublicUrl(NamedTuple):
    """Where a tunnel or a proxy takes guests in."""

    origin: str
    """As a browser spells it, such as https://games.example.org."""
    prefix: str
    """Such as /bugs, or empty."""

    def __str__(self) -> str:
        return self.origin + self.prefix


def parse_public_url(text: str) -> PublicUrl:
    def refusal(why: str) -> BadInput:
        example = "https://games.example.org/bugs"
        return BadInput(f"--public-url cannot be {quoted(text)}: {why}. Try one like {example}")

    if len(text) > _LONGEST_URL:
        raise refusal(f"it is longer than {_LONGEST_URL} characters")
    try:
        parts = urlsplit(text.strip())
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise refusal("its host or port is not valid") from None
    if parts.scheme not in _USUAL_PORTS:
        raise refusal("it must start with https:// or http://")
    if not _HOST_NAME.fullmatch(host) or port == 0:
        raise refusal("its host or port is not valid")
    if parts.username is not None or parts.query or parts.fragment:
        raise refusal("it must have no @, ? or # part")
    prefix = parts.path.rstrip("/")
    if not _PREFIX.fullmatch(prefix):
        raise refusal("its path may have only letters, digits and - _ . ~ % between slashes")
    return PublicUrl(origin_of(parts.scheme, host, port), prefix)


def origin_of(scheme: str, host: str, port: int | None) -> str:
    name = f"[{host}]" if ":" in host else host
    if port in (None, _USUAL_PORTS[scheme]):
        return f"{scheme}://{name}"
    return f"{scheme}://{name}:{port}"


def is_at_home(address: IPv4Address | IPv6Address) -> bool:
    return any(address in network for network in _HOME_NETWORKS)


def home_address() -> str | None:
    """This computer's likeliest address on a home network, from its list of adapters."""
    import ifaddr

    addresses = [
        IPv4Address(found.ip)
        for adapter in ifaddr.get_adapters()
        if not _VIRTUAL_ADAPTER.search(adapter.nice_name)
        for found in adapter.ips
        if found.is_IPv4
    ]
    for network in _HOME_NETWORKS:
        for address in addresses:
            if address in network:
                return str(address)
    return None


def who_can_come(host: str, public_url: str | None) -> Words:
    if public_url:
        return say("Anyone on the internet who has the link can come.")
    try:
        address = plain_address(THIS_COMPUTER if host == "localhost" else host)
    except ValueError:
        address = None
    if address and address.is_loopback:
        return say("Only browsers on this computer can use the link.")
    if address and address.is_unspecified:
        return say("Anyone who has the link, on any network that reaches this computer, can come.")
    if address and is_at_home(address):
        return say("Anyone on this network or Wi-Fi who has the link can come.")
    return say("Anyone who has the link and can reach {host} can come.", host=host)
