"""Which language a browser is spoken to in."""

from collections.abc import Callable

from bugparty_tui.core.words import Language

HostLanguage = Language | Callable[[], Language]
"""For a browser that asks for none of ours. A function is for a host who can change theirs."""
