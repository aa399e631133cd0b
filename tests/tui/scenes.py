"""Every screen, in a fixed state: for the snapshots and for the README's pictures."""

import time
from functools import partial

from bugparty_tui.draw.look import Look
from tests.support.games import MOST_PLAYERS, finished, midway, played_at
from tests.support.wired import wired

LOOKS = {
    "truecolour": {},
    "256": {"look": Look(256)},
    "colour-blind": {"colour_blind": True},
    "16": {"look": Look(16)},
    "no-colour": {"look": Look(0)},
    "ascii": {"look": Look(256, unicode=False)},
}
SCREENS = {
    "home": (None, []),
    "new-game": (None, ["2"]),
    "rename": (None, ["e"]),
    "settings": (None, ["s"]),
    "languages": (None, ["l"]),
    "help-ladybug": (None, ["?"]),
    "help-caterpillar": (None, ["?", "right"]),
    "help-keys": (None, ["?", "left", "left"]),
    "ladybug": (partial(midway, "ladybug", turn=16), []),
    "caterpillar": (partial(midway, "caterpillar"), []),
    "ladybug-six": (partial(midway, "ladybug", players=MOST_PLAYERS["ladybug"], turn=20), ["u"]),
    "caterpillar-four": (
        partial(midway, "caterpillar", players=MOST_PLAYERS["caterpillar"]),
        ["h"],
    ),
    "ladybugs-win": (partial(finished, "ladybug"), []),
    "ants-win": (partial(finished, "ladybug", level="fiendish"), []),
    "butterfly": (partial(finished, "caterpillar"), []),
    "timeline": (partial(finished, "caterpillar"), ["t", "left"]),
}


async def capture(folder, screen, look="truecolour", size=(80, 24)):
    """The cells of a terminal that shows one of the screens."""
    start, keys = SCREENS[screen]
    for day, game in ((24, "caterpillar"), (25, "ladybug")):
        path = folder / f"{game}-1.jsonl"
        midway(game, path).close()
        played_at(path, time.mktime((2026, 12, day, 17, 30, 0, 0, 0, -1)))
    session = start(path=folder / "game.jsonl") if start else None
    async with wired(folder, session, size, **LOOKS[look]) as terminal:
        await terminal.press(*keys)
        if viewer := getattr(terminal.app.screen, "viewer", None):
            await viewer.settled()  # A hint is worked out in a thread.
            await terminal.settle()
        return terminal.cells()
