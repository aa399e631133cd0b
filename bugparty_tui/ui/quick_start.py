"""Importing Textual without what the app never uses. Read this again when changing its version."""

import re
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cached_property
from importlib import import_module
from types import ModuleType, SimpleNamespace


class _Unused:
    """Stands in for each of the palette's classes."""


class _NoPalette(ModuleType):
    """The command palette is switched off, yet `textual.app` imports it and a dozen widgets."""

    CommandListItem = CommandPalette = DiscoveryHit = Hit = Hits = _Unused
    Provider = SimpleProvider = _Unused


class _LazyPattern:
    """Textual's tokeniser compiles many large patterns, and our stylesheets need few of them."""

    def __init__(self, source: str) -> None:
        self._source = source

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self._source)

    def match(self, text: str, start: int = 0) -> re.Match[str] | None:
        return self._compiled.match(text, start)

    def search(self, text: str, start: int = 0) -> re.Match[str] | None:
        return self._compiled.search(text, start)


@contextmanager
def _standing_in(name: str, stand_in: ModuleType | None) -> Iterator[None]:
    """With None, importing it fails. Whatever imports it afterwards gets the real one."""
    if name in sys.modules:
        yield
        return
    sys.modules[name] = stand_in  # type: ignore[assignment]
    try:
        yield
    finally:
        del sys.modules[name]


def without_tls() -> AbstractContextManager[None]:
    """For importing asyncio, which does without `ssl`. Neither front end speaks TLS."""
    return _standing_in("ssl", None)


def import_textual() -> None:
    with without_tls():
        import_module("asyncio")
    vars(import_module("textual.css.tokenizer"))["re"] = SimpleNamespace(compile=_LazyPattern)
    with _standing_in("textual.command", _NoPalette("textual.command")):
        import_module("textual.app")
