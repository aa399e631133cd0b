"""Bug Party: two children's board games. The public API is `__all__`; see docs/python-api.md."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bugparty_tui.core.errors import (
        BadInput,
        BugPartyError,
        IllegalAction,
        SaveDamaged,
        SaveError,
        SaveExists,
        SaveInUse,
        SaveLost,
        SaveTooNew,
        StaleAction,
    )
    from bugparty_tui.core.seating import Player
    from bugparty_tui.players.computer import computer_choice, hint
    from bugparty_tui.session import (
        Session,
        check_save,
        new_game,
        open_game,
        read_game,
        repair_save,
    )

__version__ = "2.0.0"

__all__ = [
    "BadInput",
    "BugPartyError",
    "IllegalAction",
    "Player",
    "SaveDamaged",
    "SaveError",
    "SaveExists",
    "SaveInUse",
    "SaveLost",
    "SaveTooNew",
    "Session",
    "StaleAction",
    "check_save",
    "computer_choice",
    "hint",
    "new_game",
    "open_game",
    "read_game",
    "repair_save",
]

_MODULES = ("core.errors", "core.seating", "session", "players.computer")
"""Where those are. They are imported on first use, so that the command decides how it starts."""

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for place in _MODULES if name in __all__ else ():
            module = import_module(f"{__name__}.{place}")
            if hasattr(module, name):
                globals()[name] = getattr(module, name)
                return globals()[name]
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
