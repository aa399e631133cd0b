"""Importing Textual without what the app never uses. Read this again when changing its version."""

import re
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import cached_property
from importlib import import_module
from types import ModuleType
from typing import Any

_UNUSED_MODULES = (
    "textual.command",  # The command palette
    "textual.widgets._toast",  # Notifications
    "textual.canvas",  # The keyline style
    "rich.table",  # A chart of a theme's colours
    "rich.tree",  # `DOMNode.tree`, for debugging
    "mimetypes",  # `App.deliver_binary`
)
"""Textual imports them for features that the app does without. Take one out to use its feature."""
_TOKEN_PATTERN = "((?P<"
"""How each of the tokeniser's patterns starts."""


class _Unused:
    """Stands in for each class of an unused module."""


class _Hollow(ModuleType):
    def __getattr__(self, name: str) -> type[_Unused]:
        if name.startswith("_"):
            raise AttributeError(name)
        return _Unused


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
def _lazy_token_patterns() -> Iterator[None]:
    """Importing any part of Textual compiles them, so its own `re` cannot be replaced in time."""
    usual = re.compile

    def compile_later(pattern: Any, flags: int = 0) -> Any:
        is_tokens = isinstance(pattern, str) and pattern.startswith(_TOKEN_PATTERN) and not flags
        return _LazyPattern(pattern) if is_tokens else usual(pattern, flags)

    vars(re)["compile"] = compile_later
    try:
        yield
    finally:
        vars(re)["compile"] = usual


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
    with _lazy_token_patterns(), ExitStack() as stack:
        for name in _UNUSED_MODULES:
            stack.enter_context(_standing_in(name, _Hollow(name)))
        import_module("textual.app")
