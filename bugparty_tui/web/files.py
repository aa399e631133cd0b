"""The page's files. They are listed once, so nothing in a request is ever used as a path."""

import gzip
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple

FRONT_PAGE = ""
"""What follows the link in the page's own URL. Its file is a template: see `front_page.py`."""
HTML = "text/html; charset=utf-8"
TYPES = {
    "html": HTML,
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "svg": "image/svg+xml",
}


class File(NamedTuple):
    content_type: str
    plain: bytes
    gzipped: bytes
    etag: str
    """A weak one, since it stands for both forms."""


@cache
def page_files() -> dict[str, File]:
    """By what follows the link in each one's URL."""
    found = dict(_files_in(files("bugparty_tui.web") / "page", ""))
    return {FRONT_PAGE if name == "index.html" else name: file for name, file in found.items()}


def _files_in(folder: Traversable, prefix: str) -> Iterator[tuple[str, File]]:
    for entry in folder.iterdir() if folder.is_dir() else ():
        if entry.is_dir():
            yield from _files_in(entry, f"{prefix}{entry.name}/")
        elif content_type := TYPES.get(entry.name.rpartition(".")[2]):
            yield prefix + entry.name, file_of(content_type, entry.read_bytes())


def file_of(content_type: str, plain: bytes) -> File:
    etag = f'W/"{sha256(plain).hexdigest()[:20]}"'
    return File(content_type, plain, gzip.compress(plain), etag)
