"""Offering the voice, once a little player has joined the family."""

from bugparty_tui.ui.app import BugParty


def offer_voice(app: BugParty) -> None:
    """Open a dialog over the current page, unless the voice is on or could not be heard."""
