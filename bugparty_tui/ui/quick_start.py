"""Importing Textual without its command palette. Read this again when changing Textual's version.

The app has the palette switched off, yet `textual.app` imports it, and a dozen widgets with it.
That is a twentieth of the time that a game takes to appear.
"""

import sys
from importlib import import_module
from types import ModuleType

PALETTE = "textual.command"


class _Unused:
    """Stands in for each of the palette's classes."""


class _NoPalette(ModuleType):
    CommandListItem = CommandPalette = DiscoveryHit = Hit = Hits = _Unused
    Provider = SimpleProvider = _Unused


def import_textual() -> None:
    """Whatever imports the palette afterwards gets the real one."""
    if PALETTE not in sys.modules:
        sys.modules[PALETTE] = _NoPalette(PALETTE)
        try:
            import_module("textual.app")
        finally:
            del sys.modules[PALETTE]
