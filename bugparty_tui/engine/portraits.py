"""The portraits that stand for players."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from bugparty_tui.engine.seating import Player, little_first
from bugparty_tui.engine.words import say

ANIMAL_NAMES = {
    "fox": say("fox"),
    "bear": say("bear"),
    "frog": say("frog"),
    "rabbit": say("rabbit"),
    "cat": say("cat"),
    "owl": say("owl"),
    "pig": say("pig"),
    "panda": say("panda"),
}
ROBOT_NAMES = {
    "robot-round": say("round robot"),
    "robot-square": say("square robot"),
    "robot-tall": say("tall robot"),
}
PORTRAIT_NAMES = ANIMAL_NAMES | ROBOT_NAMES
ANIMALS, ROBOTS = tuple(ANIMAL_NAMES), tuple(ROBOT_NAMES)


def portraits_for(player: Player) -> tuple[str, ...]:
    """Those that a player can have: people are animals, and computers are robots."""
    return ROBOTS if player.computer else ANIMALS


def free_portrait(player: Player, taken: Iterable[str | None]) -> str:
    """The first that is not taken or, if all are, the one that is taken least."""
    return min(portraits_for(player), key=list(taken).count)


def with_portrait(player: Player, others: Sequence[Player]) -> Player:
    """A newcomer, with their own portrait unless it is missing or one of the others has it."""
    taken = portraits_of(others)
    if player.portrait in portraits_for(player) and player.portrait not in taken:
        return player
    return replace(player, portrait=free_portrait(player, taken))


def portraits_of(players: Sequence[Player]) -> tuple[str, ...]:
    """One for each player, and no two alike while there are enough to go round."""
    given: dict[int, str] = {}
    for seat in little_first(players):
        wanted = players[seat].portrait
        if wanted and wanted in portraits_for(players[seat]) and wanted not in given.values():
            given[seat] = wanted
    for seat, player in enumerate(players):
        if seat not in given:
            given[seat] = free_portrait(player, given.values())
    return tuple(given[seat] for seat in range(len(players)))
