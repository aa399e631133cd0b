"""One game in play: starting it, its history, and bringing it back from a save."""

from bugparty_tui.session.checking import Report, check_save, repair_save
from bugparty_tui.session.loading import open_game, read_game
from bugparty_tui.session.playing import Session
from bugparty_tui.session.starting import Plan, new_game, plan_game

__all__ = [
    "Plan",
    "Report",
    "Session",
    "check_save",
    "new_game",
    "open_game",
    "plan_game",
    "read_game",
    "repair_save",
]
