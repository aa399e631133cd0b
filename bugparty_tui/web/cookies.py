"""The cookie that keeps a copy of a device's secret.

Safari clears a page's own storage after a week, and gives none of it to the page on the home
screen. It spares a cookie that the host has set, and copies that.
"""

import re
from hashlib import sha256

from websockets.http11 import Request

from bugparty_tui.web.replies import header

SECRET = r"[0-9a-fA-F]{32,128}"
OFFER = "Bugparty-Secret"
"""The header in which a page gives its secret. No other site's page can send it."""
KEPT_SECONDS = 400 * 24 * 3600
"""The longest that browsers allow."""
_PREFIX = "bugparty-"
_OURS = re.compile(rf"{_PREFIX}[0-9a-f]{{16}}={SECRET}")


def secret_kept(request: Request, token: str) -> str | None:
    for line in request.headers.get_all("Cookie"):
        if found := re.search(rf"{_name_for(token)}=({SECRET})", line):
            return found[1]
    return None


def keeping(request: Request, token: str, *, is_https: bool) -> dict[str, str]:
    """The header that renews the cookie, or else sets it to the secret that is offered.

    With no path given, a browser sends it only to this link, whatever a proxy puts before that.
    """
    secret = secret_kept(request, token) or header(request, OFFER)
    if not re.fullmatch(SECRET, secret):
        return {}
    cookie = f"{_name_for(token)}={secret}; Max-Age={KEPT_SECONDS}; HttpOnly; SameSite=Lax"
    return {"Set-Cookie": cookie + ("; Secure" if is_https else "")}


def without_others(line: bytes) -> bytes:
    """A line of a request. Every port of a computer gets the cookies of all, of any length."""
    if not line.lower().startswith(b"cookie:"):
        return line
    ours = "; ".join(_OURS.findall(line.decode("latin-1")))
    return f"Cookie: {ours}\r\n".encode()


def _name_for(token: str) -> str:
    """Nobody without the link can name it, and so plant a secret of their own."""
    return _PREFIX + sha256(token.encode()).hexdigest()[:16]
