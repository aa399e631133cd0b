"""Answers to plain HTTP requests, each with the headers that keep other sites out of the page."""

import re
from base64 import b64encode
from email.utils import formatdate
from hashlib import sha256
from html import escape
from http import HTTPStatus

from msgspec import json
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from bugparty_tui.engine.words import Language, Words
from bugparty_tui.web.files import HTML, MANIFEST_TYPE, File
from bugparty_tui.web.showing.common import LABELS, tag_of

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src {style}; img-src 'self' data:; "
    "manifest-src 'self'; connect-src {connect}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HOST_IN_A_POLICY = re.compile(r"[a-z0-9.-]+(:[0-9]+)?")
_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))")

_NOTICE_STYLE = (
    "body{font:1.25rem/1.5 system-ui,sans-serif;background:#e2f1d2;color:#26331f;"
    "max-width:26em;margin:15vh auto;padding:0 1.5em;text-align:center;overflow-wrap:anywhere}"
    "h1{font-size:1.6em;line-height:1.2;color:#2b5d3a}"
)
_NOTICE_STYLE_HASH = f"'sha256-{b64encode(sha256(_NOTICE_STYLE.encode()).digest()).decode()}'"
_NOTICE = """<!doctype html>
<html lang="{tag}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>{style}</style>
<main><h1>{heading}</h1><p>{advice}</p></main>
</html>
"""


def header(request: Request, name: str) -> str:
    """A header that is repeated counts as one list."""
    return ", ".join(request.headers.get_all(name))


def file_reply(request: Request, file: File, hosts: list[str]) -> Response:
    """`hosts` are this server's names. Safari before 15.4 leaves websockets out of 'self'."""
    sockets = [
        f"{scheme}://{host}"
        for host in hosts
        if _HOST_IN_A_POLICY.fullmatch(host)
        for scheme in ("ws", "wss")
    ]
    policy = _POLICY.format(style="'self'", connect=" ".join(["'self'", *sockets]))
    has_words = file.content_type in (HTML, MANIFEST_TYPE)
    headers = {
        "Content-Security-Policy": policy,
        "Cache-Control": "private, no-cache",
        "ETag": file.etag,
        "Vary": "Accept-Encoding" + (", Accept-Language" if has_words else ""),
    }
    if file.etag.removeprefix("W/") in header(request, "If-None-Match"):
        return _reply(HTTPStatus.NOT_MODIFIED, headers)
    headers["Content-Type"] = file.content_type
    if _GZIP.search(header(request, "Accept-Encoding")):
        return _reply(HTTPStatus.OK, headers | {"Content-Encoding": "gzip"}, file.gzipped)
    return _reply(HTTPStatus.OK, headers, file.plain)


def notice(
    language: Language,
    status: HTTPStatus,
    heading: Words,
    advice: Words,
    more: dict[str, str] | None = None,
) -> Response:
    """A small page that needs no other file."""
    parts = {"title": LABELS["title"], "heading": heading, "advice": advice}
    texts = {name: escape(language.render(words)) for name, words in parts.items()}
    page = _NOTICE.format(style=_NOTICE_STYLE, tag=tag_of(language), **texts)
    headers = {
        "Content-Security-Policy": _POLICY.format(style=_NOTICE_STYLE_HASH, connect="'none'"),
        "Cache-Control": "no-store",
        "Content-Type": HTML,
        "Vary": "Accept-Language",
    }
    return _reply(status, headers | (more or {}), page.encode())


def data_reply(status: HTTPStatus, data: object, more: dict[str, str] | None = None) -> Response:
    """For the page's script to read."""
    headers = {"Cache-Control": "no-store", "Content-Type": "application/json"}
    return _reply(status, headers | (more or {}), json.encode(data))


def _reply(status: HTTPStatus, own: dict[str, str], body: bytes = b"") -> Response:
    headers = Headers(own)
    headers["Date"] = formatdate(usegmt=True)
    headers["Connection"] = "close"
    headers["Referrer-Policy"] = "no-referrer"
    headers["X-Content-Type-Options"] = "nosniff"
    headers["X-Robots-Tag"] = "noindex, nofollow"
    if status != HTTPStatus.NOT_MODIFIED:
        headers["Content-Length"] = str(len(body))
    return Response(status.value, status.phrase, headers, body)
