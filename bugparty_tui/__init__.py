"""Bug Party: two children's board games. The public API is `__all__`; see docs/python-api.md."""

from bugparty_tui.engine.errors import (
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
from bugparty_tui.engine.seating import Player
from bugparty_tui.session import (
    Session,
    check_save,
    new_game,
    open_game,
    read_game,
    repair_save,
)
from bugparty_tui.session.computer_players import computer_choice, hint

__version__ = "3.0.0"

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
