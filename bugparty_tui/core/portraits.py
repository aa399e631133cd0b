"""The portraits that stand for players."""

from collections.abc import Sequence
from itertools import cycle

from bugparty_tui.core.seating import Player

ANIMALS = ("fox", "bear", "frog", "rabbit", "cat", "owl", "pig", "panda")
ROBOTS = ("robot-round", "robot-square", "robot-tall")


def portraits_of(players: Sequence[Player]) -> tuple[str, ...]:
    """One for each player. Anyone who has none gets one that nobody else at the table has."""
    chosen = {player.portrait for player in players}
    animals = cycle([animal for animal in ANIMALS if animal not in chosen] or ANIMALS)
    robots = cycle([robot for robot in ROBOTS if robot not in chosen] or ROBOTS)
    return tuple(
        player.portrait
        if player.portrait in ANIMALS + ROBOTS
        else next(robots if player.computer else animals)
        for player in players
    )
