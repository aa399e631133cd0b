"""Which language a browser is spoken to in."""

import re
from collections.abc import Callable
from urllib.parse import parse_qs

from websockets.http11 import Request

from bugparty_tui.engine.languages import find_language, first_usable
from bugparty_tui.engine.words import Language

HostLanguage = Language | Callable[[], Language]
"""For a browser that asks for none of ours. A function is for a host who can change theirs."""

LONGEST_LIST = 512
"""In characters. No more of a list of languages is read."""
_ENTRY = re.compile(r"\s*(?P<tag>[\w-]+)\s*(;\s*q=(?P<q>0(\.\d*)?|1(\.0*)?)\s*)?", re.I | re.A)


def language_for(request: Request, host: HostLanguage) -> Language:
    """The page lists its languages in its websocket's address. Its browser sends a header too."""
    in_address = parse_qs(request.path.partition("?")[2]).get("languages", [])
    lists = in_address, request.headers.get_all("Accept-Language")
    tags = [tag for parts in lists for tag in tags_in(",".join(parts))]
    return first_usable(*tags) or language_of(host)


def language_of(host: HostLanguage) -> Language:
    """With all its letters, even if the host's terminal has only ASCII."""
    language = host() if callable(host) else host
    return find_language(language.code) or language


def tags_in(listed: str) -> list[str]:
    """Most wanted first, from a list such as "en;q=0.5, de-AT". Nonsense is passed over."""
    found = filter(None, map(_ENTRY.fullmatch, listed[:LONGEST_LIST].split(",")))
    weighed = [(float(entry["q"] or 1), entry["tag"]) for entry in found]
    return [tag for weight, tag in sorted(weighed, key=lambda each: -each[0]) if weight > 0]
