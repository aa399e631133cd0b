"""The page's files. They are listed once, so nothing in a request is ever used as a path."""

import gzip
import json
from functools import cache
from hashlib import sha256
from html import escape
from importlib.resources import files
from string import Template
from typing import NamedTuple

from bugparty_tui.draw.palette import BAR, MEADOW
from bugparty_tui.engine.languages import all_languages
from bugparty_tui.engine.words import Language, say
from bugparty_tui.web.showing.common import LABELS, labels_in, tag_of

FRONT_PAGE = ""
"""What follows the link in the page's own URL. Its file is a template: see `front_page`."""
HTML = "text/html; charset=utf-8"
TYPES = {
    "html": HTML,
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "svg": "image/svg+xml",
}
TOO_OLD = say("This browser is too old for the game. Please update it, or use another device.")

MANIFEST, MANIFEST_TYPE = "manifest.json", "application/manifest+json"
ICONS = {f"icon-{side}.png": side for side in (180, 192, 512)}
"""Apple's devices want the first size, and Android the others."""

# A device may cut an icon to a circle of four fifths of its width, and shows black for clear.
_TILE = """<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}">
<rect width="100%" height="100%" fill="{ground}"/>
<svg x="12%" y="12%" width="76%" height="76%">{drawing}</svg>
</svg>"""


class File(NamedTuple):
    content_type: str
    plain: bytes
    gzipped: bytes
    etag: str
    """A weak one, since it stands for both forms."""


def file_called(name: str, language: Language) -> File | None:
    """`name` is what follows the link in its URL."""
    if name == FRONT_PAGE:
        return front_page(language)
    if name == MANIFEST:
        return _manifest(language)
    return _icon(ICONS[name]) if name in ICONS else page_files().get(name)


@cache
def page_files() -> dict[str, File]:
    """By what follows the link in each one's URL."""
    found = {}
    for entry in (files("bugparty_tui.web") / "page").iterdir():
        if content_type := TYPES.get(entry.name.rpartition(".")[2]):
            name = FRONT_PAGE if entry.name == "index.html" else entry.name
            found[name] = _file_of(content_type, entry.read_bytes())
    return found


def _file_of(content_type: str, plain: bytes) -> File:
    etag = f'W/"{sha256(plain).hexdigest()[:20]}"'
    return File(content_type, plain, gzip.compress(plain), etag)


@cache
def front_page(language: Language) -> File:
    """index.html with its words. It carries every language's labels, for use with no host."""
    offered = [
        {"tag": tag_of(each), "name": each.name, "labels": labels_in(each)}
        for each in all_languages()
    ]
    texts = {name: escape(text) for name, text in labels_in(language).items()}
    texts["tooOld"] = escape(language.render(TOO_OLD))
    # A script element knows no entities, and would end at a closing tag.
    data = json.dumps(offered, ensure_ascii=False).replace("<", "\\u003c")
    template = Template(page_files()[FRONT_PAGE].plain.decode())
    return _file_of(HTML, template.substitute(texts, tag=tag_of(language), offered=data).encode())


@cache
def _manifest(language: Language) -> File:
    """For a home screen. Its addresses are relative to the link, and hold no secret."""
    icons = [
        {"src": name, "sizes": f"{side}x{side}", "type": "image/png", "purpose": "any maskable"}
        for name, side in ICONS.items()
    ]
    fields = {
        "name": language.render(LABELS["title"]),
        "lang": tag_of(language),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": MEADOW,
        "theme_color": BAR,
        "icons": icons,
    }
    return _file_of(MANIFEST_TYPE, json.dumps(fields).encode())


@cache
def _icon(side: int) -> File:
    from bugparty_tui.draw.raster.resvg import rasterise  # Most servers never need it.

    drawing = page_files()["icon.svg"].plain.decode()
    return _file_of("image/png", rasterise(_TILE.format(side=side, ground=MEADOW, drawing=drawing)))
